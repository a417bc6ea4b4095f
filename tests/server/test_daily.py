"""The daily deal."""

import io
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime, timedelta
from zipfile import ZipFile
from zoneinfo import ZoneInfo

import pytest

import serai
from serai.core.rng import derive_seed
from serai.server.daily import deals, master
from serai.server.daily.worker import MastersGame
from serai.server.tables import arranging
from tests.support.daily import HOUR, begin, board, club_at_noon, finish, give_up, masters_result, skip_to
from tests.support.owners import done, new_owner
from tests.support.server import NO_RATE_LIMITS, Client, Server
from tests.support.tables import play_to_the_end, rating_of


@pytest.fixture
def club(tmp_path):
    with club_at_noon(tmp_path) as server:
        yield server


def shuffles(player, table):
    return [event for event in player.ok("GET", f"/api/tables/{table}/record")["events"] if "shuffle" in event][:4]


def test_everyone_gets_one_deal_and_the_board_shows_it_beside_masters(club):
    north, south, east = map(club.guest, ("North", "South", "East"))
    first = finish(north)
    table = begin(south)
    south.play(table, "decline")
    south.post(table, "take-back", step=south.play(table)["step"])
    south.play(table, south.look(table)["view"]["legal_moves"][-1])
    second, resigned = play_to_the_end(table, south), give_up(east)
    assert shuffles(north, first["id"]) == shuffles(north, second["id"]) == shuffles(north, resigned["id"])

    scores = {seen["id"]: seen["result"]["scores"][0] for seen in (first, second)}
    lines = board(east)["lines"]
    assert {line["table"]: line["result"]["score"] for line in lines} == scores
    assert [line["result"]["score"] for line in lines] == sorted(scores.values(), reverse=True)
    assert [line["place"] for line in lines] == [1, len(set(scores.values()))]
    assert (board(east)["own"]["status"], board(east)["can_try"], begin(east)) == ("unscored", False, resigned["id"])
    assert masters_result(north)["score"] > max(scores.values())
    assert (first["edition"], rating_of(north)) == (serai.games.find_game("vegas").edition_type.page_default, None)

    practice = north.ok("POST", "/api/daily/vegas/practice", day=None)
    assert (practice["practice"], practice["hints"]) == (True, True)
    north.play(practice["id"], "decline")
    assert shuffles(north, play_to_the_end(practice["id"], north)["id"]) == shuffles(north, first["id"])
    assert board(east)["lines"] == lines


def test_asara_is_against_fixed_bots_without_hints_or_a_way_to_call_it_off(club):
    north = club.guest()
    table = begin(north, "asara")
    seen = north.look(table)
    assert ([seat["level"] for seat in seen["players"]], seen["seat"]) == ([None, "clever", "clever"], 0)
    for action, refusal in ("hint", "no_hints"), ("abort", "arranged"), ("abandon", "arranged"):
        assert north.refused("POST", f"/api/tables/{table}/{action}")[1] == refusal
    assert north.refused("POST", "/api/daily/asara/practice", day=None) == (403, "daily.closed")
    assert north.refused("GET", f"/api/replays/{table}") == (403, "sealed")


def test_a_game_that_goes_on_from_a_try_is_closed_until_the_viewers_own_is_over(club):
    north, south = club.guest("North"), club.guest("South")
    tried = give_up(north)["id"]
    fork = north.ok("POST", f"/api/replays/{tried}/tables", position=0, seat=0, same_deal=True)["id"]
    assert north.look(fork)["seat"] == 0
    assert south.refused("GET", f"/api/tables/{fork}") == (403, "sealed")
    give_up(south)
    assert south.ok("GET", f"/api/tables/{fork}")["id"] == fork


def test_master_plays_the_deal_as_a_bot_at_its_table_would():
    game, steps = serai.new_game("asara", 3, 2**100, "serai-1"), [0, 0, 0]
    while not game.is_over:
        [seat] = game.to_act
        seed = derive_seed(2**100, f"bot/{seat}/{steps[seat]}")
        bot = serai.bot("easy", seed) if seat else serai.bot("master", seed, budget=50)
        game.play(seat, bot.choose(game.view(seat)))
        steps[seat] += 1
    worker = MastersGame()
    worker.begin("asara", "serai-1", 2**100, ["easy", "easy"], 50)
    assert next(filter(None, iter(worker.go_on, ()))) == (game.result().scores[0], game.result().ranks[0])


def test_twin_clubs_with_different_deals_look_the_same_until_ones_own_try_is_over(tmp_path, monkeypatch):
    def seen_in_club(seed):
        monkeypatch.setattr(arranging, "secret_seed", lambda: seed)
        (tmp_path / str(seed)).mkdir()
        with club_at_noon(tmp_path / str(seed)) as server:
            north, south, east = map(server.guest, ("North", "South", "East"))
            table, own = finish(north)["id"], begin(south)
            practice = north.ok("POST", "/api/daily/vegas/practice", day=None)["id"]
            masters_result(north)
            paths = ["/api/daily", "/api/tables", "/api/ratings", f"/api/players/{north.id}"]
            paths += [f"/api/{kind}/{each}" for kind in ("tables", "replays") for each in (table, practice)]
            text = "\n".join(
                viewer.send("GET", path).text for viewer in (south, east, Client(server)) for path in paths
            )
            assert table not in text
            for index, each in enumerate([north.id, south.id, own]):
                text = text.replace(each, str(index))
            return text, board(north)["own"]["result"], board(north)["master"]

    (one, *secrets), (other, *other_secrets) = seen_in_club(1), seen_in_club(2)
    assert secrets != other_secrets
    assert one == other
    assert '"name":"North"' in one


def test_a_try_that_crosses_midnight_counts_for_its_day_and_keeps_the_deal_closed(club):
    north, south = club.guest("North"), club.guest("South")
    table = begin(north)
    day = skip_to(club, 1)
    assert south.refused("POST", "/api/daily/vegas/tries", day=day) == (409, "daily.day_over")
    assert south.refused("POST", "/api/daily/vegas/practice", day=day) == (403, "daily.closed")
    assert (begin(north, day=day), board(north)["can_try"]) == (table, True)
    today = finish(north)
    play_to_the_end(table, north)
    assert shuffles(north, today["id"]) != shuffles(south, table)
    assert [line["table"] for line in board(south, day=day)["lines"]] == [table]
    assert (board(north, day=day)["streak"], board(north)["streak"]) == (1, 2)
    assert south.ok("POST", "/api/daily/vegas/practice", day=day)["practice"]

    skip_to(club, 12)
    assert (board(north)["streak"], north.ok("GET", f"/api/daily?day={day}")["earlier"]) == (2, None)
    late = begin(north)
    day = skip_to(club, 2.01)
    assert (board(south, day=day)["is_open"], board(north)["streak"]) == (True, 0)
    play_to_the_end(late, north)
    after = board(north, day=day)
    assert (after["own"]["status"], after["lines"], after["streak"]) == ("late", [], 0)


def test_no_deal_exists_before_its_day(club):
    north = club.guest()
    today = date.fromisoformat(north.ok("GET", "/api/daily")["today"])
    for day in today + timedelta(days=1), date.max:
        assert north.refused("GET", f"/api/daily?day={day}") == (404, "daily.no_deal")
        for way in "tries", "practice":
            assert north.refused("POST", f"/api/daily/vegas/{way}", day=str(day)) == (404, "daily.no_deal")
    assert north.ok("GET", f"/api/daily?day={date.min}")["boards"] == []
    assert Client(club).refused("POST", "/api/daily/vegas/tries", day=None) == (401, "sign_in")


def test_the_day_turns_in_the_clubs_time_zone_and_never_goes_back(club):
    owner, north = new_owner(club), club.guest()
    owner.ok("PATCH", "/api/admin/club", time_zone="Asia/Tokyo")
    ends_at = datetime.fromtimestamp(north.ok("GET", "/api/daily")["ends_at"], ZoneInfo("Asia/Tokyo"))
    assert (ends_at.hour, ends_at.minute, ends_at.timestamp() - club.club.tries.now() < 3 * HOUR) == (0, 0, True)
    give_up(north)
    ended = skip_to(club, 0.5)
    owner.ok("PATCH", "/api/admin/club", time_zone="America/New_York")
    assert north.ok("GET", "/api/daily")["today"] > ended
    assert owner.refused("POST", "/api/daily/vegas/tries", day=ended) == (409, "daily.day_over")


def test_a_deal_keeps_the_edition_that_was_the_clubs_default_when_it_was_drawn(club):
    owner, north = new_owner(club), club.guest()
    figures = {**serai.new_game("asara", 2).rules.edition_data(), "name": "Our box", "years": 2}
    saved = owner.ok("POST", "/api/editions/asara", figures=figures)
    owner.ok("PUT", f"/api/admin/editions/asara/{saved['id']}/official", digest=saved["digest"])
    done(owner, "PUT", f"/api/admin/editions/asara/{saved['id']}/default")
    assert north.look(begin(north, "asara"))["view"]["edition"]["years"] == 2
    done(owner, "PUT", "/api/admin/editions/asara/serai-1/default")
    assert (owner.look(begin(owner, "asara"))["edition"], board(north, "asara")["edition"]) == ("Our box", "Our box")


def test_owners_acts_and_forgetting_reach_the_board_and_give_no_second_try(club):
    owner, north, south, east = new_owner(club), *map(club.guest, ("North", "South", "East"))
    voided, deleted = finish(north)["id"], begin(south)
    finish(east)
    index = json.loads(ZipFile(io.BytesIO(east.send("GET", "/api/me/archive").content)).read("player.json"))
    assert [line["score"] for line in index["daily"]] == [board(east)["own"]["result"]["score"]]
    done(owner, "DELETE", f"/api/admin/results/{voided}")
    done(owner, "DELETE", f"/api/admin/tables/{deleted}")
    assert south.refused("POST", "/api/daily/vegas/tries", day=None) == (409, "daily.used")
    assert [line["name"] for line in board(north)["lines"]] == ["East"]
    done(east, "DELETE", "/api/me")
    assert (board(north)["lines"], begin(north)) == ([], voided)
    owner.ok("PATCH", "/api/admin/club", members_only=True)
    assert Client(club).refused("GET", "/api/daily")[0] == 403


def test_only_one_server_at_a_time_holds_masters_game(club):
    database = club.club.database

    def taken_twice(connection):
        deal = deals.draw(connection, "vegas", date(2020, 1, 1), 0.0)
        found, due = master.next_due(connection)
        lease = master.extend(connection, found, due)
        return found == deal, lease > due, master.extend(connection, found, due), master.next_due(connection)

    assert club.run(database.write(taken_twice)) == (True, True, None, None)


def test_taps_at_once_on_two_servers_begin_one_try_at_one_deal(postgres_url):
    flags = *NO_RATE_LIMITS, "--coach-niceness", "0"
    with Server(postgres_url, *flags) as one, Server(postgres_url, *flags) as other:
        north, south = one.guest("North"), other.guest("South")
        taps = [player.at(server) for player in (north, south) for server in (one, other, one)]
        with ThreadPoolExecutor(len(taps)) as threads:
            tables = list(threads.map(begin, taps))
        assert [len(set(each)) for each in (tables[:3], tables[3:], tables)] == [1, 1, 2]
        play_to_the_end(tables[0], north)
        give_up(south)
        assert shuffles(north, tables[0]) == shuffles(north, tables[3])
        assert (masters_result(north), board(south)["lines"][0]["streak"]) == (masters_result(south), 1)
