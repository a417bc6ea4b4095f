import asyncio
import mimetypes
import signal
import socket

import httpx
import pytest

import serai
from serai.server import network
from serai.server.app import create_app
from serai.server.http import page
from serai.server.settings import Settings
from serai.server.storage import engines
from tests.support.server import PATIENCE, running_server
from tests.support.tables import seated


@pytest.fixture
def get(tmp_path, monkeypatch):
    """Gets a path from a server whose page is in `tmp_path`."""
    monkeypatch.setattr(page, "FOLDER", tmp_path / "page")
    with engines.connected(engines.sqlite_url(tmp_path / "serai.sqlite")) as engine:
        client = httpx.AsyncClient(
            transport=httpx.ASGITransport(create_app(engine, Settings())), base_url="http://serai"
        )
        yield lambda path: asyncio.run(client.get(path))


def test_it_says_where_it_is_and_which_engine_it_runs(server, spectator):
    assert spectator.ok("GET", "/healthz") == {"status": "ok"}
    assert f"The engine is {'compiled' if serai.is_compiled() else 'uncompiled'}" in server.output()
    assert "--host 0.0.0.0" in server.output()


def test_on_every_interface_it_offers_the_local_networks_address(monkeypatch):
    class Listener:
        family = socket.AF_INET

        def getsockname(self):
            return "0.0.0.0", 8000

    addresses = ["127.0.0.1", "172.17.0.1", "169.254.1.1", ("fe80::1", 0, 2), "192.168.1.20"]
    adapter = network.ifaddr.Adapter("eth0", "eth0", [network.ifaddr.IP(address, 24, "eth0") for address in addresses])
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [adapter])
    assert network.addresses(Listener()) == [
        f"http://{host}:8000" for host in ("127.0.0.1", "192.168.1.20", "172.17.0.1")
    ]


def test_a_port_in_use_gets_one_message(cli, server, tmp_path):
    complaint = cli("serve", "--port", server.port, "--database", f"sqlite:///{tmp_path}/new").complaint()
    assert f"Port {server.port} is in use" in complaint


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--database", "sqlite:///no/such/folder/file"], "Cannot open the database no/such/folder/file"),
        (["--database", "sqlite:///letter"], "not a database"),
        (["--database", "sqlite://"], "sqlite:///FILE"),
        (["--database", "mysql://localhost/serai"], "sqlite:///FILE"),
        (["--public-url", "games.test"], "--public-url"),
        (["--public-url", "https://games.test/serai"], "no path"),
        (["--trusted-proxies", "127.0.0.1, 10.0.1"], "10.0.1"),
        (["--limit", "tables=3"], "no such key"),
        (["--limit", "bot_queue=0"], "bot_queue"),
        (["--limit", "bot_queue"], "NAME=N"),
    ],
)
def test_a_bad_setting_gets_one_message(cli, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "letter").write_text("A letter home. " * 20)
    assert cause in cli("serve", "--port", "0", "--database", "sqlite:///new", *arguments).complaint()


def test_a_trusted_proxy_is_an_address_a_network_or_a_name_that_resolves(monkeypatch):
    def resolve(name, _):
        if name != "proxy":
            raise socket.gaierror
        return [(0, 0, 0, "", (address, 0)) for address in ("10.0.0.7", "10.0.0.7", "fd00::7")]

    monkeypatch.setattr(network.socket, "getaddrinfo", resolve)
    assert network.proxy_addresses(" proxy, 10.1.2.3/16,[::1],") == ["10.0.0.7", "fd00::7", "10.1.0.0/16", "::1/128"]
    assert network.proxy_addresses("10.0.0.1,*") == ["*"]
    for name in "prxoy", "10.0.0.1:80", "10.0.0.0/33":
        with pytest.raises(serai.SeraiError, match=name):
            network.proxy_addresses(name)


def test_a_proxy_that_is_trusted_by_name_is_believed(tmp_path):
    with running_server(tmp_path, "--trusted-proxies", "localhost") as server:
        answer = server.http.post(
            f"{server.url}/api/players", json={"name": "N"}, headers={"X-Forwarded-Proto": "https"}
        )
    assert "secure" in answer.headers["set-cookie"].lower()


def test_a_postgresql_that_cannot_be_reached_is_named_without_its_password(cli):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgresql://serai:hunter2@127.0.0.1:{deaf.getsockname()[1]}/serai"
        complaint = cli("serve", "--port", "0", "--database", url).complaint()
    assert "Cannot open the database postgresql://serai:***@127.0.0.1" in complaint
    assert "hunter2" not in complaint


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
def test_it_stops_quietly_and_leaves_everything_in_one_private_file(tmp_path, stop):
    with running_server(tmp_path) as server:
        north = server.guest()
        with north.socket(seated("vegas", north, bots=["easy"])) as live:
            live.receive()
            said = server.output()
            server.process.send_signal(stop)
            server.process.wait(PATIENCE)
        assert server.output() == said
    assert [(file.name, file.stat().st_mode & 0o777) for file in tmp_path.iterdir()] == [("serai.sqlite", 0o600)]


def test_without_a_built_page_it_says_what_is_missing(get):
    answer = get("/")
    assert (answer.status_code, "Node" in answer.json()["detail"]) == (503, True)


def test_any_address_of_the_pages_own_gets_the_page_and_a_missing_file_does_not(get, tmp_path):
    (tmp_path / "page/assets").mkdir(parents=True)
    (tmp_path / "page/index.html").write_text("The page")
    (tmp_path / "page/assets/main-1.js").write_text("// code\n" * 500)
    for path in "/", "/tables/abc", "/games/asara/score-pad":
        answer = get(path)
        assert (answer.text, answer.headers["cache-control"]) == ("The page", "no-cache")
    script = get("/assets/main-1.js").headers
    assert (script["content-encoding"], "immutable" in script["cache-control"]) == ("gzip", True)
    for path in "/assets/gone.js", "/%2e%2e/serai.sqlite", "/api/nothing":
        assert get(path).status_code == 404


def test_a_script_is_served_as_one_whatever_the_system_calls_it(request, tmp_path):
    mimetypes.add_type("text/plain", ".js")
    (tmp_path / "page").mkdir()
    for name in "index.html", "main.js":
        (tmp_path / "page" / name).touch()
    assert request.getfixturevalue("get")("/main.js").headers["content-type"].startswith("text/javascript")
