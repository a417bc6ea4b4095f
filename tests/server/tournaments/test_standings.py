"""Points, tie-breaks and the export, without a server."""

import csv
import io

import pytest

from serai.core.result import Result
from serai.server.api.tournaments import Terms
from serai.server.tables.info import places_of
from serai.server.tournaments import export
from serai.server.tournaments.model import Entrant, Game, Outcome, Round, Tournament
from serai.server.tournaments.standings import standings


def played(*tables, number=1, final=False, seed=None, byes="", forfeits=""):
    """A round. Each table gives its entrants' scores, in the order of its seats."""
    games = []
    for index, scores in enumerate(tables, 1):
        result = Result.ranked([{"total": score} for score in scores.values()])
        forfeited = [seat for seat, name in enumerate(scores) if name in forfeits]
        outcome = Outcome("played", result.scores, places_of(result.ranks, forfeited), forfeited)
        games.append(Game(str(index), index, list(scores), played=outcome))
    return Round(number, final, seed, games, list(byes))


def tournament(names, *rounds, size=2):
    entrants = [Entrant(name, None, name, "in") for name in names]
    return Tournament(
        "t", 0, "T", None, Terms(game="vegas", table_size=size), True, "over", None, None, entrants, [*rounds]
    )


def column(key, *arguments, **more):
    return {row["name"]: row[key] for row in standings(tournament(*arguments, **more))}


def test_a_game_gives_the_share_of_the_table_that_was_beaten():
    first = played({"a": 9, "b": 5, "c": 5, "d": 1}, {"e": 9, "f": 5, "g": 1}, byes="h", forfeits="e")
    expected = {"a": 1, "b": 0.5, "c": 0.5, "d": 0, "e": 0, "f": 1, "g": 0.5, "h": 0.5}
    assert column("points", "abcdefgh", first, size=4) == expected
    assert column("lead", "abcdefgh", first, size=4)["e"] == 0


def test_ties_go_by_rivals_and_then_by_lead_and_are_otherwise_shared():
    first = played({"a": 2, "b": 1}, {"c": 50, "d": 1}, {"e": 9, "f": 1})
    assert column("rank", "abcdefgh", first) == {"c": 1, "e": 2, "a": 3, "b": 4, "f": 5, "d": 6, "g": 7, "h": 7}
    second = played({"b": 2, "g": 1}, number=2)
    assert list(column("rank", "abcdefgh", first, second))[:4] == ["a", "b", "c", "e"]


def test_the_final_decides_the_top_places_and_gives_no_points():
    rounds = played({"a": 9, "b": 1}, byes="c"), played({"a": 1, "c": 2}, number=2, final=True)
    assert list(column("points", "abc", *rounds).items()) == [("c", 1), ("a", 1), ("b", 0)]


def test_duplicate_compares_a_seat_with_the_same_seat_so_the_luck_of_the_deal_cancels():
    tables = {"a": 130, "b": 100}, {"c": 120, "d": 100}, {"e": 210, "f": 200}
    assert column("points", "abcdef", played(*tables, seed=1)) == {"a": 1, "b": 0, "c": 0.5, "d": 0.5, "e": 0, "f": 1}
    luckier = [{name: score + 77 * seat for seat, (name, score) in enumerate(table.items())} for table in tables]
    assert column("points", "abcdef", played(*luckier, seed=1)) == column("points", "abcdef", played(*tables, seed=1))
    assert column("points", "abcdef", played(*tables, seed=1, forfeits="a"))["e"] == 0.5


@pytest.mark.parametrize("name", ["=1+1", "+1", "-2+3", "@SUM(A1)", "\uff1d1+1", "x;=1+1", 'x,"=1', '";=1;"', " =1"])
@pytest.mark.parametrize("delimiter", ",;")
def test_a_name_never_becomes_a_formula(name, delimiter):
    text = export.to_csv(tournament([name])).decode("utf-8-sig")
    cells = [cell.lstrip(' "') for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@", "\uff1d"))]
    assert next(csv.DictReader(io.StringIO(text)))["name"].replace("'", "") == name


def test_the_export_keeps_ordinary_names_and_numbers_as_they_are():
    file = export.to_csv(tournament(["北", "a-b, c"], played({"北": 3, "a-b, c": 5})))
    assert file.decode().splitlines() == [
        "\ufeffrank,name,attendance,points,rivals,lead,final_place,round_1",
        '1,"a-b, c",in,1,0,2,,1',
        "2,北,in,0,1,-2,,0",
    ]
