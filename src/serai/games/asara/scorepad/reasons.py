"""Scoring a real table's game, with the reason for each line of the score."""

from serai.core.messages import Message
from serai.core.result import Result, Tally
from serai.games.asara.present import standings
from serai.games.asara.present.text import TEXT
from serai.games.asara.rules import scoring, towers
from serai.games.asara.rules.names import TOWER_COLOURS
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.setup import Setup
from serai.games.asara.shapes import AsaraContest, AsaraEntry


def explained_score(setup: Setup, names: list[str], players: list[Player]) -> Tally:
    reasons = [_own_reasons(setup, player) for player in players]
    for contest in standings.contests(setup, players):
        for entry in contest["entries"]:
            told = [_entry(entry, players[entry["seat"]]), _award(contest, entry, names)]
            reasons[entry["seat"]].setdefault(contest["name"], []).extend(told)
    return Tally(names, Result.ranked(scoring.final_breakdowns(setup, players)), reasons)


def _own_reasons(setup: Setup, player: Player) -> dict[str, list[Message]]:
    money = scoring.money_points(setup, player)
    return {
        "years": [TEXT("reason_track", prestige=player.years)],
        "money": [TEXT("reason_money", prestige=money, coins=player.coins, rate=setup.coins_per_point)],
    }


def _entry(entry: AsaraEntry, player: Player) -> Message:
    if entry["tower"] is None:
        return TEXT("reason_towers", size=entry["size"], lit=entry["lit"])
    colour = TOWER_COLOURS[towers.colour(player.towers[entry["tower"] - 1])]
    return TEXT("reason_tower", tower=entry["tower"], colour=colour, size=entry["size"], lit=entry["lit"])


def _award(contest: AsaraContest, entry: AsaraEntry, names: list[str]) -> Message:
    place = "first" if entry["place"] == 1 else "second"
    tied = [other for other in contest["entries"] if other["place"] == entry["place"]]
    if len(tied) == 1:
        return TEXT(f"reason_{place}", prestige=entry["prestige"])
    others = [_label(other, names) for other in tied if other is not entry]
    first, second = contest["prizes"]
    terms = {"first": first, "second": second, "count": len(tied), "prestige": entry["prestige"]}
    return TEXT(f"reason_tied_{place}", others=others, **terms)


def _label(entry: AsaraEntry, names: list[str]) -> str:
    """A player, with the number of the tower if towers are the entries."""
    return names[entry["seat"]] if entry["tower"] is None else f"{names[entry['seat']]} #{entry['tower']}"
