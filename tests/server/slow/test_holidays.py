import pytest

from tests.support.slow import DAY, HOUR, clocks_at, hours, time_left
from tests.support.tables import seated

HOLIDAY = "/api/me/holiday"
SLOW = pytest.mark.parametrize("clock", [{"turn_seconds": DAY}, {"bank_seconds": DAY}], ids=["turn", "bank"])


@SLOW
def test_a_holiday_stops_only_that_players_clock_and_then_runs_out(timed, pair, clock):
    north, south = pair
    table = seated("vegas", north, south, **clock)
    timed.skip(4 * HOUR)
    holiday = north.ok("PUT", HOLIDAY, days=3)
    assert [time_left(player, table) for player in pair] == [hours(72 + 20), hours(20)]
    shown = [player.get("holiday_until") for player in south.look(table)["players"]]
    assert shown == [pytest.approx(holiday["until"], abs=HOUR / 10), None]
    south.play(table, "decline")
    timed.skip(3 * DAY + HOUR)
    assert (time_left(north, table), clocks_at(north, table)[0]["used"]) == (hours(19), hours(5))
    assert north.ok("GET", HOLIDAY) == {"until": None, "days_left": 7, "days_a_year": 10}


@SLOW
def test_coming_back_early_keeps_the_time_left_and_the_days_not_begun(timed, pair, clock):
    north, _ = pair
    table = seated("asara", *pair, **clock)
    timed.skip(4 * HOUR)
    north.ok("PUT", HOLIDAY, days=5)
    timed.skip(DAY + HOUR)
    assert [north.ok("DELETE", HOLIDAY)["days_left"] for _ in range(2)] == [8, 8]
    assert time_left(north, table) == hours(20)


@SLOW
def test_a_pause_within_a_holiday_adds_nothing(timed, pair, clock):
    north, _ = pair
    table = seated("asara", *pair, **clock)
    north.ok("PATCH", f"/api/tables/{table}", paused=True)
    north.ok("PUT", HOLIDAY, days=2)
    timed.skip(DAY)
    north.ok("PATCH", f"/api/tables/{table}", paused=False)
    assert time_left(north, table) == hours(48)


def test_it_covers_tables_that_are_opened_or_joined_meanwhile_but_no_live_game(pair):
    north, south = pair
    live = seated("vegas", north, south, turn_seconds=2 * HOUR)
    north.ok("PUT", HOLIDAY, days=1)
    opened, joined = (seated("vegas", *order, turn_seconds=DAY) for order in (pair, pair[::-1]))
    assert [time_left(north, table) for table in (live, opened, joined)] == [hours(2), hours(48), hours(48)]


def test_a_seats_link_does_not_pass_the_holiday_on(timed, pair):
    north, south = pair
    table, east = seated("vegas", north, south, turn_seconds=DAY), timed.guest("East")
    south.ok("PUT", HOLIDAY, days=5)
    east.post(table, "claim", secret=north.post(table, "seats/1/link")["url"].partition("=")[2])
    assert time_left(east, table) == hours(24)


def test_a_deserted_table_waits_for_a_holidays_end(timed, pair):
    north, _ = pair
    table = seated("vegas", north, turn_seconds=DAY)
    timed.skip(DAY)
    before = north.wait_until(table, lambda seen: seen["closes_at"])["closes_at"]
    north.ok("PUT", HOLIDAY, days=2)
    assert north.look(table)["closes_at"] - before == hours(48)


def test_days_are_charged_once_are_limited_and_return_after_a_year(timed, pair):
    north, _ = pair
    assert [north.ok("PUT", HOLIDAY, days=days)["days_left"] for days in (4, 4, 9)] == [6, 6, 1]
    assert north.refused("PUT", HOLIDAY, days=11) == (409, "holiday_too_long")
    timed.skip(9 * DAY)
    assert north.refused("PUT", HOLIDAY, days=2) == (409, "holiday_too_long")
    timed.skip(357 * DAY)
    assert north.ok("GET", HOLIDAY)["days_left"] == 10


def test_the_next_game_is_the_one_with_least_time_and_then_one_where_people_wait(pair):
    north, south = pair
    alone, untimed = seated("vegas", north), seated("vegas", north, south)
    later, sooner = (seated("vegas", north, south, turn_seconds=days * DAY) for days in (3, 2))
    assert north.ok("GET", f"/api/me/next?after={sooner}") == {"table": later, "count": 3}
    for count, table in zip((4, 3, 2, 1), (sooner, later, untimed, alone), strict=True):
        assert north.ok("GET", "/api/me/next") == {"table": table, "count": count}
        north.post(table, "end") if table == alone else north.play(table, "decline")
    assert north.ok("GET", "/api/me/next") == {"table": None, "count": 0}
