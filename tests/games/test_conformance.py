"""What every game must do, at every player count, with every option, and with a custom edition."""

import json
import pickle
import random
from collections import Counter
from functools import cache
from itertools import product

import pytest
from pydantic import TypeAdapter

import serai
from serai.bots.sampling import catch_up
from serai.core.rng import Rng
from serai.games import find_game
from tests.support.games import EDITIONS, cut, play_randomly, random_steps
from tests.support.twins import twin_of

checker = cache(TypeAdapter)


def set_ups():
    for name in serai.GAMES:
        kind = find_game(name)
        every = [dict(zip(kind.choices, values, strict=True)) for values in product(*kind.choices.values())]
        for players, options in product(kind.player_counts, every):
            yield name, players, options
        for players, options in product(kind.player_counts[:3], every[::5]):
            yield name, players, {**options, "edition": EDITIONS[name]}


def label(set_up):
    name, players, options = set_up
    return "-".join([name, str(players), *("custom" if key == "edition" else str(options[key]) for key in options)])


class Sample:
    """One set-up's random game, and two moments of it, which differ from one set-up to the next."""

    def __init__(self, set_up):
        self.name, self.players, self.options = set_up
        self.seed = random.Random(label(set_up)).getrandbits(32)
        self.ended = play_randomly(self.new_game(), seed=self.seed)
        record = self.ended.record()
        stops = random.Random(self.seed).sample(range(len(record["events"]) - 1), 2)
        self._moments = [serai.from_record(cut(record, stop), self.seed) for stop in stops]

    def new_game(self):
        return serai.new_game(self.name, self.players, self.seed, **self.options)

    def moments(self):
        return [game.copy() for game in self._moments]


@pytest.fixture(scope="module", params=list(set_ups()), ids=label)
def sample(request):
    return Sample(request.param)


def snapshot(game):
    seat = (game.to_act or [0])[-1]
    return game.events(), game.rules.view(game.state, seat, []), game.can_take_back(seat)


def test_a_seat_to_act_always_has_distinct_legal_moves_and_no_other_has_any(sample):
    game = sample.new_game()
    for seat, _ in random_steps(game, sample.seed):
        acting, moves, neighbour = game.to_act, game.legal_moves(seat), (seat + 1) % game.players
        assert acting == sorted(set(acting))
        assert len(set(moves)) == len(moves) > 0
        assert bool(game.legal_moves(neighbour)) == (neighbour in acting)
    assert (game.to_act, game.legal_moves(0), game.events()) == ([], [], sample.ended.events())


def test_a_breakdown_adds_up_and_a_higher_score_ranks_first(sample):
    result = sample.ended.result()
    assert [sum(lines.values()) for lines in result.breakdown] == result.scores
    for score, rank in zip(result.scores, result.ranks, strict=True):
        assert sum(other > score for other in result.scores) < rank <= sum(other >= score for other in result.scores)
        assert rank == 1 + sum(other < rank for other in result.ranks)


def asara_inventory(game):
    """Every tile and card, wherever it is, and how many the edition has."""
    edition = game.rules.edition
    boards = [game.rules.board(game.state, seat) for seat in range(game.players)]
    found = Counter(boards[0]["piles"])
    found.update(kind for kind, tiles in boards[0]["markets"].items() for _ in tiles)
    found["cards"] += sum(len(worker["cards"]) for area in boards[0]["areas"].values() for worker in area["workers"])
    for seat, board in enumerate(boards):
        player = board["players"][seat]
        assert player["coins"] >= 0
        found["cards"] += len(player["hand"])
        found.update(tile.split("-")[1] for tile in player["screen"])
        found.update(section["kind"] for tower in player["towers"] for section in tower["sections"])
        found["lit"] += sum(tower["lit"] for tower in player["towers"])
    expected = Counter(cards=5 * edition.cards.per_colour)
    for colour in edition.colours.model_dump().values():
        expected.update({kind: sum(colour[kind].values()) for kind in ("base", "trunk", "window", "turret")})
        expected["lit"] += colour["lit"] * game.rules.options["lit_windows"]
    return found, expected


def vegas_inventory(game):
    """The marks on one sheet, and the moves that made them."""
    sheet = game.rules.board(game.state, 0)["sheet"]
    moves = [event["move"].removeprefix("swap ") for event in game.events() if event.get("seat") == 0]
    verbs = Counter(move.split()[0] for move in moves)
    found = {
        "write": sum(number is not None for number in sheet["numbers"]) - len(sheet["copies"]),
        "copy": len(sheet["copies"]),
        "crane": len(game.rules.edition.city.cranes) - len(sheet["unbuilt"]),
        "show": sum(sheet["shows"].values()),
        "improve": sum(sheet["improved"].values()),
        "limo": len(sheet["route"]) // 2,
    }
    track = game.rules.edition.ribbons
    assert sheet["spent"] <= sheet["ribbons"] == min(track.boxes, verbs["ribbon"] + track.refusal * verbs["refuse"])
    return found, {verb: verbs[verb] for verb in found}


def test_nothing_is_created_or_lost(sample):
    for game in [*sample.moments(), sample.ended]:
        found, expected = {"asara": asara_inventory, "vegas": vegas_inventory}[game.name](game)
        assert found == expected


def test_a_refused_move_says_why_and_changes_nothing(sample):
    draws = random.Random(sample.seed)
    for game in [*sample.moments(), sample.ended]:
        before = snapshot(game)
        for move in ["", "fly away", *draws.sample(list(game.rules.move_numbers), 25)]:
            seat = draws.choice([*game.to_act[:3], draws.randrange(game.players)])
            if move not in game.legal_moves(seat):
                with pytest.raises(serai.IllegalMove) as refusal:
                    game.play(seat, move)
                assert refusal.value.message == game.why_not(seat, move)
                assert refusal.value.code
                assert str(refusal.value)
        assert snapshot(game) == before


def test_a_move_counts_in_any_letter_case_and_with_stray_spaces(sample):
    for game in sample.moments():
        seat, move = next(random_steps(game))
        events = game.event_count
        game.play(seat, f" {move.swapcase().replace(' ', '  ')}\t")
        assert game.events(events)[0] == {"seat": seat, "move": move}


def test_a_copy_is_independent_and_plays_on_alike(sample):
    game = sample.moments()[0]
    before = snapshot(game)
    state = game.state.copy()
    ended = play_randomly(game.copy(), 150)
    assert snapshot(game) == before
    assert snapshot(play_randomly(game, 150)) == snapshot(ended)
    assert game.rules.view(state, before[1]["seat"], []) == before[1]


def test_pickles_and_records_round_trip(sample):
    for game in [*sample.moments(), sample.ended]:
        expected = snapshot(game)
        assert snapshot(pickle.loads(pickle.dumps(game))) == expected
        assert snapshot(serai.from_record(json.loads(json.dumps(game.record())))) == expected


def test_a_step_that_is_taken_back_leaves_no_trace(sample):
    game = sample.moments()[0]
    for _, (seat, move) in zip(range(10), random_steps(game), strict=False):
        trial = game.copy()
        trial.play(seat, move)
        if trial.can_take_back(seat):
            trial.take_back(seat)
            assert snapshot(trial) == snapshot(game)
        else:
            assert move in game.guide(seat)["committing"]


def all_that_a_seat_is_given(game, seat):
    view = game.view(seat)
    given = {"view": view, "guide": game.guide(seat)}
    if seat is not None:
        given["observation"] = game.rules.observe(game.state, seat).tolist()
        given["score"] = game.rules.known_scores(game.state)[seat]
        given["refusals"] = [game.why_not(seat, move) for move in list(game.rules.move_numbers)[::37]]
        given["move"] = view["legal_moves"] and serai.bot("easy", 1).choose(view)
    return given


def test_twins_look_the_same_to_a_seat(sample):
    game = sample.moments()[0]
    for seat in {game.to_act[0], [None, *range(game.players)][sample.seed % (game.players + 1)]}:
        twin = twin_of(game, seat)
        assert twin.events() != game.events()
        assert all_that_a_seat_is_given(twin, seat) == all_that_a_seat_is_given(game, seat)


def test_a_view_is_plain_json_of_the_declared_shape_and_its_samples_fit_it(sample):
    game = sample.moments()[1]
    rules, view = game.rules, game.view(game.to_act[0])
    assert json.loads(json.dumps(view)) == view
    assert checker(rules.board_type).validate_python(view["board"], strict=True) == view["board"]
    rng = Rng(sample.seed)
    state = catch_up(rules.sampler(view).sample(rng), view, rng)
    assert rules.view(state, view["seat"], view["log"]) == {**view, "can_take_back": False}
    assert rules.observe(state, view["seat"]) == rules.observe(game.state, view["seat"])
