"""The rule for what a game counts for, without a server."""

import pytest

from serai.server.tables.counting import count
from serai.server.tables.info import INFO, Origin, Seat, TableInfo


def person(name, **facts):
    return Seat(name, name, **{"last": "done", "turns": 20, **facts})


def counted(*seats, ending="played_out", edition="serai-1", **facts):
    """The first seat is the host's, and the seats' scores fall from the first to the last."""
    info = TableInfo("vegas", {}, "serai-1", seats[0].player, list(seats), status="playing", **facts)
    return count(info, Origin(edition), list(range(1, len(seats) + 1)), ending)


def rivals(*seats, **facts):
    return [seat.rivals for seat in counted(*seats, **facts)]


@pytest.mark.parametrize(
    ("facts", "forfeited"),
    [
        ({"stand_in_turns": 5}, False),
        ({"stand_in_turns": 6}, True),
        ({"absence": "resigned"}, True),
        ({"turns": None, "absence": "timed_out"}, True),
        ({"turns": None}, False),
    ],
)
def test_a_forfeited_seat_comes_last_and_sets_no_best_score(facts, forfeited):
    first, second, third = counted(person("North", **facts), person("East"), person("South"))
    assert (first.forfeited, first.may_be_best, first.rivals) == (forfeited, not forfeited, [1, 2])
    assert [first.place, second.place, third.place] == ([3, 1, 2] if forfeited else [1, 2, 3])


@pytest.mark.parametrize(
    "facts", [{"practice": True}, {"edition": {"name": "mine"}}, {"ending": "aborted"}, {"ending": "abandoned"}]
)
def test_some_games_count_for_nothing(facts):
    seats = counted(person("North"), person("East", absence="resigned"), **facts)
    assert [(seat.rivals, seat.may_be_best) for seat in seats] == [([], False)] * 2


def test_a_game_that_its_host_ends_rates_the_others_only_against_the_host():
    seats = person("North", forfeited=True), person("East"), person("South"), person("West", stand_in_turns=9)
    assert rivals(*seats, ending="ended") == [[1, 2], [0], [0], []]


def test_nobody_loses_to_or_by_the_removal_of_a_present_player():
    seats = person("North", forfeited=True), person("East", absence="removed", removed_by="North"), person("South")
    assert rivals(*seats) == [[1, 2], [0], [0]]


def test_removing_an_absent_player_spares_the_host_no_loss_and_costs_the_player_nothing():
    assert rivals(person("North"), person("East", absence="removed", removed_by="North")) == [[1], []]


def test_at_a_table_that_closes_the_missing_lose_to_the_bots():
    seats = counted(person("North", absence="timed_out"), Seat(level="easy", last="done"), ending="closed")
    assert [(seat.forfeited, seat.place, seat.rivals) for seat in seats] == [(True, 2, [1]), (False, 1, [0])]


def test_a_result_of_the_first_release_reads_as_it_was_counted():
    result = {"scores": [9, 1], "ranks": [1, 2], "breakdown": [{}, {}], "resigned": [0], "ended_early": False}
    stored = {"game": "vegas", "options": {}, "edition": "serai-1", "host": "h", "seats": [], "result": result}
    later = {"ending": "played_out", "forfeited": [0], "places": [2, 1], "rated": None}
    assert INFO.validate_python(stored).result == result | later
