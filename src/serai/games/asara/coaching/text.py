"""What the coach says, in English. A `why_` is true by the rules, and an `ends_` is counted in playouts."""

from serai.core.commentary import CountingCatalogue

REMARKS = {
    "period": "Year {year}",
    "why_pair": (
        "Your move spends two cards at the {area} area, which costs you a whole turn this year. The better move needs"
        " only one."
    ),
    "why_worth_a_pair": (
        "The better move has a price: it spends two cards where yours spends one. The coach has counted that lost turn,"
        " and still prefers it."
    ),
    "why_closed": (
        "You play your last {colour} card, and the {area} area takes only {colour} this year. With the hand that is "
        "left, going there costs two cards."
    ),
    "why_lead_colour": (
        "The better move makes {colour} the colour of the {area} area for this year. You hold {count} more of it, so "
        "you can go back there with one card."
    ),
    "why_idle_coins": (
        "You already have {coins} coins, and spend a card on getting more. At the end it takes {rate} coins to score "
        "1 point."
    ),
    "why_only_coins": "Your card brings only {payout} {payout|coin|coins}, and no tile or tower.",
    "why_cannot_pay": (
        "Your move leaves you {coins} {coins|coin|coins}, too few to build the {count} {count|section|sections} that "
        "you could have ready. Building costs at least 1 coin a section."
    ),
    "why_broke": (
        "Your move leaves you {coins} {coins|coin|coins}, and the cheapest tile costs {price}. You cannot buy again "
        "until you get more."
    ),
    "why_cheaper": "The better move leaves you {coins} more coins for your next tiles.",
    "why_spy": (
        "A spy costs a card and {cost} {cost|coin|coins}, and shows only one unknown tile, which you must still pay "
        "for."
    ),
    "why_look": (
        "For {cost} {cost|coin|coins}, a spy can buy from the {kind} pile, whatever colour of card its market takes."
    ),
    "why_spy_for_full": (
        "The {kind} market is full for this year. Only a spy, for {cost} {cost|coin|coins}, can still buy you a {kind}."
    ),
    "why_spy_for_colour": (
        "You could use a {kind} in {colours}, but the market has none. For {cost} {cost|coin|coins}, a spy may find one"
        " in the pile."
    ),
    "why_patronage_only": (
        "The patronage takes a whole card and brings no tile or coin. It scores only {points} {points|point|points} at "
        "the year's end."
    ),
    "why_patronage": (
        "The better move takes the patronage, which scores {points} {points|point|points} at the year's end. If another"
        " year follows, you move first in it, with first pick of the markets and the bank."
    ),
    "why_more_coins": "The better move gets {payout} coins, and yours only {taken}.",
    "why_coins": (
        "You have {coins} {coins|coin|coins}. The better move first gets {payout} more, to pay for tiles and building."
    ),
    "why_recruit": (
        "Recruiting costs {cost} {cost|coin|coins} now, and draws {count} new cards for the one that you play. More "
        "cards are more turns this year."
    ),
    "why_recruit_free": (
        "Recruiting is free now, and draws {count} new cards for the one that you play. More cards are more turns this "
        "year."
    ),
    "why_lit": (
        "The better move gets lit windows. Once built, each scores {points} at every year's end and breaks ties "
        "between towers."
    ),
    "why_last_slot": "The {area} area has only one slot left this year, so a rival can shut you out of it.",
    "why_half_a_tower": (
        "The {tile} is only half a tower. You need another card to buy a {colour} {kind} before you can build it."
    ),
    "why_no_match": (
        "The {tile} needs a {colour} {kind} to start a tower. You have none to spare, and the market has none."
    ),
    "why_no_tower": (
        "You cannot build the {tile} yet. You have no {colour} tower, nor both a base and a turret to start one."
    ),
    "why_behind": (
        "Even with the {tile}, your {colour} tower reaches only height {height}. Two rival towers are taller, and "
        "only the tallest two win a prize."
    ),
    "why_ahead": (
        "At height {height}, your {colour} tower is already taller than any rival's. The {tile} only adds to that lead."
    ),
    "why_plain": (
        "The {tile} costs {cost} and has no gold. It scores {points} when built, but nothing in the yearly scoring, "
        "where towers and gold score again and again."
    ),
    "why_grows": (
        "With the {tile}, your {colour} tower can reach height {height}. The tallest rival one has {rival}, and the "
        "tallest wins {prize} points."
    ),
    "why_grows_alone": (
        "With the {tile}, your {colour} tower can reach height {height}. No rival has one yet, and the tallest wins "
        "{prize} points."
    ),
    "why_free_colour": (
        "Nobody has built a {colour} tower yet, and the tallest one wins {prize} points, however low it is."
    ),
    "why_gold": (
        "Once it is built, the {tile} scores {points} extra at the end of every year. The game has {count} "
        "{count|year|years} left, counting this one."
    ),
    "why_match": (
        "The {tile} matches the {colour} {kind} that you already hold, so you could start a new tower with them."
    ),
    "why_match_on_sale": (
        "The {tile} is the first half of a new tower, and the {colour} {kind} that it needs is on sale now."
    ),
    "why_deny": (
        "The {tile} is the last of its colour in that market, and seat {seat} needs it to start a tower with a "
        "{colour} {kind} bought earlier."
    ),
    "why_builds": (
        "The better move builds {count} {count|section|sections} now, which scores {points} at once. Tiles that you "
        "only hold score nothing."
    ),
    "why_not_built": (
        "That was your last card of the year, so {count} {count|tile stays|tiles stay} unbuilt when the year is scored."
    ),
    "why_never_built": "That was your last card of the game, so {count} {count|tile is|tiles are} never built.",
    "why_year_end": "The towers and gold that the better move adds score {points} more at each year's end.",
    "why_small_build": (
        "You spend a card on building only {count} {count|section|sections}. One card can build up to {most}, so it "
        "pays to collect more tiles first."
    ),
    "why_early_build": (
        "You build with {count} {count|card|cards} still to play. Towers score no more for going up early in a year, "
        "and tiles that you buy later need another card to build."
    ),
    "why_prize": (
        "With a tower of height {size}, the better move holds {better} points in the contest '{contest}' as things "
        "stand. Yours holds {played}."
    ),
    "why_most_towers": (
        "With {size} {size|tower|towers}, the better move holds {better} points in the contest for the most towers as"
        " things stand. Yours holds {played}."
    ),
    "ends_wins": (
        "You come first for the contest '{contest}' ({prize} points) in {better}% of the coach's trial games after "
        "the better move, and in {played}% after yours."
    ),
    "ends_rival_wins": (
        "The prize for the contest '{contest}' ({prize} points) goes to seat {seat} in {played}% of the coach's trial"
        " games after your move, and in {better}% after the better one."
    ),
    "ends_overtaken": (
        "You lead the contest '{contest}' now ({prize} points), but seat {seat} overtakes it in {played}% of the "
        "coach's trial games after your move, and in {better}% after the better one."
    ),
    "ends_sections": (
        "In the coach's trial games you end with {better} sections built on average after the better move, and "
        "{played} after yours."
    ),
    "ends_years": (
        "In the coach's trial games the yearly scorings bring you {better} points on average after the better move, and"
        " {played} after yours."
    ),
    "ends_unbuilt": (
        "In the coach's trial games you end with {played} tiles unbuilt on average after your move, and {better} "
        "after the better one."
    ),
    "practise_buying": (
        "Before you buy a tile, name the tower that it will go into. A new tower needs a base and a turret of one "
        "colour, so check that you can get both."
    ),
    "practise_building": (
        "Plan one large build for each year. Collect tiles first, and keep a card and enough coins to build them "
        "before the year is scored."
    ),
    "practise_contests": (
        "Before each purchase, compare your towers with your rivals' colour by colour. Buy where one or two sections "
        "win a prize, or keep one."
    ),
    "practise_years": (
        "Towers and gold score at the end of every year. Prefer gilded tiles, which cost no more, and build them in "
        "the year that you buy them."
    ),
    "practise_coins": (
        "Add up what this year's tiles and building will cost. Spend a card on coins only if you are short, and then "
        "where it gets the most."
    ),
    "practise_cards": (
        "Each card is a turn. Recruit while it is cheap, avoid playing two cards at once, and keep a card of the "
        "building circle's colour."
    ),
}

TEXT = CountingCatalogue("asara", REMARKS)
