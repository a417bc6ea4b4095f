"""Tournaments: a Swiss for one evening, or a league over weeks. They listen for games that end."""
