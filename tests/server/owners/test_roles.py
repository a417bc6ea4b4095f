"""How people become owners and members."""

import re

from tests.support.owners import acts_of, done, new_owner, secret_in
from tests.support.server import running_server
from tests.support.tables import seated, sql


def test_a_start_says_how_to_become_the_owner_until_there_is_one(tmp_path):
    with running_server(tmp_path) as server:
        server.restart()
        stale, secret = re.findall(r"/#owner=(\S+)", server.output())
        first, second = server.guest("First"), server.guest("Second")
        for _ in range(2):
            done(first, "POST", "/api/me/role", secret=secret)
        assert acts_of(first) == ["became_owner"]
        for used in stale, secret:
            assert second.refused("POST", "/api/me/role", secret=used) == (404, "no_invitation")
        server.restart()
        assert server.output().count("#owner=") == 2

        mine, theirs = (f"/api/admin/players/{each.id}" for each in (first, second))
        assert first.refused("PATCH", mine, owner=False) == (409, "last_owner")
        first.ok("PATCH", theirs, owner=True)
        back_door = secret_in(first.ok("POST", "/api/admin/invitations", role="owner"))
        second.ok("PATCH", mine, owner=False)
        assert first.refused("GET", "/api/admin/club") == (403, "owner_only")
        assert first.refused("POST", "/api/me/role", secret=back_door) == (404, "no_invitation")
        assert second.refused("GET", "/metrics") == (404, "no_route")


def test_an_invitation_admits_members_until_it_is_revoked_or_expires(owner, server):
    owner.ok("PATCH", "/api/admin/club", members_only=True)
    secrets = [secret_in(owner.ok("POST", "/api/admin/invitations", days=days)) for days in (1, 2)]
    for guest in server.guest(), server.guest():
        assert guest.refused("GET", "/api/ratings") == (403, "members_only")
        done(guest, "POST", "/api/me/role", secret=secrets[0])
        assert "role" not in guest.ok("GET", "/api/me")
        assert "ratings" in guest.ok("GET", "/api/ratings")
    owner.ok("PATCH", f"/api/admin/players/{guest.id}", member=False)
    assert guest.refused("GET", "/api/tables") == (403, "members_only")

    first = next(each for each in owner.ok("GET", "/api/admin/club")["invitations"] if each["role"] == "member")
    done(owner, "DELETE", f"/api/admin/invitations/{first['id']}")
    assert guest.refused("POST", "/api/me/role", secret=secrets[0]) == (404, "no_invitation")
    sql(server.database, "UPDATE invitations SET expires_at = expires_at - 2 * 24 * 3600")
    assert guest.refused("POST", "/api/me/role", secret=secrets[1]) == (404, "no_invitation")


def test_a_visitor_joins_a_members_rematch_but_opens_no_table(owner, north, server):
    owner.ok("PATCH", "/api/admin/club", members_only=True)
    visitor = server.guest("Visitor")
    table = seated("asara", north, visitor)
    north.post(table, "end")
    assert visitor.refused("POST", f"/api/tables/{table}/rematch") == (403, "members_only")
    assert north.post(table, "rematch")["id"] == visitor.post(table, "rematch")["id"]


def test_the_log_forgets_an_owner_but_not_what_they_did(owner, north, server):
    leaver = new_owner(server, "Leaver")
    leaver.ok("PATCH", f"/api/admin/players/{north.id}", name="Northerly")
    assert owner.ok("GET", "/api/admin/log")["entries"][0]["owner"]["name"] == "Leaver"
    done(leaver, "DELETE", "/api/me")
    entry = owner.ok("GET", "/api/admin/log")["entries"][0]
    assert (entry["owner"], entry["by_operator"], entry["player"]["name"]) == (None, False, "Northerly")
    assert entry not in owner.ok("GET", f"/api/admin/log?before={entry['at']}")["entries"]
