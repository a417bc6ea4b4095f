"""A table: who sits at it, its game, and all that can be done there."""
