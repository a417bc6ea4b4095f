"""Replays for tests, and a coach that thinks very little."""

import json

from tests.support.server import wait_for

BUDGET = 30
QUICK_COACH = ("--review-budget", str(BUDGET), "--coach-niceness", "0")


def file_of(record):
    return {"filename": "game.json", "text": json.dumps(record)}


def uploaded(client, record):
    """The path of its replay."""
    return f"/api/replays/{client.ok('POST', '/api/replays', **file_of(record))['id']}"


def review_when(client, replay, condition):
    """The first answer about a review that meets the condition."""
    return wait_for(lambda: condition(seen := client.ok("GET", f"{replay}/review")) and seen, "the review")


def reviewed(client, replay):
    client.ok("POST", f"{replay}/review")
    return review_when(client, replay, lambda seen: seen["status"] == "done")["review"]
