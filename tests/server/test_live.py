import json
import random
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

import serai
from tests.support.games import random_game
from tests.support.tables import finish_turn, first_round, seated, timeless


def catch_up(socket, client, table, query=""):
    expected = timeless(client.look(table, query))
    socket.receive_until(lambda answer: timeless(answer) == expected)


def random_step(draws, table, players):
    """A move or a take-back by anyone who has one. False once the game is over."""
    for player in draws.sample(players, len(players)):
        seen = player.look(table)
        if seen["view"]["can_take_back"] and draws.random() < 0.25:
            return player.post(table, "take-back", step=seen["step"])
        if seen["view"]["legal_moves"]:
            return player.post(table, "moves", move=draws.choice(seen["view"]["legal_moves"]), step=seen["step"])
    return False


def test_the_first_message_is_what_get_answers(north, spectator):
    table = seated("vegas", north)
    for client in north, spectator:
        with client.socket(table) as socket:
            assert timeless(socket.receive()) == timeless(client.look(table))


@pytest.mark.parametrize(("game", "steps"), [("asara", 90), ("vegas", 50)])
def test_updates_add_up_to_what_get_answers_from_the_lobby_to_the_end(north, south, spectator, game, steps):
    table = north.create(None, ["human", "local", "human"], record=random_game(game, 3, steps).record(), seed=1)
    draws = random.Random(1)
    with ExitStack() as stack:
        clients = [(north, ""), (north, "?seat=1"), (south, ""), (south, ""), (spectator, "")]
        sockets = [stack.enter_context(client.socket(table, query)) for client, query in clients]
        south.post(table, "join")
        for _ in range(30):
            random_step(draws, table, [north, south])
            for socket, (client, query) in zip(sockets, clients, strict=True):
                catch_up(socket, client, table, query)
        north.post(table, "end")
        for socket, (client, query) in zip(sockets, clients, strict=True):
            catch_up(socket, client, table, query)


@pytest.mark.parametrize("game", serai.GAMES)
def test_an_answer_is_the_engines_view_at_every_step(north, south, game):
    """The server reuses the views of the seats that a step has not changed, and must never reuse a stale one."""
    mirror, players, draws = serai.new_game(game, 2, seed=3), (north, south), random.Random(3)
    table = seated(game, north, south, practice=True, seed=3)
    for _ in range(40):
        seat = draws.choice(mirror.to_act)
        move = draws.choice(mirror.legal_moves(seat))
        mirror.play(seat, move)
        players[seat].play(table, move)
        other = players[1 - seat].look(table)
        assert (other["view"], other["guide"]) == (mirror.view(1 - seat), mirror.guide(1 - seat))


def test_sockets_that_share_the_news_of_a_round_still_add_up_to_their_own_answers(server, spectator):
    players, draws = [server.guest(name) for name in ("North", "East", "South")], random.Random(2)
    table = seated("vegas", *players)
    with ExitStack() as stack:
        sockets = {client: stack.enter_context(client.socket(table)) for client in [*players, spectator]}
        for step in range(16):
            random_step(draws, table, players)
            if step % 5 == 0:
                draws.choice(players).post(table, "chat", text="Hm")
            for client, socket in sockets.items():
                catch_up(socket, client, table)


def test_a_hidden_step_sends_the_others_nothing(north, south):
    table = first_round(north, south)
    with south.socket(table) as socket:
        socket.receive()
        north.post(table, "take-back", step=north.play(table)["step"])
        north.post(table, "chat", text="Hm")
        paths = {operation["path"] for operation in socket.next_of("update")["patch"]}
    assert "/chat" in " ".join(paths)
    assert not [path for path in paths if path.startswith(("/view", "/guide"))]


def test_what_a_round_sends_does_not_grow_with_the_game(north, spectator):
    def sent(steps):
        game = serai.new_game("vegas", 1, seed=2)
        bot = serai.bot("easy", seed=2)
        while game.event_count < steps or game.view(0)["board"]["turn"]["moves"]:
            game.play(0, bot.choose(game.view(0)))
        table = seated(game.record(), north)
        with spectator.socket(table) as socket:
            whole = socket.receive()
            finish_turn(north, table)
            update = socket.next_of("update")
        assert update["log_from"] == len(whole["view"]["log"])
        return len(json.dumps(update))

    assert sent(50) < 2 * sent(8)


def test_presence_tells_who_is_connected(north, south, spectator):
    table = seated("vegas", north, south)
    with north.socket(table, "?presence=true") as socket:
        assert socket.next_of("presence") == {"type": "presence", "seats": [0], "spectators": 0}
        with south.socket(table):
            assert socket.next_of("presence")["seats"] == [0, 1]
        assert socket.next_of("presence")["seats"] == [0]
        with spectator.socket(table):
            assert socket.next_of("presence")["spectators"] == 1


def test_a_player_can_ask_for_the_spectators_screen(north, spectator):
    table = first_round(north)
    with north.socket(table, "?spectate=true") as socket:
        assert timeless(socket.receive()) == timeless(spectator.look(table))


def test_a_ping_is_answered_so_that_a_silent_socket_can_be_noticed(north):
    with north.socket(seated("vegas", north)) as socket:
        socket.receive()
        socket.connection.send("ping")
        assert socket.next_of("pong")["now"] > 0


@pytest.mark.parametrize(("query", "status"), [("?seat=1", 403), ("?seat=x", 422)])
def test_a_refused_socket_is_told_why(north, south, query, status):
    with north.socket(seated("vegas", north, south), query) as socket:
        assert socket.receive()["type"] == "error"
        with pytest.raises(ConnectionClosed) as closed:
            socket.receive()
    assert closed.value.rcvd.code == 4000 + status


@pytest.mark.parametrize(("message", "code"), [("move", 4422), (b"ping", 4422), ("x" * 1001, 1009)], ids=range(3))
def test_a_socket_takes_nothing_but_pings(north, message, code):
    with north.socket(seated("vegas", north)) as socket:
        socket.receive()
        socket.connection.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            socket.next_of("pong")
    assert closed.value.rcvd.code == code
