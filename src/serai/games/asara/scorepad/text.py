"""The English words for what can be wrong in a score file of Asara."""

from serai.core.messages import Catalogue

PLACE = Catalogue("place.asara", {"tower": "tower {number}"})

MISTAKE = Catalogue(
    "mistake.asara",
    {
        "too_low": "it is {height}, but a tower has at least 2 sections: a base and a turret",
        "too_tall": "it is {height}, and no tower is that tall",
        "too_many_lit": "it is {lit}, but a height of {height} leaves {room} for windows",
        "out_of_bases": "the towers so far need more than the game's {limit} bases",
        "out_of_turrets": "the towers so far need more than the game's {limit} turrets",
        "out_of_middles": "the towers so far need more than the game's {limit} trunks and windows",
        "out_of_lit": "the towers so far need more than the game's {limit} lit windows",
    },
)
