"""Scoring a game of Asara that was played on a real table."""
