"""Compresses answers for the clients that accept it."""

from fastapi import Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

SMALLEST_COMPRESSED = 1000
LEVEL = 5


def compressing(app: ASGIApp) -> ASGIApp:
    return GZipMiddleware(app, SMALLEST_COMPRESSED, LEVEL)


def compressed(response: Response) -> ASGIApp:
    """For an answer that does not pass the middleware."""
    return response if len(response.body) < SMALLEST_COMPRESSED else compressing(response)
