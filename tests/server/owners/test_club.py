"""The club's own settings, and who may use which route."""

import re

import pytest

from serai.server.owners import roles
from serai.server.schema import openapi
from tests.support.owners import acts_of

ROUTES = [
    (method.upper(), re.sub(r"\{\w+\}", "1", path.replace("{game}", "asara")))
    for path, methods in openapi()["paths"].items()
    for method in methods
]


def test_an_owner_names_the_club_and_sets_its_time_zone(owner, spectator):
    club = {"name": "The Caravan", "members_only": False, "time_zone": "Asia/Taipei"}
    for _ in range(2):
        assert owner.ok("PATCH", "/api/admin/club", name=" The  Caravan", time_zone="asia/taipei ") == club
    assert spectator.ok("GET", "/api/server")["club"] == club
    assert owner.ok("GET", "/api/me")["role"] == "owner"
    assert acts_of(owner).count("named_club") == 1
    assert acts_of(owner)[:2] == ["set_time_zone", "named_club"]


@pytest.mark.parametrize("body", [{"time_zone": "Mars/Olympus"}, {"time_zone": "../UTC"}, {"name": "x" * 61}])
def test_a_bad_setting_is_refused(owner, body):
    assert owner.refused("PATCH", "/api/admin/club", **body)[0] == 422


def test_every_route_of_the_console_needs_an_owner(north, spectator):
    console = [(method, path) for method, path in ROUTES if path.startswith("/api/admin")]
    assert {north.refused(*route)[0] for route in console} == {403}
    assert {spectator.refused(*route) for route in console} == {(401, "sign_in")}


def test_a_club_for_members_refuses_visitors_on_every_route_that_is_not_opened_to_them(owner, north, spectator):
    """A route that fails here has no `CurrentCaller`."""
    owner.ok("PATCH", "/api/admin/club", members_only=True)
    visitor = owner.server.guest("Visitor")
    closed = [route for route in ROUTES if not roles.is_open_to_visitors(*route)]
    assert {("GET", "/api/tables"), ("POST", "/api/tables"), ("GET", "/api/ratings")} < set(closed)
    for client in visitor, spectator:
        assert [route for route in closed if client.send(*route).json().get("code") != "server.members_only"] == []
    assert visitor.ok("GET", "/api/me")["role"] == "visitor"
    assert "ratings" in north.ok("GET", "/api/ratings")
    assert visitor.post(north.create("asara", ["human", "human"]), "join")["seats"] == [1]
