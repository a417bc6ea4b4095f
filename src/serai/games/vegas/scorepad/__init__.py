"""Scoring a game that was played on a real table."""
