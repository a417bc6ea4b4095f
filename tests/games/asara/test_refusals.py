"""Every illegal move is refused for a reason that is true of the board, and no legal move has an obstacle."""

import random
from itertools import islice

import pytest

import serai
from serai.games.asara.rules.names import NONE, TOWER_COLOURS
from tests.games.asara.support import asara_with, board, edition_with, play
from tests.support.games import random_steps

KINDS = ("base", "trunk", "window", "turret")
DUE = {
    "place": {"place"},
    "buy": {"buy"},
    "look": {"look"},
    "bribe": {"buy", "decline"},
    "draw": {"draw"},
    "keep": {"keep"},
    "build": {"start", "add", "done"},
}
SCARCE = edition_with(
    **{f"colours__{colour}__{kind}": {"plain": 1, "gold": 0} for colour in TOWER_COLOURS for kind in KINDS},
    **{f"colours__{colour}__lit": int(colour in ("red", "green")) for colour in TOWER_COLOURS},
    markets__size=4,
    build__plots=3,
    money__income=2,
)


class Facts:
    """What the mover's view says, read without the engine's rules."""

    def __init__(self, game):
        self.board = board(game, game.to_act[0])
        self.edition, self.options = game.rules.edition_data(), game.rules.options
        self.turn, self.areas, self.piles = self.board["turn"], self.board["areas"], self.board["piles"]
        own = self.board["players"][self.turn["seat"]]
        self.coins, self.hand, self.screen, self.towers = own["coins"], own["hand"], own["screen"], own["towers"]
        self.draws = {draw["see"]: draw for draw in self.edition["lit"]["draws"]}

    def price(self, tile):
        return self.edition["colours"][tile.split("-")[0]]["price"]

    def plots_for(self, sections):
        taken = [worker["plot"] for worker in self.areas["build"]["workers"]]
        return [plot for plot in range(sections, self.areas["build"]["slots"] + 1) if plot not in taken]

    def dark_windows(self, tower):
        return [section for section in tower["sections"] if section["kind"] == "window" and not section["lit"]]

    def first_steps(self):
        """The number of sections in each step that the tiles allow."""
        held = {tuple(tile.split("-")[:2]) for tile in self.screen}
        steps = [2 for colour, kind in held if kind == "base" and (colour, "turret") in held]
        for tower in self.towers:
            kinds = ["trunk", "window", "lit"] if self.dark_windows(tower) else ["trunk", "window"]
            steps += [1 for kind in kinds if (tower["colour"], kind) in held]
        return steps

    def sections_after(self, verb):
        return min(self.first_steps()) if verb == "place" else self.turn["sections"] + (2 if verb == "start" else 1)

    def bear_out(self, move, code, **said):
        verb, *words = move.replace("+", " ").split()
        if verb not in DUE[self.board["phase"]]:
            return code == f"must_{self.board['phase']}"
        if "coins" in said and not said["cost"] > said["coins"] == self.coins:
            return False
        if "tile" in said and said["tile"] not in words:
            return False
        if verb == "place" and said.get("area", words[0]) != words[0]:
            return False
        area, cards = self.areas.get(said.get("area")), words[1:]
        match code:
            case "not_in_play":
                return area is None and not self.options[said["option"]]
            case "area_full":
                return len(area["workers"]) == area["slots"]
            case "fee_too_dear":
                return said["cost"] == self.edition[said["area"]]["fees"][len(area["workers"])]
            case "card_not_held":
                return said["colour"] in cards and said["colour"] not in self.hand
            case "pair_not_held":
                return cards == [said["colour"]] * 2 and self.hand.count(said["colour"]) == 1
            case "pair_cannot_lead":
                return len(cards) == 2 and not area["workers"]
            case "must_follow":
                strict = self.options["follow"] == "strict"
                return strict and area["follow"] == said["colour"] in self.hand and cards != [said["colour"]]
            case "market_follows" | "area_follows":
                return len(cards) == 1 and area["follow"] == said["colour"] != cards[0]
            case "market_empty":
                return not self.board["markets"][said["area"]]
            case "market_too_dear":
                return said["cost"] == min(map(self.price, self.board["markets"][said["area"]]))
            case "not_in_market":
                return said["tile"] not in self.board["markets"][self.turn["area"]]
            case "not_seen":
                return said["tile"] not in self.turn["seen"]
            case "tile_too_dear":
                return said["cost"] == self.price(said["tile"])
            case "pile_empty":
                return said["pile"] == words[0] and not self.piles[said["pile"]]
            case "piles_empty":
                return words[0] == "spies" and not any(self.piles[kind] for kind in KINDS)
            case "unknown_word":
                return int(words[0]) not in self.draws
            case "draw_too_dear":
                return said["cost"] == self.draws[said["count"]]["cost"]
            case "too_few_to_keep":
                return self.draws[said["count"]]["keep"] == said["keep"] > said["left"] == self.piles["lit"]
            case "nothing_to_build":
                return words[0] == "build" and not self.first_steps()
            case "nothing_built":
                return verb == "done" and self.turn["sections"] == 0
            case "tile_not_held":
                return said["tile"] not in self.screen
            case "no_such_tower":
                return int(words[1]) == said["tower"] > said["count"] == len(self.towers)
            case "wrong_colour":
                return self.towers[int(words[1]) - 1]["colour"] == said["colour"] != said["tile"].split("-")[0]
            case "no_window":
                return words[0].endswith("lit") and not self.dark_windows(self.towers[int(words[1]) - 1])
            case "no_plot":
                return said["sections"] == self.sections_after(verb) and not self.plots_for(said["sections"])
            case "plot_too_dear":
                return said["cost"] == said["plot"] == self.plots_for(self.sections_after(verb))[0]
        return False


def check_every_move(game):
    state, facts = game.state, Facts(game)
    legal = state.moves(state.turn)
    for number, move in enumerate(game.rules.move_texts):
        assert (state.obstacle(number) == NONE) == (number in legal), move
        if number not in legal:
            why = game.rules.refusal(state, state.turn, number)
            assert facts.bear_out(move, why["code"].removeprefix("asara."), **why["params"]), (move, why)


@pytest.mark.parametrize("edition", [None, SCARCE], ids=["built_in", "scarce"])
@pytest.mark.parametrize(
    "options", [{"lit_windows": True}, {"recruit": False, "follow": "free", "bribery": "search"}], ids=["lit", "free"]
)
def test_in_a_random_game_only_illegal_moves_have_a_reason_and_it_is_true(edition, options):
    game = serai.new_game("asara", 3, seed=1, edition=edition, **options)
    for _ in islice(random_steps(game), 0, None, 3):
        check_every_move(game)


@pytest.mark.parametrize("seed", range(30))
def test_a_builder_or_drawer_with_any_means_is_told_the_truth(seed):
    """Random games seldom give a player many tiles, few plots or a short pile of lit windows."""
    draws = random.Random(seed)
    tiles = [f"{colour}-{kind}" for colour in ("red", "green") for kind in (*KINDS, "lit")]
    game = asara_with(
        lit_windows=True,
        coins=draws.choice([1, 3, 5, 12]),
        screen=draws.sample(tiles, 6),
        skylines=[draws.sample(["red-base red-turret", "green-base green-turret green-window"], draws.randint(0, 2))],
        piles={"lit": ["red-lit"] * draws.randint(0, 2)},
        taken_plots=draws.sample(range(1, 8), draws.randint(3, 6)),
    )
    check_every_move(game)
    for placement in sorted({"place build blue", "place lit blue"} & set(game.legal_moves(0))):
        turn = serai.new_game("asara", 2, seed=0, lit_windows=True)
        turn.state.copy_from(game.state)
        play(turn, placement)
        while board(turn)["phase"] != "place":
            check_every_move(turn)
            play(turn, turn.legal_moves(0)[0])
