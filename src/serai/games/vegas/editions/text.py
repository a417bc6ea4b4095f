"""The English words for what can be wrong in an edition of Vegas."""

from serai.core.messages import Catalogue

MISTAKE = Catalogue(
    "mistake.vegas",
    {
        "no_lot": "{value} is no lot: the lots are A1 to D11",
        "no_junction": "{value} is no junction: the junctions are A0 to D11",
        "listed_twice": "{item} is listed twice",
        "too_many_cranes": "at most {limit} lots may have a crane, not {count}",
        "two_casinos": "{lot} has more than one casino",
        "uneven_stacks": "there must be 9 to 150 cards that make three equal stacks, not {count}",
        "bonuses_past_track": "the bonuses spend {spent} boxes, but the track has {boxes}",
        "debt_without_box": "a debt is beside box {box}, but the boxes are 1 to {last}",
        "empty_pile": "pile {pile} needs a project that a lone player can meet",
    },
)
