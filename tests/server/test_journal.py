from serai.server.tables import journal
from serai.server.tables.store import Entry


class Watched(dict):
    looks = 0

    def get(self, key):
        Watched.looks += 1
        return super().get(key)


def test_a_take_back_looks_no_further_back_than_the_step_that_it_undoes():
    kept = [Watched(seat=seat % 50, move="done") for seat in range(3000)]
    undone = [Entry(journal.MOVE, Watched(seat=7, move="skip")), Entry(journal.TAKE_BACK, {"seat": 7})] * 3000
    assert journal.surviving(kept, undone) == kept
    assert Watched.looks == 3000
