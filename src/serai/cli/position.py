"""`serai position`."""

import serai
from serai.cli.arguments import AsJson
from serai.cli.output import print_file, print_json
from serai.cli.positions import EventCount, GameFile, Viewer, view_in


def command(file: GameFile, at: EventCount = None, seat: Viewer = None, as_json: AsJson = False) -> None:
    """Print what one seat knows at a moment of a record, as a position file. Given a position file, check it."""
    view = view_in(file, at, seat)
    if as_json:
        print_json(serai.position_of(view))
    else:
        print_file(serai.position_text(view))
