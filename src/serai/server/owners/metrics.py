"""`/metrics`, for Prometheus. It holds counts and times, and no name or id."""

import time

from fastapi import FastAPI, Request, Response
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.exposition import choose_encoder
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from serai.server.club import Club
from serai.server.owners import backups, census
from serai.server.tables.routes import shortcut
from serai.server.text import Refused

METHODS = {"GET", "POST", "PUT", "PATCH", "DELETE"}
BUCKETS = 0.005, 0.025, 0.1, 0.25, 1, 5


def add_to(app: FastAPI, club: Club) -> None:
    """A server without `--metrics` measures nothing, and says that there is nothing at the address."""
    if club.settings.metrics:
        metrics = Metrics(club)
        app.add_middleware(Timing, metrics.requests)
        app.add_route("/metrics", metrics.answer)
    else:
        app.add_route("/metrics", _refuse)


class Metrics:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        labels = "method", "route", "status"
        self.requests = Histogram("serai_request_seconds", "Time to answer", labels, buckets=BUCKETS, registry=registry)
        self._players = Gauge("serai_players", "Players in the club", registry=registry)
        self._tables = Gauge("serai_tables", "Tables in the club", ["status"], registry=registry)
        self._queues = Gauge("serai_queue_length", "Work that waits", ["queue"], registry=registry)
        self._sockets = Gauge("serai_sockets", "Open sockets", registry=registry)
        self._backup = Gauge("serai_last_backup_timestamp_seconds", "The latest checked backup", registry=registry)
        changes = Counter("serai_table_changes", "Moves and other changes that were stored", registry=registry)
        club.tables.on_saved.append(lambda _: changes.inc())

    async def answer(self, request: Request) -> Response:
        counted, listed = await census.take(self._club), await self._club.database.read(backups.listed)
        self._players.set(counted["players"])
        self._sockets.set(counted["sockets"])
        self._backup.set(max((each["started_at"] for each in listed if each["status"] == "checked"), default=0))
        for gauge, counts in (self._tables, counted["tables"]), (self._queues, counted["queues"]):
            for label, count in counts.items():
                gauge.labels(label).set(count)
        encode, content_type = choose_encoder(request.headers.get("accept", ""))
        return Response(encode(self._registry), headers={"Content-Type": content_type})


class Timing:
    """Times each request by its route's pattern, so that no id becomes a label."""

    def __init__(self, app: ASGIApp, histogram: Histogram) -> None:
        self._app = app
        self._histogram = histogram

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started_at = time.monotonic()

        async def timed(message: Message) -> None:
            if message["type"] == "http.response.start":
                method = scope["method"] if scope["method"] in METHODS else "other"
                self._histogram.labels(method, _route(scope), message["status"]).observe(time.monotonic() - started_at)
            await send(message)

        await self._app(scope, receive, timed if scope["type"] == "http" else send)


def _route(scope: Scope) -> str:
    """A move takes a shortcut past the router."""
    is_move = shortcut.PATH.fullmatch(scope["path"])
    return "/api/tables/{id}/moves" if is_move else getattr(scope.get("route"), "path", "other")


async def _refuse(request: Request) -> Response:
    raise Refused("no_route")
