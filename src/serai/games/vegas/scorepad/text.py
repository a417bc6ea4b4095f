"""The English words for what can be wrong in a score file of Vegas."""

from serai.core.messages import Catalogue

PLACE = Catalogue("place.vegas", {"street": "street {street}"})

MISTAKE = Catalogue(
    "mistake.vegas",
    {
        "street_count": "there must be 4, from A to D, not {count}",
        "lot_count": "it must have 11 lots, not {count}",
        "no_crane": "{lot} has no crane, so it cannot be unbuilt: '.' is an empty lot",
        "not_a_lot": "{lot} must be a number from 0 to 17, '.' or '#', not {value}",
        "out_of_order": "it is out of order: the {number} at {lot} must be greater than the {least} at {west}",
        "past_track": "the track has {boxes} boxes, not {count}",
        "too_many_bonuses": "at most {limit} can be taken, not {count}",
        "unpaid_bonuses": "taking {count} spends {spent} boxes, but ribbons is {ribbons}",
        "too_few_bonuses": "every copy is a bonus, so it must be at least {copies}, not {count}",
        "past_column": "the column ends after {limit}, so it cannot be {count}",
        "too_few_stars": "each needs an open star lot, and there are {stars} for {count}",
        "avenue_twice": "avenue {avenue} is listed twice",
        "avenue_not_full": "avenue {avenue} is not full: {lot} has no number",
        "holes_reversed": "the westmost hole comes first, so write [{west}, {east}]",
        "empty_hole": "{lot} has no number, so its hole cannot be circled",
        "no_direction": "stretch {stretch} must be n, e, s or w, not {value}",
        "after_home": "stretch {stretch} comes after the limousine is home, when it never moves again",
        "off_road": "stretch {stretch} leaves the roads at junction {junction}",
        "route_crosses": "stretch {stretch} makes the route cross itself: it has visited junction {junction}",
        "odd_route": "every move drives two stretches, so the route cannot have {count}",
        "no_such_prize": "pile {pile} scores one of {choices}, not {value}",
    },
)
