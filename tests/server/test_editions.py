import io
import zipfile
from itertools import count

import pytest

import serai
from serai.games import find_game
from tests.support.games import EDITIONS, random_game
from tests.support.owners import acts_of, new_owner
from tests.support.server import NO_RATE_LIMITS, Client, running_server
from tests.support.tables import play_to_the_end, rating_of, results_of, seated
from tests.support.twins import twin_of

VEGAS = find_game("vegas").edition_type
LIST = "/api/editions/vegas"
NUMBERS = count(1)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Official editions and defaults are the whole club's, so these tests keep off the server that the others share."""
    limit = "--limit", "editions_per_player=3"
    with running_server(tmp_path_factory.mktemp("editions"), *NO_RATE_LIMITS, *limit) as server:
        yield server
        assert "Traceback" not in server.output()


@pytest.fixture
def owner(server):
    return new_owner(server)


def new_sheet(**changes):
    """A sheet for a short game, with a name and figures that no other has."""
    figures, number = VEGAS.load(EDITIONS["vegas"]).model_dump(mode="json"), next(NUMBERS)
    figures["columns"]["large"] = [number]
    figures["city"]["cranes"] = [f"{street}{avenue}" for street in "BCD" for avenue in range(1, 12)]
    return {**figures, "name": f"Sheet {number}", **changes}


def save(player, figures=None, **more):
    return player.ok("POST", LIST, figures=figures or new_sheet(), **more)


def approve(owner, edition):
    return owner.ok("PUT", f"/api/admin/editions/vegas/{edition['id']}/official", digest=edition["digest"])


def listed(player):
    return {edition["id"]: edition for edition in player.ok("GET", LIST)["editions"]}


def bests_on(player, edition):
    (line,) = (line for line in player.ok("GET", "/api/bests")["bests"] if line["digest"] == edition["digest"])
    return line


def test_a_saved_edition_is_picked_by_its_name_and_by_its_player_alone(north, south):
    saved = save(north, checked=["stars", "cranes"])
    assert (listed(north)[saved["id"]], saved["checked"]) == (saved, ["cranes", "stars"])
    table = seated("vegas", north, south, edition=f" {saved['name'].upper()}")
    assert (north.look(table)["view"]["edition"], north.look(table)["rated"]) == (saved["figures"], False)
    assert south.ok("GET", f"/api/tables/{table}/edition")["checked"] == ["cranes", "stars"]
    assert south.refused("POST", "/api/tables", game="vegas", seats=["human"], edition=saved["name"])[0] == 422
    for method in "PUT", "DELETE":
        assert south.refused(method, f"{LIST}/{saved['id']}", figures=new_sheet()) == (404, "no_edition")


def test_others_see_the_same_whatever_a_player_keeps(north, south, spectator):
    def seen():
        return [viewer.send("GET", path).text for viewer in (south, spectator) for path in (LIST, "/api/bests")]

    before = seen()
    play_to_the_end(seated("vegas", north, edition=save(north)["name"]), north)
    assert seen() == before


def test_a_tables_edition_is_the_same_for_twins(north, south):
    game = random_game("vegas", 2, 25)
    tables = [seated(each.record(), north, south) for each in (game, twin_of(game, 1))]
    first, second = (south.ok("GET", f"/api/tables/{table}/edition") for table in tables)
    assert (first, first["rated"]) == (second, True)


def test_changing_or_deleting_an_edition_changes_no_table(north, south):
    saved = save(north)
    table = north.create("vegas", ["human", "human"], edition=saved["name"])
    changed = north.ok("PUT", f"{LIST}/{saved['id']}", figures=new_sheet(), digest=saved["digest"])
    assert listed(north)[saved["id"]] == changed != saved
    assert north.refused("PUT", f"{LIST}/{saved['id']}", figures=new_sheet(), digest=saved["digest"]) == (
        409,
        "edition_changed",
    )
    assert north.send("DELETE", f"{LIST}/{saved['id']}").status_code == 204
    assert south.post(table, "join")["view"]["edition"] == saved["figures"]


def test_a_player_keeps_only_so_many_and_a_repeated_request_counts_once(north):
    sheets = [new_sheet() for _ in range(3)]
    assert len({save(north, sheet)["id"] for sheet in sheets * 2}) == 3
    assert north.refused("POST", LIST, figures=new_sheet()) == (429, "too_many_editions")
    assert north.ok("GET", LIST)["limit"] == 3


def test_a_name_is_tidied_text_and_cannot_pass_for_another_editions(north, owner):
    assert save(north, new_sheet(name=" <b>'Box'</b>\u202e  1"))["name"] == "<b>'Box'</b> 1"
    official = approve(owner, save(owner))
    for name in "SERAI-1", "<B>'box'</B> 1", official["name"]:
        assert north.refused("POST", LIST, figures=new_sheet(name=name)) == (409, "edition_name_taken")
    assert north.refused("POST", LIST, figures=new_sheet(name="\u200b")) == (422, "name")
    assert north.refused("POST", LIST, figures=new_sheet(), checked=["everything"]) == (422, "invalid")


def test_only_an_owner_makes_an_edition_official_and_only_as_they_saw_it(north, south, owner):
    saved = save(north)
    path = f"/api/admin/editions/vegas/{saved['id']}"
    assert owner.ok("GET", "/api/admin/editions/vegas")["editions"][0] == {**saved, "author": "North"}
    assert north.refused("PUT", f"{path}/official", digest=saved["digest"]) == (403, "owner_only")
    assert owner.refused("PUT", f"{path}/default") == (409, "edition_not_rated")
    changed = north.ok("PUT", f"{LIST}/{saved['id']}", figures=new_sheet())
    assert owner.refused("PUT", f"{path}/official", digest=saved["digest"]) == (409, "edition_changed")
    assert approve(owner, changed) == approve(owner, changed) == listed(south)[saved["id"]]
    for method in "PUT", "DELETE":
        assert north.refused(method, f"{LIST}/{saved['id']}", figures=new_sheet()) == (403, "edition_official")

    assert owner.send("PUT", f"{path}/default").status_code == 204
    assert south.ok("GET", LIST)["default"] == saved["id"]
    assert south.look(south.create("vegas", ["human"]))["edition"] == "serai-1"
    owner.ok("DELETE", f"{path}/official")
    assert (south.ok("GET", LIST)["default"], saved["id"] in listed(south)) == ("serai-2", False)
    assert listed(north)[saved["id"]]["kind"] == "saved"
    assert acts_of(owner)[:3] == ["withdrew_edition", "chose_default_edition", "made_edition_official"]


def test_a_table_is_rated_if_its_edition_was_official_when_it_opened(own_server):
    north, south, owner = own_server.guest("North"), own_server.guest("South"), new_owner(own_server)
    saved = save(north)
    early = seated("vegas", north, south, edition=saved["name"])
    approve(owner, saved)
    rated = seated("vegas", south, north, edition={**saved["figures"], "name": "The same figures"})
    owner.ok("DELETE", f"/api/admin/editions/vegas/{saved['id']}/official")
    assert [play_to_the_end(table, north, south)["result"]["rated"] for table in (early, rated)] == [False, True]
    assert rating_of(north)["games"] == 1
    assert bests_on(north, saved)["own"]["score"] == max(game["score"] for game in results_of(north)["games"])
    assert north.post(rated, "rematch")["rated"] is False


def test_best_scores_are_kept_for_each_edition(north, south, owner):
    official, private = approve(owner, save(owner)), save(north)

    def score(player, edition, **more):
        table = seated("vegas", player, edition=edition["figures"], **more)
        return play_to_the_end(table, player)["result"]["scores"][0]

    scores = [(score(player, official), name) for player, name in ((north, "North"), (south, "South"))]
    score(south, private, practice=True)
    alone = score(north, private)
    line, (top, holder) = bests_on(north, official), max(scores, key=lambda each: each[0])
    assert (line["own"]["score"], line["club"]) == (scores[0][0], {"score": top, "name": holder})
    assert (bests_on(north, private)["own"]["score"], bests_on(north, private)["club"]) == (alone, None)
    assert private["digest"] not in south.send("GET", "/api/bests").text
    assert [game["score"] for game in results_of(north)["best"]] == [scores[0][0]]


def test_a_players_editions_are_in_their_archive_and_only_official_ones_outlive_them(north, owner):
    private, official = save(north), approve(owner, save(north))
    archive = zipfile.ZipFile(io.BytesIO(north.send("GET", "/api/me/archive").content))
    text = archive.read(f"editions/vegas-{private['id']}.toml").decode()
    assert owner.ok("POST", "/api/editor/vegas/read", text=text)["figures"] == private["figures"]
    assert north.send("DELETE", "/api/me").status_code == 204
    assert owner.refused("DELETE", f"{LIST}/{private['id']}") == (404, "no_edition")
    owner.ok("DELETE", f"/api/admin/editions/vegas/{official['id']}/official")
    assert listed(owner)[official["id"]]["kind"] == "saved"


@pytest.mark.parametrize("game", serai.GAMES)
def test_a_commented_file_gives_its_edition_back_with_what_was_checked(spectator, game):
    kind = find_game(game).edition_type
    figures = {**kind.load(EDITIONS[game]).model_dump(mode="json"), "name": '"私の" \\ # checked: cards'}
    draft = {"figures": figures, "checked": list(kind.assumed[:2])}
    text = spectator.ok("POST", f"/api/editor/{game}/write", **draft)["text"]
    assert all(line in text for line in kind.files["serai-1"].read_text("utf-8").splitlines()[6:] if line[:1] == "#")
    for saved in text, "\ufeff" + text.replace("\n", " \r\n").replace("Checked", "CHECKED "):
        assert spectator.ok("POST", f"/api/editor/{game}/read", text=saved) == draft


def test_the_check_gives_each_mistake_its_place(spectator):
    sheet = new_sheet()
    assert spectator.ok("POST", "/api/editor/vegas/check", figures=sheet) == {"mistakes": []}
    sheet["bank"]["loans"][1], sheet["ribbons"]["boxes"] = "", 3
    mistakes = spectator.ok("POST", "/api/editor/vegas/check", figures=sheet)["mistakes"]
    assert [(found["code"], found["place"]) for found in mistakes] == [
        ("mistake.vegas.bonuses_past_track", ["ribbons"]),
        ("mistake.not_whole", ["bank", "loans", 1]),
    ]


def test_files_given_to_the_server_become_the_clubs_and_replace_their_earlier_selves(tmp_path):
    file, text = tmp_path / "sheet.toml", EDITIONS["vegas"].read_text("utf-8")
    file.write_text(f"# Checked: pars, Cranes\n{text}", encoding="utf-16", newline="\r\n")
    flags = "--edition", str(file), "--edition", str(EDITIONS["asara"]), "--limit", "official_editions=1"

    def clubs(game):
        answer = Client(server).ok("GET", f"/api/editions/{game}")
        (edition,) = (each for each in answer["editions"] if each["kind"] == "official")
        assert edition["id"] == answer["default"]
        return edition

    with running_server(tmp_path, *flags, SERAI_PASSPHRASE="sesame") as server:
        first, owner = clubs("vegas"), new_owner(server)
        assert (first["checked"], clubs("asara")["name"]) == (["cranes", "pars"], "Three lean years")
        table = owner.create("vegas", ["human", "human"], edition=first["name"], passphrase="sesame")
        assert owner.refused("POST", LIST, figures=new_sheet()) == (403, "passphrase")
        another = save(owner, passphrase="sesame")
        path = f"/api/admin/editions/vegas/{another['id']}/official"
        assert owner.refused("PUT", path, digest=another["digest"]) == (409, "too_many_official")
        file.write_text(text.replace("boxes = 20", "boxes = 21"), encoding="utf-8")
        server.restart()
        assert (clubs("vegas")["id"], clubs("vegas")["figures"]["ribbons"]["boxes"]) == (first["id"], 21)
        kept = {key: first[key] for key in ("figures", "checked", "digest", "rated")}
        assert owner.ok("GET", f"/api/tables/{table}/edition") == kept


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("boxes = 20", "boxes = 99", "ribbons.boxes"), ("The other side of town", "Serai-1", "a name of its own")],
)
def test_a_bad_file_stops_the_server_before_it_makes_a_database(cli, tmp_path, old, new, cause):
    file = tmp_path / "sheet.toml"
    file.write_text(EDITIONS["vegas"].read_text("utf-8").replace(old, new), encoding="utf-8")
    assert cause in cli("serve", "--database", f"sqlite:///{tmp_path}/club.sqlite", "--edition", file).complaint()
    assert list(tmp_path.iterdir()) == [file]
