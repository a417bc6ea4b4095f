"""Replays of finished games, their reviews, and the coach's hints and verdicts."""
