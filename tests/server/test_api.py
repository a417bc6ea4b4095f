"""The API against its own schema, its reference and its manual."""

import json
import re
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

import serai
from serai.server.schema import openapi
from serai.server.settings import Limits

DOCS = Path(__file__).parents[2] / "docs"
SCHEMA = openapi()
DESCRIPTION = {
    "game": "Asara",
    "players": [
        {"name": "North", "coins": 25, "towers": [{"color": "red", "height": 3}]},
        {"name": "South", "coins": 0},
    ],
}
OPERATIONS = [found.ok() for found in schemathesis.openapi.from_dict(SCHEMA).get_all_operations()]


# Schemathesis's own `parametrize` gives all its tests one id, and pytest-xdist then runs only the first.
@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
@settings(max_examples=12, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_no_request_is_a_server_error(server, operation, data):
    case = data.draw(st.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]))
    host = server.guest()
    if "id" in (case.path_parameters or {}):
        is_waiting = len(str(case.path_parameters["id"])) % 2
        case.path_parameters["id"] = host.create("vegas", ["human", "human" if is_waiting else "local"])
    response = case.call(base_url=server.url, headers=host.headers)
    case.validate_response(response, checks=[not_a_server_error, response_schema_conformance])


def test_the_reference_names_every_route_and_loads_nothing_from_outside(spectator):
    html = spectator.send("GET", "/docs").text
    for path, methods in spectator.ok("GET", "/openapi.json")["paths"].items():
        assert all(f"<h3>{method.upper()} {path}</h3>" in html for method in methods)
    assert not re.search(r"<script|(src|href)=\"(https?:)?//", html)
    assert set(re.findall(r'href="#(\w+)"', html)) <= set(re.findall(r'id="(\w+)"', html))


def test_the_manual_names_every_route_and_every_limit():
    manual = (DOCS / "api.md").read_text()
    assert not [path for path in SCHEMA["paths"] if path.removeprefix("/api/tables/{id}") not in manual]
    hosting = (DOCS / "hosting.md").read_text()
    assert not [name for name, value in Limits() if f"| `{name}` | {value:,} |" not in hosting]


def test_the_games_come_with_their_options_and_editions(spectator):
    asara, vegas = spectator.ok("GET", "/api/games")["games"]
    assert (asara["options"]["lit_windows"], vegas["max_players"]) == ([False, True], 50)
    assert vegas["edition"] == serai.new_game("vegas", 1).view(0)["edition"]
    assert [game["page_edition"]["name"] for game in (asara, vegas)] == ["serai-1", "serai-2"]


def test_the_score_pad_scores_as_the_library_does(spectator):
    tally = serai.tally(DESCRIPTION)
    typed = spectator.ok("POST", "/api/score", description=DESCRIPTION)
    assert (typed["names"], typed["scores"], typed["reasons"]) == (tally.names, tally.result.scores, tally.reasons)
    assert spectator.ok("POST", "/api/score", file={"text": "\ufeff" + json.dumps(DESCRIPTION)}) == typed


@pytest.mark.parametrize(
    "body", [{"file": None}, {"description": {"game": "go"}}, {"description": DESCRIPTION, "edition": "/etc"}]
)
def test_the_score_pad_refuses_what_it_cannot_score(spectator, body):
    assert spectator.refused("POST", "/api/score", **body) == (422, "invalid")
