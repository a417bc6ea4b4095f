"""All that Asara says, in English. Seats are numbers, and cards, tiles and areas go by their names in the notation."""

from serai.core.messages import Catalogue

PROMPTS = {
    "prompt_place": "Place a card in an area",
    "prompt_buy": "Buy a tile from the {area} market",
    "prompt_look": "Choose a pile for your spy to look at",
    "prompt_bribe": "Buy a tile that your spy sees in the {pile} pile, or decline",
    "prompt_draw": "Choose how many lit windows to draw",
    "prompt_keep": "Choose a lit window to keep: {count} to go",
    "prompt_build": "Start a tower, or add to one",
    "prompt_build_more": "Build on, or finish: plot {plot} costs {cost} and scores {prestige}",
}

# The entry of a move also has the parameters `seat` and `move`, and that of a placement has `area` and `cards`.
LOG = {
    "market_filled": "The {area} market gets {tiles}",
    "year_began": "Year {year} begins, and seat {seat} moves first",
    "income": "Everyone gets {payout} in coins",
    "dealt": "Seat {seat} is dealt a hand of {count}",
    "dealt_seen": "Seat {seat} is dealt {cards}",
    "placed": "Seat {seat} places {cards} in the {area} area",
    "took_coins": "Seat {seat} places {cards} in the {area} area and takes {payout} in coins",
    "took_patronage": "Seat {seat} places {cards} and takes the patronage",
    "hired_spy": "Seat {seat} places {cards} and pays {cost} for a spy",
    "recruited": "Seat {seat} places {cards}, pays {cost} and recruits {count} from the deck",
    "recruited_seen": "Seat {seat} places {cards}, pays {cost} and recruits {drawn}",
    "bought": "Seat {seat} buys {tile} for {cost}",
    "looked": "Seat {seat}'s spy looks at the {pile} pile",
    "looked_seen": "Seat {seat}'s spy looks at the {pile} pile and sees {tiles}",
    "bribed": "Seat {seat} buys {tile} from the {pile} pile for {cost}",
    "declined": "Seat {seat} buys nothing from the {pile} pile",
    "shuffled": "The {pile} pile is shuffled",
    "drew": "Seat {seat} pays {cost} and draws {count} from the lit pile",
    "drew_seen": "Seat {seat} pays {cost} and draws {tiles}",
    "kept": "Seat {seat} keeps a lit window",
    "kept_seen": "Seat {seat} keeps {tile}",
    "started": "Seat {seat} starts tower {tower} with {base} and {turret}",
    "added": "Seat {seat} adds {tile} to tower {tower}",
    "built": "Seat {seat} fills plot {plot}, pays {cost} and scores {prestige}",
    "year_scored": (
        "Seat {seat} scores {prestige} for year {year} "
        "(towers {towers}, ornaments {ornaments}, lit windows {lit}, patronage {patronage})"
    ),
    "final_score": "Seat {seat} ends with {prestige} prestige",
}

REFUSALS = {
    "must_place": "A turn begins by placing a card, such as 'place coin {colour}'",
    "must_buy": "You placed a card at the {area} market, so you must buy one of its tiles",
    "must_look": "Your spy must first look at a pile: base, trunk, window or turret",
    "must_bribe": "Your spy is at the {pile} pile: buy a tile seen there, or decline",
    "must_draw": "You placed a card in the lit area, so you must draw lit windows",
    "must_keep": "You must keep one of the lit windows that you drew",
    "must_build": "You are building: start a tower, add to one, or finish with 'done'",
    "not_in_play": "The {area} area is not in play: it needs the option {option}",
    "area_full": "The {area} area has no vacant slot left this year",
    "market_empty": "The {area} market has no tiles left",
    "market_too_dear": "The cheapest tile in the {area} market costs {cost}, and you have {coins}",
    "fee_too_dear": "The {area} area costs {cost}, and you have {coins}",
    "piles_empty": "All four piles are empty, so a spy has nothing to look at",
    "pile_empty": "The {pile} pile is empty",
    "nothing_to_build": "You have nothing to build: a new tower needs a base and a turret of one colour",
    "card_not_held": "You have no {colour} card in your hand",
    "pair_not_held": "You have only one {colour} card in your hand",
    "coin_takes_one": "The coin area takes exactly one card, never a pair",
    "pair_cannot_lead": "The year's first placement in the {area} area is one card face up, not a pair",
    "market_follows": "The {area} market follows {colour}: play {colour}, or any two cards",
    "area_follows": "The {area} area follows {colour}: play {colour}, or any two cards",
    "must_follow": "The {area} area follows {colour}, and you hold {colour}: you must play it, and may not play a pair",
    "not_in_market": "The {area} market has no {tile}",
    "not_seen": "{tile} is not among the tiles that you see",
    "tile_too_dear": "{tile} costs {cost}, and you have {coins}",
    "draw_too_dear": "Drawing {count} costs {cost}, and you have {coins}",
    "too_few_to_keep": "Drawing {count} keeps {keep}, and the lit pile has only {left}",
    "tile_not_held": "You have no {tile} behind your screen",
    "needs_base": "A new {colour} tower also needs a {colour} base",
    "needs_turret": "A new {colour} tower also needs a {colour} turret",
    "needs_tower": "You have no {colour} tower for {tile}",
    "no_such_tower": "You have no tower {tower}: you have started {count}",
    "wrong_colour": "Tower {tower} is {colour}, so it cannot take {tile}",
    "no_window": "Tower {tower} has no uncovered window for a lit window to cover",
    "no_plot": "Building {sections} needs a vacant plot numbered {sections} or more, and there is none",
    "plot_too_dear": "Building {sections} takes plot {plot}, which costs {cost}, and you have {coins}",
    "nothing_built": "You must build at least one section before you are done",
    "no_passing": "Nobody may pass: the coin area always takes a card",
    "mixed_tower": "A tower starts from a base and a turret of one colour, base first, not {base} and {turret}",
    "cannot_add": "Only a trunk, a window or a lit window can be added to a tower, not {tile}",
    "lit_not_sold": "Lit windows are not bought: they are drawn in the lit area",
    "unknown_word": "{word} is not one of {choices}",
    "unknown_tile": "{word} is not a tile: tiles are written like red-base, red-base-gold and red-lit",
    "unknown_move": "{text} is not a move: write one like '{example}'",
}

REASONS = {
    "reason_track": "{prestige} on the track after the last year",
    "reason_money": "{prestige} for {coins} in coins, at 1 for every full {rate}",
    "reason_tower": "Tower {tower} ({colour}, height {size}, lit windows {lit})",
    "reason_towers": "Towers {size}, lit windows {lit}",
    "reason_first": "First: {prestige}",
    "reason_second": "Second: {prestige}",
    "reason_tied_first": "Tied for first with {others}: ({first} + {second}) / {count}, rounded up, is {prestige}",
    "reason_tied_second": "Tied for second with {others}: {second} / {count}, rounded up, is {prestige}",
}

TEXT = Catalogue("asara", PROMPTS | LOG | REFUSALS | REASONS)
