"""Gathers each feature's routes into the API."""

from fastapi import APIRouter

from serai.server import scorepad
from serai.server.alerts import console as alerts_console
from serai.server.alerts import previews
from serai.server.alerts import routes as alerts
from serai.server.daily import routes as daily
from serai.server.editions import routes as editions
from serai.server.http import about, reference
from serai.server.listening import routes as listening
from serai.server.live import routes as live
from serai.server.owners.routes import console
from serai.server.paper import routes as paper
from serai.server.players import routes as players
from serai.server.positions import routes as positions
from serai.server.practice import routes as practice
from serai.server.results import routes as results
from serai.server.reviews.routes import coach, replays
from serai.server.slow import routes as slow
from serai.server.tables.routes import hosting, lists, lobby, play
from serai.server.tournaments import routes as tournaments

ROUTERS = (
    play.router,
    live.router,
    lobby.router,
    hosting.router,
    lists.router,
    players.router,
    slow.router,
    results.router,
    about.router,
    scorepad.router,
    replays.router,
    positions.router,
    coach.router,
    practice.router,
    reference.router,
    alerts.router,
    alerts_console.router,
    previews.router,
    console,
    editions.router,
    paper.router,
    tournaments.router,
    daily.router,
    listening.router,
)
"""A request is tried against each in turn, so the busiest come first."""

api = APIRouter()
for router in ROUTERS:
    api.include_router(router)
