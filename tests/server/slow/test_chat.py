import re

from tests.support.clock import ServerWithClock
from tests.support.games import random_game
from tests.support.tables import seated

MOMENTS = re.compile(r'"(hand_over_at|at)":[\d.e+]+')


def texts(lines):
    return [line["text"] for line in lines]


def test_players_get_the_same_at_twin_tables_where_only_spectators_talk(north, south, east, spectator):
    record = random_game("asara", 2, steps=0).record()

    def overheard(gossip):
        table = seated(record, north, south)
        with south.socket(table) as seat, north.socket(table, "?spectate=true") as screen:
            heard = [socket.connection.recv() for socket in (seat, screen)]
            for line in "Hello", "Good luck":
                for each in gossip:
                    east.post(table, "chat", text=each)
                heard.append(north.send("POST", f"/api/tables/{table}/chat", text=line).text)
                heard += [socket.connection.recv() for socket in (seat, screen)]
        tails = "", "/chat", "/chat?before=1", "/chat?before=2"
        heard += [south.send("GET", f"/api/tables/{table}{tail}").text for tail in tails]
        assert texts(spectator.look(table)["chat"]) == [*gossip, "Hello", *gossip, "Good luck"]
        return [MOMENTS.sub("", text.replace(table, "")) for text in heard]

    assert overheard([]) == overheard(["Buy the red base", "No, the gold"])


def test_the_end_shows_the_players_what_spectators_said(north, south, east):
    table = north.create("asara", ["human", "human"])
    east.post(table, "chat", text="Before")
    south.post(table, "join")
    east.post(table, "chat", text="During")
    south.post(table, "resign")
    assert texts(south.post(table, "chat", text="I give up")["chat"]) == ["Before", "I give up"]
    with south.socket(table) as socket:
        socket.receive()
        north.post(table, "end")
        lines = socket.receive_until(lambda answer: answer["status"] == "over")["chat"]
    marked = [(line["text"], "spectator" in line) for line in lines]
    assert marked == [("Before", False), ("During", True), ("I give up", False)]


def test_all_the_history_is_read_page_by_page_after_a_restart_and_each_audience_has_its_limit(tmp_path):
    limits = {"chat_lines_per_minute": 1000, "chat_lines_per_table": 55}
    with ServerWithClock(tmp_path, limits=limits) as server:
        north, east = server.guest("North"), server.guest("East")
        table = seated("vegas", north)
        for number in range(55):
            for speaker in [east] * (number < 3) + [north]:
                speaker.post(table, "chat", text=str(number))
        assert north.refused("POST", f"/api/tables/{table}/chat", text="More") == (409, "chat_full")
        east.post(table, "chat", text="Still room")
    with ServerWithClock(tmp_path) as server:
        north = north.at(server)
        last = north.look(table, "/chat")
        first = north.look(table, f"/chat?before={last['lines'][0]['id']}")
        assert (last["has_earlier"], first["has_earlier"], last["lines"]) == (True, False, north.look(table)["chat"])
        assert [(line["id"], line["text"]) for line in first["lines"] + last["lines"]] == [
            (n, str(n)) for n in range(55)
        ]
