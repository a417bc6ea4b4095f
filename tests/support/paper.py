"""A finished game of Vegas on paper, for two."""

import tomllib

from tests.support.games import DATA, EDITIONS

GAME = tomllib.loads((DATA / "scores" / "vegas.toml").read_text(encoding="utf-8"))
NORTH, SOUTH = GAME["players"]
OTHER_EDITION = tomllib.loads(EDITIONS["vegas"].read_text(encoding="utf-8"))
