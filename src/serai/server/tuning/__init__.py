"""Tuning the bots for the club's official editions, in the background."""
