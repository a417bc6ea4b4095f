import json

import httpx
import pytest

import serai
from tests.support.games import DATA

TABLE = {"game": "asara", "seats": ["human", "easy"]}


def mistakes(answer):
    problem = answer.json()
    assert (answer.status_code, problem["code"]) == (422, "server.invalid")
    assert problem["detail"] == problem["params"]["cause"]
    assert len(answer.content) < 10_000
    return [(found["code"].removeprefix("mistake."), *found["place"]) for found in problem["params"]["mistakes"]]


@pytest.mark.parametrize(
    ("name", "codes"),
    [("curly-quotes", ["lookalike"] * 2), ("full-width-comma", ["lookalike"]), ("huge-number", ["number_too_long"])],
)
def test_a_mistyped_file_is_refused_as_a_score_file_and_as_an_edition(spectator, north, name, codes):
    file = {"text": (DATA / "mistyped" / f"{name}.toml").read_text(encoding="utf-8")}
    for answer in (
        spectator.send("POST", "/api/score", file=file),
        north.send("POST", "/api/tables", **TABLE, edition_file=file),
    ):
        assert mistakes(answer) == [(code,) for code in codes]


def test_every_mistake_of_an_edition_comes_with_its_code_parameters_and_place(north):
    edition = {**serai.new_game("asara", 2).view(0)["edition"], "years": 7, "coin": {}}
    answer = north.send("POST", "/api/tables", **TABLE, edition=edition)
    assert mistakes(answer) == [("too_high", "years"), ("missing", "coin", "payout")]
    assert answer.json()["params"]["mistakes"][0]["params"] == {"limit": 6, "value": "7"}


def test_every_mistake_of_a_request_is_listed_without_repeating_a_huge_value(north):
    body = {"seats": ["x" * 10**6], "edition": 5, "seed": 2**53, "k" * 10**6: 1}
    assert mistakes(north.send("POST", "/api/tables", **body)) == [
        ("unknown_key", "k" * 100),
        ("not_a_choice", "seats", 0),
        ("not_text", "edition"),
        ("too_high", "seed"),
    ]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ('{"seed": ' + "9" * 5000 + "}", "number_too_long"),
        (json.dumps({"record": {"notes": [1] * 100_001}}), "too_many_values"),
        (json.dumps({f"key {number}": 1 for number in range(201)}), "too_many_entries"),
    ],
    ids=["number", "values", "keys"],
)
def test_a_body_past_a_limit_is_refused_before_its_route(server, content, code):
    assert mistakes(server.http.send(httpx.Request("POST", f"{server.url}/api/tables", content=content))) == [(code,)]
