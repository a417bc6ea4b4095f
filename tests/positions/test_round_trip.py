"""Any view can be written as a position, and a game goes on from one."""

import json
import pickle
import random
import tomllib

import pytest

import serai
from serai.bots.sampling import sampler
from serai.coach import review
from serai.core.rng import Rng
from serai.games.asara.present.notation import card_texts
from tests.games.asara.support import dealt, pile, play
from tests.support.games import EDITIONS, play_randomly, random_game, random_steps
from tests.support.twins import twin_of

SET_UPS = [
    ("asara", 3, {"lit_windows": True}),
    ("asara", 2, {"lit_windows": True, "bribery": "search", "follow": "free"}),
    ("asara", 4, {"edition": EDITIONS["asara"]}),
    ("vegas", 1, {}),
    ("vegas", 3, {"edition": EDITIONS["vegas"]}),
]


def reopened(view, seed=1):
    return serai.from_position(tomllib.loads(serai.position_text(view)), seed)


def assert_survives_the_file(view):
    game = serai.from_position(json.loads(json.dumps(serai.position_of(view))), 1)
    again = game.view(view["seat"])
    assert (again["board"], again["legal_moves"]) == (view["board"], view["legal_moves"])
    assert serai.position_of(again) == serai.position_of(view)
    assert serai.from_record(game.record()).record() == game.record()


@pytest.mark.parametrize(("name", "players", "options"), SET_UPS)
def test_any_view_survives_being_written_and_read(name, players, options):
    game, draws = serai.new_game(name, players, 3, **options), random.Random(0)
    for step, (seat, _) in enumerate(random_steps(game)):
        if step % 5 == 0:
            assert_survives_the_file(game.view(draws.choice([seat, seat, None, draws.randrange(players)])))
    for viewer in None, 0:
        assert_survives_the_file(game.view(viewer))
        assert reopened(game.view(viewer)).result() == game.result()


@pytest.mark.parametrize(("name", "players", "options"), SET_UPS)
def test_a_game_from_a_position_goes_on_like_any_other(name, players, options):
    source = random_game(name, players, 41, **options)
    game = reopened(source.view(source.to_act[0]))
    for step, (seat, _) in enumerate(random_steps(game)):
        if step < 3 or step % 20 == 0:
            for viewer in seat, (seat + 1) % players, None:
                assert_survives_the_file(game.view(viewer))
    assert serai.from_record(json.loads(json.dumps(game.record()))).view(0) == game.view(0)
    assert pickle.loads(pickle.dumps(game)).view(0) == game.view(0)


@pytest.mark.parametrize("name", serai.GAMES)
def test_twins_write_the_same_position_and_no_deal_of_it_shows(name):
    game = random_game(name, 3, 50)
    for seat in 0, 1, None:
        twin = twin_of(game, seat)
        assert twin.record() != game.record()
        assert serai.position_text(twin.view(seat)) == serai.position_text(game.view(seat))
        one, other = reopened(game.view(seat), 1), reopened(game.view(seat), 2)
        assert one.record()["start"]["secrets"] != other.record()["start"]["secrets"]
        assert (one.view(seat), one.view(None)) == (other.view(seat), other.view(None))


def test_the_others_learn_nothing_of_the_authors_secrets():
    game = dealt(tops={"cards": ["blue"] * 9 + ["green"] * 9})
    position = serai.position_of(play(game, "place spies blue", "look base", "decline").view(0))
    changed = json.loads(json.dumps(position))
    changed["glimpses"][0]["tiles"] = max(set(pile(game.state, "base")) - {position["glimpses"][0]["tiles"]})
    changed["players"][0]["hand"] = changed["players"][0]["hand"].replace("blue", "yellow", 1)
    assert serai.from_position(position, 1).view(None) == serai.from_position(changed, 1).view(None)
    rivals = serai.position_of(serai.from_position(position, 1).view(1))
    assert ("glimpses" in rivals, set(rivals["players"][0]["hand"].split())) == (False, {"?"})


def test_what_a_careful_player_remembers_is_kept():
    game = dealt(tops={"cards": ["blue", "blue", *["yellow"] * 7, *["green"] * 9]})
    play(game, "place spies blue", "look base", "decline", "place spies green+green", "look trunk", "decline")
    source, rng = sampler(reopened(game.view(0)).view(0)), Rng(0)
    states = [source.sample(rng) for _ in range(100)]
    assert {pile(state, "base")[-1] for state in states} == {pile(game.state, "base")[-1]}
    assert {card for state in states for card in card_texts(state.seats[1].hand)} == {
        "green",
        "orange",
        "purple",
        "yellow",
    }


@pytest.mark.parametrize("name", serai.GAMES)
def test_the_coach_reviews_a_game_from_a_position(name):
    record = random_game(name, 2).record()
    late = serai.from_record({**record, "events": record["events"][:-9]})
    game = play_randomly(reopened(late.view(late.to_act[0])))
    assert review(game.record(), budget=500)["moves"][0]["events"][0] == 0


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_record_whose_secrets_contradict_its_position_is_refused(name):
    record = reopened(random_game(name, 2, 30).view(0)).record()
    secrets = record["start"]["secrets"]
    last = secrets[-1]["items"]
    other = next(item for item in last if item != last[0])
    for wrong in None, secrets[:-1], [*secrets[:-1], {**secrets[-1], "items": [other, *last[1:]]}]:
        with pytest.raises(serai.BadRecord, match=r"start\.secrets: they are not a deal"):
            serai.from_record({**record, "start": {**record["start"], "secrets": wrong}})
    with pytest.raises(serai.BadRecord, match="a position for 3 players"):
        serai.from_record({**record, "players": 3})
