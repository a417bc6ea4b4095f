"""The database's tables. A change here needs a migration. No key is drawn from a sequence, so rows copy as they are."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    true,
)

metadata = MetaData()

NAMES_A_PLAYER = {"names": "player"}
"""The `info` of a column that may hold a player's id but has no foreign key. Forgetting and merging look for both."""

database_id = Table("database_id", metadata, Column("id", Text, primary_key=True))
"""One row: a random id that a backup keeps, and that the cookie is named for."""

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("bot", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("owner", Boolean, nullable=False, server_default=false()),
    Column("member", Boolean, nullable=False, server_default=true()),
    Column("banned_at", Double),
)
"""Whoever comes while the club is open is a `member`."""

links = Table(
    "links",
    metadata,
    Column("id", Text, primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    Column("parent_id", Text),
    Column("expires_at", Double),
)
"""`parent_id` is the link that this one's maker came by. It is no foreign key, so that rows copy in any order.

Only a recovery link, which an owner makes and which works once, has an `expires_at`.
"""

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("link_id", Text, ForeignKey("links.id", ondelete="CASCADE"), index=True),
    Column("user_agent", Text),
    Column("used_at", Double),
)
"""A token is a device. `user_agent` and `used_at` are null in one that has not been used since revision 0003."""

recovery_codes = Table(
    "recovery_codes",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("link_id", Text, ForeignKey("links.id", ondelete="CASCADE"), index=True),
    Column("created_at", Double, nullable=False),
)
"""`link_id` is the link that the code's maker came by."""

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("journal_length", Integer, nullable=False),
    Column("listed", Boolean, nullable=False, index=True),
    Column("due_at", Double, index=True),
    Column("changed_at", Double, nullable=False),
    Column("sitting", Text, key="info", nullable=False),
    Column("origin", Text, nullable=False),
)
"""`version` rises with each change. `due_at` is when, in club time, the table needs a server's attention unasked."""

journal = Table(
    "journal",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("data", Text, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("ended_at", Double),
    Column("dropped", Boolean, nullable=False, server_default=false()),
    Index("ix_members_player", "player_id", "ended_at"),
)
"""The players on whose lists a table is, unless they have `dropped` it."""

results = Table(
    "results",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    Column("game", Text, nullable=False),
    Column("players", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    Column("rank", Integer, nullable=False),
    Column("resigned", Boolean, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("comparable", Boolean, nullable=False),
    Column("ended_at", Double, nullable=False),
    Column("forfeited", Boolean),
    Column("place", Integer),
    Column("ending", Text),
    Column("practice", Boolean),
    Column("breakdown", Text),
    Column("others", Text),
    Column("elo_before", Integer),
    Column("elo_after", Integer),
    Column("provisional", Boolean),
    Index("ix_results_club", "game", "comparable", "ended_at"),
    Column("edition", Text),
    Column("edition_name", Text),
    Column("private_best", Boolean),
    Index("ix_results_edition", "game", "edition", "score"),
    Column("real_table", Boolean, nullable=False, server_default=false()),
    Index("ix_results_latest", "player_id", "ended_at"),
    Index("ix_results_best", "player_id", "game", "comparable", "score"),
    Column("seal", Text),
)
"""A result outlives its table, so that a host cannot erase the others' scores.

`forfeited`, `place` and `ending` are null in a result that revision 0001 stored. `breakdown` is the score by
`edition` is a digest. `private_best` marks a score that may be its player's best on an edition that is not rated.
line, and `others` lists the seats that have no result, each with its `level` or `name`, and `place`. Both are JSON.
"""

ratings = Table(
    "ratings",
    metadata,
    Column("game", Text, primary_key=True),
    Column("contender", Text, primary_key=True, info=NAMES_A_PLAYER),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("best", Integer, nullable=False),
)
"""A contender is a player's id or a bot's level."""

editions = Table(
    "editions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), index=True),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("digest", Text, nullable=False),
    Column("figures", Text, nullable=False),
    Column("checked", Text, nullable=False),
    Column("official", Boolean, nullable=False, index=True),
    Column("saved_at", Double, nullable=False),
)
"""Only an official edition can be without a player: it came from a file, or its author was forgotten."""

tunings = Table(
    "tunings",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("inputs", Text, nullable=False),
    Column("held_until", Double, nullable=False),
    Column("win_share", Double),
    Column("weights", LargeBinary),
)
"""`win_share` is null until the tuning for an edition has had its trial, and `weights` unless it won."""

uploads = Table(
    "uploads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("digest", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("summary", Text, nullable=False),
    Column("record", Text, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    Column("upload_id", Text, ForeignKey("uploads.id", ondelete="CASCADE"), index=True),
    Column("asked_at", Double, index=True),
    Column("asker", Text, info=NAMES_A_PLAYER),
    Column("lease", Text),
    Column("leased_until", Double),
    Column("failures", Integer, nullable=False),
    Column("progress", Double, nullable=False),
    Column("report", Text),
)
"""A review has the id of its table or its upload, and an `asked_at` for as long as it is in the queue."""

lessons = Table(
    "lessons",
    metadata,
    Column("review_id", Text, ForeignKey("reviews.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("losses", Text, nullable=False),
    Column("puzzles", Text, nullable=False),
)
"""What a table's review found for one seat that has a result. `losses` and `puzzles` are JSON."""

puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("review_id", Text, ForeignKey("reviews.id", ondelete="CASCADE"), index=True),
    Column("solved", Boolean, nullable=False),
    Column("tried_at", Double, nullable=False),
)
"""A player's last miss of a puzzle, or their solving of it. A shipped puzzle has no `review_id`."""

club_settings = Table(
    "club_settings",
    metadata,
    Column("section", Text, primary_key=True),
    Column("data", Text, nullable=False),
)

invitations = Table(
    "invitations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("role", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
)
"""Secrets that give a role in the club: member, owner or operator."""

owner_log = Table(
    "owner_log",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False, index=True),
    Column("by_operator", Boolean, nullable=False),
    Column("owner_id", Text, ForeignKey("players.id")),
    Column("player_id", Text, ForeignKey("players.id")),
    Column("table_id", Text),
    Column("act", Text, nullable=False),
)

backups = Table(
    "backups",
    metadata,
    Column("file", Text, primary_key=True),
    Column("started_at", Double, nullable=False),
    Column("size", BigInteger),
    Column("failure", Text),
)
"""A backup has a `size` once it is written and checked. With no `failure` either, it is being written."""

holidays = Table(
    "holidays",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("starts_at", Double, primary_key=True),
    Column("ends_at", Double, nullable=False),
    Column("days", Integer, nullable=False),
)
"""Its moments are in club time. `days` is what the holiday has cost."""

notes = Table(
    "notes",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True, index=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("text", Text, nullable=False),
    Column("revision", Integer, nullable=False),
)

mutes = Table(
    "mutes",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("muted_id", Text, ForeignKey("players.id"), primary_key=True, index=True),
)

listening_bots = Table(
    "listening_bots",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("games", Text, nullable=False),
    Column("most_tables", Integer, nullable=False),
    Column("seen_at", Double, nullable=False),
)
"""The bots that can be invited. `games` has their games' names, with spaces between them."""

paper_results = Table(
    "paper_results",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("edition", Text, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("recorder_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("created_at", Double, nullable=False),
    Column("confirmed_by", Text),
)
"""A result from a real table. Once it is confirmed, its players have rows in `results` under its id."""

paper_seats = Table(
    "paper_seats",
    metadata,
    Column("result_id", Text, ForeignKey("paper_results.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("name", Text),
    Column("score", Integer, nullable=False),
    Column("rank", Integer, nullable=False),
    Column("breakdown", Text),
    Column("agrees", Boolean),
)
"""A seat has a player, or a `name` until someone claims it. One whose player was forgotten has neither."""

pads = Table(
    "pads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("host_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("edition", Text, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("players", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("result_id", Text, ForeignKey("paper_results.id", ondelete="SET NULL"), index=True),
)

pad_entries = Table(
    "pad_entries",
    metadata,
    Column("pad_id", Text, ForeignKey("pads.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("sheets", Text, nullable=False),
)
"""What one player has handed in: their own sheet, and then any that they entered for others."""

dealers = Table(
    "dealers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("host_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("deputy_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("edition", Text, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("players", Integer, nullable=False),
    Column("seed", Text, nullable=False),
    Column("round", Integer, nullable=False),
    Column("furthest", Integer, nullable=False),
    Column("won", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("pad_id", Text, ForeignKey("pads.id", ondelete="SET NULL"), index=True),
)
"""`seed` fixes all the cards, so it never leaves the server. `won` has the round in which each prize was first won."""

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("organiser_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("terms", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("status", Text, nullable=False),
    Column("schedule", Text),
    Column("next_round_at", Double, index=True),
    Column("created_at", Double, nullable=False),
)
"""`origin` has its edition, and `rated` says whether that is rated. `next_round_at` is in club time."""

entrants = Table(
    "entrants",
    metadata,
    Column("id", Text, primary_key=True),
    Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("name", Text),
    Column("attendance", Text, nullable=False),
    Column("joined_at", Double, nullable=False),
)
"""An entrant is a player, or else a `name` at a real table. One whose player was forgotten is neither."""

tournament_rounds = Table(
    "tournament_rounds",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("final", Boolean, nullable=False),
    Column("seed", Text),
    Column("byes", Text, nullable=False),
)
"""`seed` fixes a duplicate round's deal, so it never leaves the server."""

tournament_games = Table(
    "tournament_games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("round", Integer, nullable=False),
    Column("number", Integer, nullable=False),
    Column("seats", Text, nullable=False),
    Column("awaits_table", Boolean, nullable=False, index=True),
    Column("played", Text),
    Column("entered", Text),
)
"""A game has its table's id, and outlives it. `played` is its outcome at the table, and `entered` the organiser's."""

pulse = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", Double, nullable=False),
    Column("downtime", Double, nullable=False),
)
"""One row: when a server was last alive, and for how long in all none was."""

push_key = Table("push_key", metadata, Column("private_key", Text, primary_key=True))
"""One row: the P-256 key that signs the club's pushes, as 32 bytes in URL-safe Base64."""

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("device", Text, ForeignKey("tokens.digest", ondelete="CASCADE"), primary_key=True),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("site", Text, nullable=False),
    Column("renewed_at", Double, nullable=False),
)

channel_players = Table(
    "channel_players",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
)
"""The players whose turns in slow games the club's channel hears of."""

outbox = Table(
    "outbox",
    metadata,
    Column("id", Text, primary_key=True),
    Column("medium", Text, nullable=False),
    Column("address", Text, nullable=False, index=True),
    Column("table_id", Text),
    Column("kind", Text),
    Column("thread", Text),
    Column("note", Text),
    Column("created_at", Double, nullable=False),
    Column("due_at", Double, nullable=False, index=True),
    Column("failures", Integer, nullable=False),
)
"""An alert has a `note`, or else a table, a kind and a thread. `due_at` is in club time.

It has no foreign key, which would make a move wait for a lock. An alert whose device or table has gone is dropped.
"""

daily_deals = Table(
    "daily_deals",
    metadata,
    Column("game", Text, primary_key=True),
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("seed", Text, nullable=False),
    Column("edition", Text, nullable=False),
    Column("rivals", Text, nullable=False),
    Column("ends_at", Double, nullable=False),
    Column("master_score", Integer),
    Column("master_rank", Integer),
    Column("master_due", Double, index=True),
    Column("master_failures", Integer, nullable=False),
)
"""A `day` is a date's ordinal. The `seed` is secret, and the `edition` and the `rivals` are JSON."""

daily_tries = Table(
    "daily_tries",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("table_id", Text, index=True),
    Column("status", Text, nullable=False),
    Column("score", Integer),
    Column("rank", Integer),
    Column("ended_at", Double),
    Index("ix_daily_tries_deal", "game", "day"),
)
"""Each player's first try at a deal. Its row is stored before its table, and outlives it."""
