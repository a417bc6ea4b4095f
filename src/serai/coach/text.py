"""All that the coach says, in English. `line` is a key of the game's breakdown, and `source` its English wording."""

from serai.core.messages import Catalogue

TEXT = Catalogue(
    "coach",
    {
        "more_points": "About {points} points more from {source}",
        "rival_fewer": "About {points} points fewer for your strongest rival",
        "better_chance": "Small gains that add up to a better chance of winning",
    },
)
