"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from fastapi import FastAPI
from sqlalchemy import Engine

from serai.server import schema
from serai.server.club import Club
from serai.server.http import problems
from serai.server.http.compression import compressing
from serai.server.http.guard import Guard
from serai.server.http.page import page
from serai.server.owners import chores, metrics
from serai.server.routes import api
from serai.server.settings import Settings
from serai.server.storage.clock import Clock
from serai.server.tables.routes.shortcut import MoveShortcut
from serai.server.tournaments import director


def create_app(engine: Engine, settings: Settings, clock: Clock | None = None) -> FastAPI:
    """An application on a database that has been migrated."""
    club = Club(engine, settings, clock or Clock())
    app = FastAPI(lifespan=lambda _: _running(club), docs_url=None, redoc_url=None, redirect_slashes=False)
    app.state.club = club
    app.openapi = cache(schema.openapi)  # type: ignore[method-assign]
    app.include_router(api)
    app.router.default = page()
    app.add_middleware(compressing)
    app.add_middleware(MoveShortcut)
    app.add_middleware(Guard, club)
    metrics.add_to(app, club)
    for kind in (*problems.EXPECTED, Exception):
        app.add_exception_handler(kind, problems.handle)
    return app


@asynccontextmanager
async def _running(club: Club) -> AsyncIterator[None]:
    async with chores.running(club), director.running(club):
        yield
