from dataclasses import replace

import pytest

import serai
from serai.arena import Tournament, run
from serai.arena.journal import fingerprint


def tournament(games=6, seed=1):
    return Tournament.of("vegas", ["random", "random"], games, seed=seed)


def interrupt_at(number):
    def on_game(outcome, record):
        if outcome.number == number:
            raise KeyboardInterrupt

    return on_game


@pytest.mark.parametrize("seed", [1, None])
def test_an_interrupted_run_plays_only_what_is_left_and_ends_alike(here, tmp_path, seed):
    journal, played = tmp_path / "journal", []
    with pytest.raises(KeyboardInterrupt):
        run(tournament(seed=seed), here, journal=journal, on_game=interrupt_at(4))
    report = run(tournament(seed=seed), here, journal=journal, on_game=lambda game, _: played.append(game.number))
    assert played == [4, 5, 6]
    assert report == run(tournament(seed=report.seed), here)


def test_a_line_that_a_crash_cut_short_is_played_again_and_games_can_be_added(here, tmp_path):
    journal, kept = tmp_path / "journal", []
    run(tournament(2), here, journal=journal)
    journal.write_bytes(journal.read_bytes()[:-20])
    for _ in range(2):
        report = run(tournament(4), here, journal=journal, on_resume=kept.append)
    assert (kept, report) == ([1, 4], run(tournament(4), here))


def test_another_tournaments_journal_and_any_other_file_are_left_alone(here, tmp_path):
    journal, notes = tmp_path / "journal", tmp_path / "notes"
    run(tournament(1), here, journal=journal)
    notes.write_text("my notes")
    with pytest.raises(serai.BadFile, match="another tournament"):
        run(replace(tournament(1), seed=2), here, journal=journal)
    with pytest.raises(serai.BadFile, match="not a tournament's journal"):
        run(tournament(1), here, journal=notes)
    assert notes.read_text() == "my notes"


def test_an_edited_bot_does_not_inherit_its_old_games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mine = Tournament.of("asara", ["mine:Bot", "easy"], 2, seed=1)
    (tmp_path / "mine.py").write_text("version = 1")
    before = fingerprint(mine)
    (tmp_path / "mine.py").write_text("version = 2")
    assert fingerprint(mine) != before
