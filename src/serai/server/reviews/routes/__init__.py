"""The routes of replays and of the coach."""
