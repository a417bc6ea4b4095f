from tests.games.vegas.support import board, offer, play, points, sheet, vegas_with

ALL_BUT_D6 = "A6=6 B6=6 C6=6"


def hotels(game, seat):
    return sheet(game, seat)["large_hotels"], sheet(game, seat)["small_hotels"]


def test_all_who_fill_an_avenue_in_its_first_round_build_large_and_later_ones_small():
    game = vegas_with(numbers=ALL_BUT_D6, rivals=[{"numbers": ALL_BUT_D6}] * 2)
    for seat, lot in enumerate(["D6", "D6", "B9"]):
        play(game, f"write 1 {lot}", "done", seat=seat)
    assert board(game)["hotels_taken"] == [6]
    offer(game, "8-show")
    for seat, lot in enumerate(["D9", "D9", "D6"]):
        play(game, f"write 1 {lot}", "done", seat=seat)
    assert [hotels(game, seat) for seat in range(3)] == [([6], []), ([6], []), ([], [6])]
    assert points(game, "hotels") == [3, 3, 1]


def test_a_hotel_waits_for_the_end_of_the_round():
    game = vegas_with(numbers=ALL_BUT_D6, rivals=[{}])
    play(game, "write 1 D6", "done")
    assert hotels(game, 0) == ([], [])


def test_a_write_and_its_copy_can_build_two_hotels():
    game = vegas_with(numbers=f"{ALL_BUT_D6} A7=7 B7=7 C7=7", ribbons=2)
    play(game, "write 1 D6", "copy D6 D7", "done")
    assert hotels(game, 0) == ([6, 7], [])
