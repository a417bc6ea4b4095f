"""The English words for what makes a position of Vegas impossible."""

from serai.core.messages import Catalogue

MISTAKE = Catalogue(
    "mistake.vegas.position",
    {
        "no_card": "{value} is not a card: cards are written like 7-crane",
        "no_lot": "{value} is not a lot: the lots are A1 to D11",
        "other_pile": "{value} is not a project of pile {pile} in this game",
        "aside_count": "in round {round}, {limit} cards have been set aside since the last shuffle, not {count}",
        "pair_effect": "a pair has the effect of the card last set aside from its stack, which is {item}",
        "copies": "of equal numbers side by side, all but one are copies, and no other lot is one",
        "staged": "it must name an open star lot for each of the {count} shows",
        "too_early": "it shows {count} turns, but only {limit} rounds have been played",
        "no_hole": "the first number in street A circles its hole, so the course cannot be empty",
        "no_first": "avenue {avenue} is full, so it has a large hotel unless somebody else built one there first",
        "prize": "the project of pile {pile} scores {first}, or {later} once somebody else has scored that",
        "unscored": "the sheet meets the project of pile {pile}, so it has scored it",
        "ended": "this sheet has ended the game",
    },
)
