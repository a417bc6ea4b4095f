"""How often each effect, column and project is used in a folder of Vegas records, as `serai arena --out` writes."""

import sys
from collections import Counter
from pathlib import Path
from statistics import fmean

import serai


def show(title, figures, form):
    print(f"{title}\n  " + ", ".join(f"{name} {value:{form}}" for name, value in figures.most_common()))


def main(folder):
    uses, lines, offered, met = Counter(), Counter(), Counter(), Counter()
    records = [serai.load_record(file) for file in sorted(Path(folder).glob("*.json"))]
    sheets = sum(record["players"] for record in records)
    rounds = []
    for record in records:
        game = serai.from_record(record)
        board = game.view(None)["board"]
        rounds.append(board["round"])
        for event in record["events"]:
            uses.update(dict.fromkeys(kinds_of(event.get("move", "").split()), 1 / sheets))
        for sheet, breakdown in zip(board["sheets"], game.result().breakdown, strict=True):
            lines.update({name: points / sheets for name, points in breakdown.items()})
            for project, points in zip(board["projects"], sheet["projects"], strict=True):
                offered[project["name"]] += 1
                met[project["name"]] += points > 0
    print(f"{len(records)} games, {sheets} sheets, {fmean(rounds):.1f} rounds a game")
    show("Moves a sheet", Counter({name: count for name, count in uses.items() if " " not in name}), ".1f")
    show("Column steps a sheet", Counter({name: count for name, count in uses.items() if " " in name}), ".2f")
    show("Points a sheet", lines, ".1f")
    show("Sheets that met a project in play", Counter({name: met[name] / offered[name] for name in offered}), ".0%")


def kinds_of(words):
    """What a move counts as: its verb, its bonus, and its column."""
    if words[:1] == ["swap"]:
        return ["swap", *kinds_of(words[1:])]
    if words[:1] in (["improve"], ["show"]):
        return [words[0], " ".join(words)]
    return words[:1] + ["adjust"] * (words[:1] == ["write"] and len(words) == 4)


if __name__ == "__main__":
    main(sys.argv[1])
