from tests.games.vegas.support import legal, play, refusal, sheet, vegas_with

NO_ROOM_FOR_7 = "A1=7 B2=7 C1=7 D1=7"


def test_nobody_may_refuse_while_a_printed_number_fits():
    game = vegas_with("7-crane 3-limo 8-show", numbers=NO_ROOM_FOR_7)
    assert refusal(game, "refuse") == "You may refuse only if no number fits, and pair 3's 8 fits on A2"


def test_refusing_marks_two_boxes_and_ends_the_turn():
    game = vegas_with("7-crane", numbers=NO_ROOM_FOR_7, rivals=[{}])
    assert legal(game) == ["refuse"]
    play(game, "refuse")
    assert (sheet(game)["ribbons"], game.to_act) == (2, [1])


def test_refusing_marks_only_as_far_as_the_track_goes():
    game = vegas_with("7-crane", numbers=NO_ROOM_FOR_7, ribbons=14)
    play(game, "refuse")
    assert sheet(game)["ribbons"] == 15


def test_nobody_has_to_adjust_rather_than_refuse():
    assert {"refuse", "write 1 A2 +1"} <= set(legal(vegas_with("7-crane", numbers=NO_ROOM_FOR_7, ribbons=2)))
