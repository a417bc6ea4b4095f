"""Tournaments, ratings and self-play training, on any Executor."""
