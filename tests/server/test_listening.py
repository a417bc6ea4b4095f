"""Bots that stay online, and the hosts who invite them."""

from serai.server.listening.store import SECONDS_ACTIVE, SECONDS_ONLINE


def listen(bot, tables=1):
    return bot.ok("PUT", "/api/me/listening", games=["Vegas"], tables=tables)["tables"]


def listed(viewer, bot):
    return next((each for each in viewer.ok("GET", "/api/listening-bots")["bots"] if each["id"] == bot.id), None)


def invitation(table, bot):
    return "PUT", f"/api/tables/{table}/bots/{bot.id}"


def test_only_a_host_seats_a_bot_that_listens_for_the_game_and_has_room(server, north, south):
    bot = server.guest("Robot", bot=True)
    table, other = (north.create("vegas", ["human", "human"]) for _ in range(2))
    assert south.refused("PUT", "/api/me/listening", games=["vegas"], tables=1) == (403, "listener_not_bot")
    assert (
        north.refused(*invitation(table, bot)) == north.refused(*invitation(table, south)) == (409, "listener_offline")
    )
    assert listen(bot) == []
    assert north.refused(*invitation(north.create("asara", ["human", "human"]), bot)) == (409, "listener_offline")
    assert south.refused(*invitation(table, bot)) == (403, "host_only")
    for _ in range(2):
        seen = north.ok(*invitation(table, bot))
        assert (seen["status"], seen["players"][1]["program"], seen["seats"]) == ("playing", True, [0])
    assert listen(bot) == [table]
    assert listed(south, bot) == {"id": bot.id, "name": "Robot", "games": ["vegas"], "busy": True}
    assert north.refused(*invitation(other, bot)) == (409, "listener_busy")
    assert bot.send("DELETE", "/api/me").status_code == 204
    assert listed(south, bot) is None


def test_a_silent_bot_goes_offline_and_a_quiet_table_gives_up_its_room(timed_server):
    north, bot = timed_server.guest(), timed_server.guest("Robot", bot=True)
    listen(bot, tables=2)
    quiet, awaiting = north.create("vegas", ["human"] * 3), north.create("vegas", ["human"] * 2)
    for table in quiet, awaiting:
        north.ok(*invitation(table, bot))
    timed_server.skip(SECONDS_ONLINE + 1)
    assert listed(north, bot) is None
    timed_server.skip(SECONDS_ACTIVE)
    assert (listen(bot, tables=2), listed(north, bot)["busy"]) == ([awaiting], False)
