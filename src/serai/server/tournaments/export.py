"""The standings as CSV, for a spreadsheet."""

import csv
import io
import re

from serai.server.tournaments.model import Tournament
from serai.server.tournaments.standings import standings

BEFORE_A_FORMULA = re.compile(r"""(^|[,;\t\r\n])(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])""")
"""Where a cell could begin with one of a formula's signs, at either width. Some programs also split at a semicolon."""


def as_text(name: str) -> str:
    return BEFORE_A_FORMULA.sub(r"\1'", name)


def to_csv(tournament: Tournament) -> bytes:
    """It has a byte order mark, without which Excel misreads all but Latin names."""
    file = io.StringIO()
    writer = csv.writer(file)
    rounds = [f"round_{each.number}" for each in tournament.rounds if not each.is_final]
    writer.writerow(["rank", "name", "attendance", "points", "rivals", "lead", "final_place", *rounds])
    for row in standings(tournament):
        figures = [row["points"], row["rivals"], row["lead"], row["final_place"], *row["rounds"]]
        cells = ["" if figure is None else f"{round(figure, 3):g}" for figure in figures]
        writer.writerow([row["rank"], as_text(row["name"]), row["attendance"], *cells])
    return file.getvalue().encode("utf-8-sig")
