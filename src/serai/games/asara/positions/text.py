"""The English words for what makes a position of Asara impossible."""

from serai.core.messages import Catalogue

MISTAKE = Catalogue(
    "mistake.asara.position",
    {
        "no_tile": "{value} is not a tile: tiles are written like red-base, red-base-gold and red-lit",
        "other_kind": "{item} does not belong here",
        "no_tower": "a tower is a base, then trunks, windows and lit windows, then a turret, all of one colour",
        "no_window": "a lit window must come after a window that it can cover",
        "card_count": "the seat has had {limit} cards this year, but its hand and its workers have {count}",
        "no_lead": "an area's first worker, and each one in the coin area, is a single card",
        "must_follow": "the area follows {colour}, so a single card there must be {colour}",
        "plot": "each builder who is done has a plot of their own, from 1 to {limit}, and no other worker has one",
        "not_placed": "in this phase the last worker in the area {area} must be the mover's",
        "patron": "seat {holder} placed the last worker in the patronage area, and so holds it",
        "too_rich": "after what the seat has bought, it can have at most {limit} by now, not {count}",
        "glimpse": "its tiles need places of their own: one depth in a pile, or for lit windows, depths and screens",
        "no_deal": "the hidden cards cannot lack all these colours: too few others are left",
    },
)
