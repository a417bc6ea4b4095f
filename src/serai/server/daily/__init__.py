"""The daily deal: one deal of each game a day for the whole club, its board, and how `master` does on it."""
