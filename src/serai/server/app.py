"""The ASGI application."""

from functools import cache

from fastapi import FastAPI
from sqlalchemy import Engine

from serai.server import schema
from serai.server.club import Club
from serai.server.routes import api, problems
from serai.server.routes.guard import Guard
from serai.server.routes.page import page
from serai.server.settings import Settings


def create_app(engine: Engine, settings: Settings) -> FastAPI:
    """An application on a database that has been migrated."""
    club = Club(engine, settings)
    app = FastAPI(lifespan=lambda _: club.running(), docs_url=None, redoc_url=None, redirect_slashes=False)
    app.state.club = club
    app.openapi = cache(schema.openapi)  # type: ignore[method-assign]
    app.include_router(api)
    app.router.default = page()
    app.add_middleware(Guard)
    for kind in (*problems.EXPECTED, Exception):
        app.add_exception_handler(kind, problems.handle)
    return app
