"""The HTTP routes and the socket. Each module has one `router`."""

from fastapi import APIRouter

from serai.server.routes import club, coach, hosting, live, play, players, reference, replays, tables

api = APIRouter()
for module in play, live, tables, hosting, players, club, replays, coach, reference:
    api.include_router(module.router)

UPLOAD_PATHS = ("/api/tables", "/api/score", "/api/replays")
"""A body sent to one of these may carry a file, so its limit is `upload_bytes` and not `body_bytes`."""
