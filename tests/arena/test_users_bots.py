import pytest

import serai
from serai.arena import Tournament, run


def against_random(bot, executor, games=2, **settings):
    return run(Tournament.of("asara", [f"tests.support.bots:{bot}", "random"], games, seed=1, **settings), executor)


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("Raises", "raised KeyError: 'towers', at line"),
        ("Stillborn", "raised OSError: no weights"),
        ("Crashes", "ended its process, with status 3"),
        ("Forges", "chose 'done', which is illegal: "),
        ("Mute", "chose None, which is illegal: A move is text"),
    ],
)
def test_a_bot_that_fails_forfeits_with_the_reason_and_the_run_goes_on(here, bot, reason):
    report = against_random(bot, here)
    assert [(row.bot, row.games, row.win_rate) for row in report.standings[:1]] == [("random", 2, 1)]
    assert [forfeit.game for forfeit in report.forfeits] == [1, 2]
    assert all(forfeit.reason.startswith(reason) for forfeit in report.forfeits)


def test_a_bot_that_hangs_is_stopped(here):
    report = against_random("Hangs", here, timeout=0.2)
    assert [forfeit.reason for forfeit in report.forfeits] == ["gave no answer within 0.2 s"] * 2


@pytest.mark.parametrize("bot", ["Peeks", "Chatty"])
def test_a_bot_can_neither_find_the_game_nor_spoil_the_output(here, capfd, bot):
    assert against_random(bot, here, games=1).forfeits == []
    assert capfd.readouterr().out == ""


def test_a_bot_that_uses_the_global_generator_repeats(here):
    assert against_random("Dice", here) == against_random("Dice", here)


def test_a_bot_that_cannot_be_imported_stops_the_run(here):
    with pytest.raises(serai.BadSetup, match="has no class 'Absent'"):
        against_random("Absent", here)
