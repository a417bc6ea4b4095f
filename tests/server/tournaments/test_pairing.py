"""Who sits with whom, without a server."""

import math
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.pairings import repeats, swiss, unevenness
from serai.server.tournaments import league
from serai.server.tournaments.pairing import History, pair, seated


def field(count):
    return [str(number) for number in range(count)]


@given(st.integers(2, 30), st.integers(2, 4), st.sampled_from(["smaller", "bye", "bot"]))
def test_everyone_is_in_a_round_once_and_the_odd_field_is_treated_as_chosen(count, size, odd):
    tables, byes = pair(dict.fromkeys(field(count), 0), History(size), odd, Random(1))
    assert sorted([*byes, *(each for seats in tables for each in seats if each)]) == sorted(field(count))
    sizes, people = {len(seats) for seats in tables}, [len(list(filter(None, seats))) for seats in tables]
    assert max(people) - min(people) <= 1
    if odd == "bot":
        assert (sizes, byes, len(tables)) == ({size}, [], math.ceil(count / size))
    elif odd == "bye" or size == 2:
        assert (sizes, len(byes)) == ({min(size, count)}, count % size if count > size else 0)
    else:
        assert (byes, len(tables), sum(people)) == ([], math.ceil(count / size), sum(map(len, tables)))


@pytest.mark.parametrize(("count", "size"), [(6, 2), (13, 2), (64, 2), (9, 3), (13, 3), (13, 4), (21, 4), (64, 4)])
def test_three_rounds_repeat_no_pair_and_share_out_the_starts(count, size):
    history, _, _ = swiss(count, size, 3, Random(count))
    assert repeats(history) == 0
    assert unevenness(history) <= 1.5


@pytest.mark.parametrize(("size", "odd"), [(2, "bye"), (2, "bot"), (3, "bye"), (4, "bye")])
def test_nobody_sits_out_twice_while_others_have_not(size, odd):
    history, _, _ = swiss(13, size, 5, Random(1), odd)
    assert list(history.short.values()) == [1] * 5


@pytest.mark.parametrize("size", [2, 4])
def test_leaders_meet_leaders_and_the_last_gets_the_bye(size):
    points = {each: 2 if int(each) < 4 else 1 if int(each) < 8 else 0 for each in field(9)}
    tables, byes = pair(points, History(size), "bye", Random(1))
    assert byes == ["8"]
    assert [{points[each] for each in seats} for seats in tables] == [{2}] * (4 // size) + [{1}] * (4 // size)


@pytest.mark.parametrize("size", [2, 3, 4])
@pytest.mark.parametrize("count", [2, 3, 5, 8, 13])
def test_in_a_league_everyone_meets_everyone(count, size):
    history, rng = History(size), Random(1)
    for groups in league.schedule(field(count), size, rng):
        assert sorted(each for group in groups for each in group) == sorted(field(count))
        history.add(seated(groups, [], history, False, rng))
    assert len(history.meetings) == math.comb(count, 2)
    assert size > 2 or repeats(history) == 0
    assert unevenness(history) <= 1.5
