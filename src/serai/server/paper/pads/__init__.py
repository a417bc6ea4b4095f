"""A score pad of Vegas on which each player hands in their own sheet."""
