"""A tournament through the API: its rounds, its latecomers and leavers, and its organiser."""

import io
import json
from zipfile import ZipFile

import pytest

from serai.server.tables.info import DAY
from serai.server.tournaments import director, model
from tests.support.owners import done, new_owner
from tests.support.rows import tables_holding
from tests.support.server import wait_for
from tests.support.tables import codes, list_of, rating_of, sql
from tests.support.tournaments import Event, entrants_at, guests


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"turn_seconds": None}, "tournament.needs_clock"),
        ({"duplicate": True}, "tournament.duplicate_needs_equal_tables"),
        ({"format": "League", "odd": "bye"}, "tournament.league_needs_everyone"),
        ({"real_tables": True}, "tournament.not_at_real_tables"),
        ({"increment_seconds": 5}, "invalid"),
        ({"game": "go"}, "invalid"),
        ({"edition": "/etc/hosts"}, "invalid"),
        ({"name": " "}, "name"),
    ],
)
def test_terms_that_cannot_be_played_are_refused(organiser, terms, code):
    body = {"name": "Cup", "game": "asara", "turn_seconds": 60, **terms}
    assert organiser.refused("POST", "/api/tournaments", **body) == (422, code)


def test_a_list_says_who_organises_and_who_is_still_in(organiser, north, south):
    event = Event(organiser, [north, south], listed=False, real_tables=True)
    event.start()
    south.ok("POST", f"{event.path}/withdraw")
    lists = [each.ok("GET", "/api/tournaments")["tournaments"] for each in (organiser, north, south)]
    marks = [(row["organises"], row["joined"]) for rows in lists for row in rows if event.path.endswith(row["id"])]
    assert marks == [(True, False), (False, True), (False, False)]


def test_limits_hold_and_an_unlisted_tournament_is_only_on_its_peoples_lists(
    server, organiser, north, south, monkeypatch
):
    monkeypatch.setitem(model.MOST_ENTRANTS, "swiss", 1)
    event = Event(organiser, [north, north], name="Private", listed=False)
    assert south.refused("POST", f"{event.path}/join") == (409, "tournament.full")
    assert organiser.refused("PUT", f"{event.path}/rounds/1") == (409, "tournament.too_few")
    lists = [each.ok("GET", "/api/tournaments")["tournaments"] for each in (organiser, north, south)]
    assert [[row["joined"] for row in rows if row["name"] == "Private"] for rows in lists] == [[False], [True], []]
    for _ in range(4):
        Event(organiser, [])
    body = {"name": "Sixth", "game": "vegas", "real_tables": True}
    assert organiser.refused("POST", "/api/tournaments", **body) == (429, "tournament.too_many")
    done(organiser, "DELETE", event.path)
    assert north.refused("GET", event.path) == (404, "tournament.no_tournament")


def test_only_the_organiser_or_an_owner_runs_it(server, organiser, north, south):
    event = Event(organiser, [north, south])
    for method, tail in [("PUT", "/rounds/1"), ("POST", "/rounds/1/stop"), ("POST", "/end"), ("DELETE", "/entrants/x")]:
        assert north.refused(method, event.path + tail) == (403, "tournament.organiser_only")
    first = event.start()
    assert event.start() == first
    assert organiser.refused("PUT", f"{event.path}/rounds/2") == (409, "tournament.unfinished")
    assert organiser.refused("DELETE", event.path) == (403, "tournament.owner_deletes")
    owner = new_owner(server)
    assert owner.ok("POST", f"{event.path}/end")["status"] == "over"
    assert codes(north.look(first["games"][0]["table"])) == ["organiser_stopped"]
    done(owner, "DELETE", event.path)


def test_a_latecomer_and_a_leaver_count_from_the_next_round_which_opens_after_the_break(server, organiser):
    *early, late = guests(server, 4)
    event = Event(organiser, early, table_size=2, rounds=2)
    first = event.start()
    winner, leaver = event.seated(first["games"][0])
    event.join(late)
    leaver.ok("POST", f"{event.path}/withdraw")
    assert leaver.look(first["games"][0]["table"])["status"] == "playing"
    assert event.enter(1, 1, 20, 10)["next_round_at"]
    assert [event.row_of(each)["rounds"] for each in (winner, leaver, late)] == [[1], [0], [None]]
    server.skip(3601)
    second = event.wait_for_round(2)
    drawn = {*second["byes"], *entrants_at(second["games"][0])}
    assert drawn == {event.row_of(each)["entrant"] for each in (*early, late) if each is not leaver}
    assert server.guest("Later").refused("POST", f"{event.path}/join") == (409, "tournament.too_late")
    assert event.enter(2, 1, 1, 2)["status"] == "over"


def test_whoever_stays_away_forfeits_and_is_left_out_until_they_join_again(server, organiser, north, south):
    event = Event(organiser, [north, south], turn_seconds=60)
    table = event.start()["games"][0]["table"]
    server.skip(61)
    north.wait_until(table, lambda seen: seen["closes_at"])
    server.skip(121)
    north.wait_until(table, lambda seen: seen["status"] == "over")
    assert [(row["attendance"], row["points"]) for row in event.look()["standings"]] == [("absent", 0)] * 2
    event.join(north)
    assert event.row_of(north)["attendance"] == "in"
    server.skip(3601)
    wait_for(lambda: event.look()["status"] == "over", "a lone player's tournament to end")


def test_a_removed_player_stays_out_until_brought_back(organiser, north):
    event = Event(organiser, [north])
    entrant = f"{event.path}/entrants/{event.row_of(north)['entrant']}"
    organiser.ok("DELETE", entrant)
    north.ok("POST", f"{event.path}/withdraw")
    assert north.refused("POST", f"{event.path}/join") == (403, "tournament.removed")
    assert organiser.ok("PUT", entrant)["standings"][0]["attendance"] == "in"


def test_an_organiser_cannot_help_their_own_game(server, organiser, north):
    event = Event(organiser, [organiser, north])
    assert not event.start()["games"][0]["may_enter"]
    result = {"seats": [{"score": 5}, {"score": 7}]}
    assert organiser.refused("PUT", f"{event.path}/rounds/1/games/1", **result) == (403, "tournament.own_game")
    organiser.ok("POST", f"{event.path}/rounds/1/stop")
    assert (event.row_of(organiser)["points"], event.row_of(north)["points"]) == (0, 1)
    game = new_owner(server).ok("PUT", f"{event.path}/rounds/1/games/1", **result)["rounds"][0]["games"][0]
    assert (game["source"], [seat["score"] for seat in game["seats"]]) == ("entered", [5, 7])
    assert [seat["played_score"] for seat in game["seats"]] == north.look(game["table"])["result"]["scores"]


def test_a_game_that_an_owner_deletes_is_a_draw(server, organiser, north, south):
    event = Event(organiser, [north, south], rounds=1)
    done(new_owner(server), "DELETE", f"/api/admin/tables/{event.start()['games'][0]['table']}")
    seen = event.look()
    assert (seen["status"], [row["points"] for row in seen["standings"]]) == ("over", [0.5, 0.5])


def test_tables_that_were_drawn_but_not_opened_open_once_by_themselves(server, organiser, monkeypatch):
    async def stop_here(*_):
        """As a server does that dies between storing a round and opening its tables."""

    players = guests(server, 4)
    event = Event(organiser, players, table_size=2)
    with monkeypatch.context() as patch:
        patch.setattr(director, "open_tables", stop_here)
        assert [game["table"] for game in event.start()["games"]] == [None, None]
    event.wait_for_round(1)
    players[0].play(event.table_of(players[0]))
    sql(server.database, "UPDATE tournament_games SET awaits_table = 1 WHERE id = ?", list_of(players[0])[0])
    event.wait_for_round(1)
    assert [len(list_of(player)) for player in players] == [1] * 4
    assert players[0].look(event.table_of(players[0]))["step"] == 1


def test_a_leagues_rounds_open_by_the_calendar_and_a_leavers_rival_gets_a_bye(server, organiser):
    players = guests(server, 4)
    players[1].ok("PUT", "/api/me/holiday", days=2)
    event = Event(organiser, players, format="league", table_size=2, turn_seconds=30 * DAY, final=True)
    event.start()
    seats = players[1].look(event.table_of(players[1]))["players"]
    assert [seat["id"] for seat in seats if "holiday_until" in seat] == [players[1].id]
    assert server.guest("Late").refused("POST", f"{event.path}/join") == (409, "tournament.too_late")
    server.skip(7 * DAY + 1)
    event.wait_for_round(2)
    players[0].ok("POST", f"{event.path}/withdraw")
    third = event.start(3)
    assert (len(third["games"]), len(third["byes"]), event.look()["next_round"]) == (1, 1, None)
    games = [(each["number"], game) for each in event.look()["rounds"] for game in each["games"]]
    assert len({frozenset(entrants_at(game)) for _, game in games}) == 5
    for number, game in games:
        event.enter(number, game["number"], 2, 1)
    leaders = [row["entrant"] for row in event.look()["standings"] if row["attendance"] == "in"][:2]
    assert entrants_at(event.start(4)["games"][0]) == leaders
    seen = event.enter(4, 1, 1, 2)
    assert (seen["status"], seen["standings"][0]["entrant"]) == ("over", leaders[1])


@pytest.mark.parametrize("by_owner", [False, True])
def test_results_at_real_tables_are_rated_at_once_only_on_an_owners_word(server, organiser, north, south, by_owner):
    event = Event(new_owner(server) if by_owner else organiser, [north, south], real_tables=True, rounds=1)
    event.organiser.ok("POST", f"{event.path}/entrants", name="Walk-in")
    assert event.organiser.refused("POST", f"{event.path}/entrants", name="walk-in") == (409, "tournament.name_taken")
    assert event.start()["games"][0]["table"] is None
    two = [{"score": 1}] * 2
    assert event.organiser.refused("PUT", f"{event.path}/rounds/1/games/1", seats=two) == (422, "tournament.seat_count")
    event.enter(1, 1, 1, 2, 3)
    seen = event.enter(1, 1, 30, {"score": 30, "tiebreak": 1}, 10)
    assert (seen["status"], [seat["points"] for seat in seen["rounds"][0]["games"][0]["seats"]]) == (
        "playing",
        [0.5, 1, 0],
    )
    for _ in range(2):
        event.organiser.ok("POST", f"{event.path}/end")
    waiting = north.ok("GET", "/api/me/paper")["results"]
    assert (len(waiting), (rating_of(north) or {}).get("games")) == ((0, 1) if by_owner else (1, None))


def test_a_forgotten_player_leaves_no_name_and_a_merged_one_plays_once(server, organiser, north, south, east):
    gone = server.guest("Forgettable")
    event = Event(organiser, [north, south, east, gone], real_tables=True)
    event.start()
    event.enter(1, 1, 4, 3, 2, 1)
    index = json.loads(ZipFile(io.BytesIO(gone.send("GET", "/api/me/archive").content)).read("player.json"))
    assert [each["standing"] for each in index["tournaments"]] == [event.row_of(gone)]
    done(gone, "DELETE", "/api/me")
    assert tables_holding(server, gone.id, "Forgettable") == set()
    assert new_owner(server).send("POST", f"/api/admin/players/{east.id}/merge", into=south.id).is_success
    assert {player.id for player in event.seated(event.start(2)["games"][0])} == {north.id, south.id}
    assert "Former player" in [row["name"] for row in event.look()["standings"]]


def test_players_and_the_channel_are_told(server, organiser, monkeypatch):
    told, alerts = [], server.club.alerts

    def note(audience, subject):
        if getattr(subject, "body", None) == "Heard of":
            told.append((audience, subject.title["en"]))

    monkeypatch.setattr(alerts, "tell_players", lambda _, players, subject: note(set(players), subject))
    monkeypatch.setattr(alerts, "tell_channel", lambda _, subject: note("channel", subject))
    event = Event(organiser, guests(server, 3), name="Heard of", real_tables=True, table_size=2)
    seated = event.seated(event.start()["games"][0])
    event.enter(1, 1, 2, 1)
    winner = organiser.ok("POST", f"{event.path}/end")["standings"][0]
    assert told[:4] == [
        ("channel", "A tournament of Welcome to New Las Vegas is open to join"),
        (event.players.keys() - {player.id for player in seated}, "Round 1: you have a bye"),
        ({player.id for player in seated}, "Round 1: go to table 1"),
        ({winner["player"]}, "The tournament is over: place 1 of 3"),
    ]
    assert told[-1] == ("channel", f"The tournament was won by {winner['name']}")
