from collections import Counter

import pytest

import serai
from serai.arena import Tournament, run


def seats_by_deal(tournament):
    return Counter(
        (fixture.deal, entry, seat) for fixture in tournament.fixtures() for seat, entry in enumerate(fixture.entries)
    )


def test_every_bot_has_every_seat_on_every_deal():
    seats = seats_by_deal(Tournament.of("asara", ["easy", "random", "strong"], 12, seed=1))
    assert seats == {(deal, entry, seat): 1 for deal in range(4) for entry in range(3) for seat in range(3)}


def test_neighbours_change_from_deal_to_deal():
    fixtures = Tournament.of("asara", ["easy", "random", "strong"], 60, seed=1).fixtures()
    assert len({fixture.entries for fixture in fixtures}) == 6


def test_more_bots_than_seats_meet_at_every_possible_table():
    tournament = Tournament.of("asara", ["easy", "random", "strong"], 6, players=2, seed=1)
    assert sorted(game.entries for game in tournament.fixtures()) == [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)]


def test_too_short_a_list_of_bots_starts_again():
    assert Tournament.of("asara", ["easy", "random"], 3, players=3).bots == ("easy", "random", "easy")


@pytest.mark.parametrize(("bots", "players"), [(3, 1), (3, 2), (5, 2), (6, 4)])
def test_the_shortest_tournament_that_is_allowed_seats_every_bot(bots, players):
    fewest = (bots - players) * players + 1
    tournament = Tournament.of("vegas", ["easy"] * bots, fewest, players=players, seed=1)
    assert {entry for fixture in tournament.fixtures() for entry in fixture.entries} == set(range(bots))
    with pytest.raises(serai.BadSetup, match="Some bots would not play"):
        Tournament.of("vegas", ["easy"] * bots, fewest - 1, players=players)


def test_the_games_of_one_deal_have_the_same_shuffles(here):
    deals = {}

    def keep(outcome, record):
        assert serai.from_record(record).result().scores == outcome.scores
        deals[outcome.number] = [event for event in record["events"] if "shuffle" in event]

    run(Tournament.of("asara", ["random", "random"], 4, seed=1), here, on_game=keep)
    assert deals[1] == deals[2] != deals[3] == deals[4]


def test_a_bad_seed_is_refused_before_any_game():
    with pytest.raises(serai.BadSetup, match="A seed is a whole number or None"):
        Tournament.of("vegas", ["easy", "random"], 2, seed="7")
