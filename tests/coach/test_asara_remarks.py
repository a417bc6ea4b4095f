"""Each of Asara's remarks, against the boards and guides of real games in which both plans are played."""

from itertools import islice

from serai.games.asara.coaching.text import REMARKS
from tests.coach.claims import check_all, check_no_secret_matters, contrasts

SETUPS = [(2, {}), (4, {"lit_windows": True}), (3, {"follow": "free", "bank": "falling"}), (4, {}), (3, {})]


class Seen:
    """What the mover has after some moves. A year that they end is held open, so that its areas still show."""

    def __init__(self, game, seat, moves=()):
        rules, state = game.rules, game.state.copy()
        state.seats[seat - 1].hand += 1
        self.choice = rules.details(state, seat)["choices"][moves[0]] if moves else None
        for move in moves:
            state.apply(seat, rules.move_numbers[move])
        self.moves, self.edition, self.seat = moves, rules.edition, seat
        self.board, self.details = rules.board(state, seat), rules.details(state, seat)
        self.players = [rules.board(state, each)["players"][each] for each in range(game.players)]
        self.own, self.lines = self.players[seat], state.breakdowns()[seat]
        self.coins, self.hand, self.screen = self.own["coins"], self.own["hand"], self.own["screen"]
        self.area = self.choice and self.choice["area"]

    def heights(self, colour, rivals=False):
        owners = [player for player in self.players if (player is not self.own) == rivals]
        return sorted(tower["height"] for each in owners for tower in each["towers"] if tower["colour"] == colour)

    def holds(self, colour, *kinds, seat=None):
        screen = self.screen if seat is None else self.players[seat]["screen"]
        return sum(tile.split("-")[0] == colour and tile.split("-")[1] in kinds for tile in screen)

    def spare(self, colour, kind, seat=None):
        return 2 * self.holds(colour, kind, seat=seat) - self.holds(colour, "base", "turret", seat=seat)

    def on_sale(self, colour, kind):
        return sum(tile.startswith(colour) for tile in self.board["markets"][kind])

    def reach(self, colour):
        return max(self.heights(colour), default=2) + self.holds(colour, "trunk", "window")

    def buys(self, tile):
        return f"buy {tile}" in self.moves

    def prize(self, colour):
        return getattr(self.edition.colours, colour).prizes[0]

    def built(self, was):
        return self.own["building"] - was.own["building"]

    def cards(self):
        return len(self.choice["cards"])

    def year_points(self):
        return sum(1 + tower["ornaments"] + tower["lit"] for tower in self.own["towers"])


def spies_on(was, better, kind, cost):
    return better.moves[-1] == f"look {kind}" and was.coins - better.coins == cost


def stays_unbuilt(played, better, count):
    return not played.hand and len(played.screen) == count > len(better.screen)


# Each takes the position before, after the played plan and after the better one.
CHECKS = {
    "why_pair": lambda was, p, b, area: (p.area, p.cards(), b.cards()) == (area, 2, 1),
    "why_worth_a_pair": lambda was, p, b: (p.cards(), b.cards()) == (1, 2),
    "why_closed": lambda was, p, b, colour, area: (
        p.board["areas"][area]["follow"] == colour and colour in was.hand and colour not in p.hand
    ),
    "why_lead_colour": lambda was, p, b, colour, area, count: (
        was.board["areas"][area]["follow"] is None
        and b.board["areas"][area]["follow"] == colour
        and b.hand.count(colour) >= count > 0
        and b.details["areas"][area]["vacant"] > 0
    ),
    "why_idle_coins": lambda was, p, b, coins, rate: p.coins > was.coins == coins and rate == 10,
    "why_only_coins": lambda was, p, b, payout: p.coins == was.coins + payout and p.screen == was.screen,
    "why_cannot_pay": lambda was, p, b, coins, count: p.coins == coins < count <= len(p.screen),
    "why_broke": lambda was, p, b, coins, price: p.coins == coins < price == was.edition.colours.brown.price,
    "why_cheaper": lambda was, p, b, coins: b.coins - p.coins == coins,
    "why_spy": lambda was, p, b, cost: was.coins - p.coins == cost and len(p.board["turn"]["seen"]) == 1,
    "why_look": lambda was, p, b, kind, cost: spies_on(was, b, kind, cost),
    "why_spy_for_full": lambda was, p, b, kind, cost: (
        spies_on(was, b, kind, cost) and was.details["areas"][kind]["vacant"] == 0
    ),
    "why_spy_for_colour": lambda was, p, b, kind, cost, colours: (
        spies_on(was, b, kind, cost)
        and all(
            not was.on_sale(colour, kind)
            and (was.spare(colour, kind) < 0 if kind in ("base", "turret") else was.heights(colour))
            for colour in colours
        )
    ),
    "why_patronage_only": lambda was, p, b, points: p.area == "patronage" and points == was.edition.scoring.patronage,
    "why_patronage": lambda was, p, b, points: b.board["patronage"] == was.seat and points == 1,
    "why_more_coins": lambda was, p, b, payout, taken: (b.coins - was.coins, p.coins - was.coins) == (payout, taken),
    "why_coins": lambda was, p, b, payout, coins: (was.coins, b.coins) == (coins, coins + payout),
    "why_recruit_free": lambda was, p, b, count: len(b.hand) == len(was.hand) - 1 + count and b.coins == was.coins,
    "why_recruit": lambda was, p, b, count, cost: (
        len(b.hand) == len(was.hand) - 1 + count and was.coins - b.coins == cost > 0
    ),
    "why_lit": lambda was, p, b, points: b.board["phase"] == "keep" and points == was.edition.scoring.lit,
    "why_last_slot": lambda was, p, b, area: b.area == area and b.details["areas"][area]["vacant"] == 0,
    "why_half_a_tower": lambda was, p, b, tile, colour, kind: p.buys(tile) and p.spare(colour, kind) < 0,
    "why_no_match": lambda was, p, b, tile, colour, kind: (
        p.buys(tile) and p.spare(colour, kind) < 0 and not p.on_sale(colour, kind)
    ),
    "why_no_tower": lambda was, p, b, tile, colour: (
        p.buys(tile) and not p.heights(colour) and not (p.holds(colour, "base") and p.holds(colour, "turret"))
    ),
    "why_behind": lambda was, p, b, tile, colour, height: (
        p.buys(tile) and p.reach(colour) == height < p.heights(colour, rivals=True)[-2]
    ),
    "why_ahead": lambda was, p, b, tile, colour, height: (
        p.buys(tile) and was.heights(colour)[-1] == height > max(was.heights(colour, rivals=True), default=0)
    ),
    "why_plain": lambda was, p, b, tile, cost, points: (
        p.buys(tile)
        and tile.endswith(("trunk", "window"))
        and cost == getattr(p.edition.colours, tile.split("-")[0]).price
    ),
    "why_grows": lambda was, p, b, tile, colour, height, rival, prize: (
        b.buys(tile)
        and (b.reach(colour), b.heights(colour, rivals=True)[-1], b.prize(colour)) == (height, rival, prize)
    ),
    "why_grows_alone": lambda was, p, b, tile, colour, height, prize: (
        b.buys(tile) and (b.reach(colour), b.heights(colour, rivals=True), b.prize(colour)) == (height, [], prize)
    ),
    "why_free_colour": lambda was, p, b, colour, prize: (
        not was.heights(colour) + was.heights(colour, rivals=True) and was.prize(colour) == prize
    ),
    "why_gold": lambda was, p, b, tile, points, count: (
        b.buys(tile) and tile.endswith("gold") and (points, count) == (1, 5 - was.board["year"])
    ),
    "why_match": lambda was, p, b, tile, colour, kind: (
        b.buys(tile) and was.spare(colour, kind) > b.spare(colour, kind) >= 0
    ),
    "why_match_on_sale": lambda was, p, b, tile, colour, kind: b.buys(tile) and b.on_sale(colour, kind),
    "why_deny": lambda was, p, b, tile, colour, kind, seat: (
        b.buys(tile)
        and not b.on_sale(colour, tile.split("-")[1])
        and seat != b.seat
        and b.spare(colour, kind, seat) > 0
    ),
    "why_builds": lambda was, p, b, count, points: b.built(was) == count == points > p.built(was),
    "why_not_built": lambda was, p, b, count: stays_unbuilt(p, b, count) and was.board["year"] < 4,
    "why_never_built": lambda was, p, b, count: stays_unbuilt(p, b, count) and was.board["year"] == 4,
    "why_year_end": lambda was, p, b, points: b.year_points() - p.year_points() == points,
    "why_small_build": lambda was, p, b, count, most: (
        p.built(was) == count
        and most == max({*range(1, 8)} - {each["plot"] for each in was.board["areas"]["build"]["workers"]})
    ),
    "why_early_build": lambda was, p, b, count: p.built(was) > 0 and len(p.hand) == count,
    "why_prize": lambda was, p, b, contest, size, better, played: (
        (b.lines[contest], p.lines[contest]) == (better, played)
        and size == max(tower["height"] for tower in b.own["towers"] if contest in ("tallest", tower["colour"]))
    ),
    "why_most_towers": lambda was, p, b, size, better, played: (
        (len(b.own["towers"]), b.lines["most_towers"], p.lines["most_towers"]) == (size, better, played)
    ),
}


def test_every_remark_is_true_by_the_rules():
    def position(game, seat, played, better):
        return [Seen(game, seat, moves) for moves in ((), played, better)]

    met = check_all("asara", contrasts("asara", SETUPS, pairs=4), CHECKS, position)
    assert met == {code for code in REMARKS if code.startswith("why_")}


def test_no_remark_depends_on_a_secret():
    check_no_secret_matters(islice(contrasts("asara", SETUPS[1:2], pairs=1), 0, None, 6))
