from tests.support.owners import done
from tests.support.tables import list_of, seated


def test_a_dropped_table_can_be_put_back_while_it_is_unfinished(north, south):
    def dropped():
        return [table["id"] for table in south.ok("GET", "/api/me/dropped-tables")["tables"]]

    running, finished = seated("asara", north, south), seated("asara", north, south)
    for table in running, finished:
        done(south, "DELETE", f"/api/me/tables/{table}")
    north.post(finished, "end")
    assert (list_of(south), dropped()) == ([], [running])
    done(south, "PUT", f"/api/me/tables/{running}")
    assert (list_of(south), dropped()) == ([running], [])
