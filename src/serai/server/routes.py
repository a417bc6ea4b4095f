"""Gathers each feature's routes into the API."""

from fastapi import APIRouter

from serai.server import scorepad
from serai.server.alerts import console as alerts_console
from serai.server.alerts import previews
from serai.server.alerts import routes as alerts
from serai.server.editions import routes as editions
from serai.server.http import about, reference
from serai.server.live import routes as live
from serai.server.owners.routes import console
from serai.server.players import routes as players
from serai.server.results import routes as results
from serai.server.reviews.routes import coach, replays
from serai.server.slow import routes as slow
from serai.server.tables.routes import hosting, lists, lobby, play
from serai.server.paper import routes as paper

api = APIRouter()
for module in play, live, lobby, hosting, lists, players, slow, results, about, scorepad, replays, coach, reference:
    api.include_router(module.router)
for module in alerts, alerts_console, previews:
    api.include_router(module.router)
api.include_router(console)
api.include_router(editions.router)
api.include_router(paper.router)
