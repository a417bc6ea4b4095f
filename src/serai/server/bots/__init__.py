"""The bots at the tables: when they move, how long they may think, and the processes that they think in."""
