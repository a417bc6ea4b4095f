"""A server and its tables, through the public API alone."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from serai.cli.output import complain
from serai.core.errors import BadSetup, SeraiError
from serai.core.messages import quoted
from serai.server.api.answers import TableAnswer

LINK = re.compile(
    r"(?P<server>https?://[^\s?#]+?)(/api)?/tables/(?P<id>[\w-]+)/?(\?[^#]*)?(#claim=(?P<secret>.+)|#.*)?",
    re.ASCII | re.IGNORECASE,
)
SERVER = re.compile(r"(?P<server>https?://(?!.*/tables/)[^\s?#]+?)(/api)?/*([?#].*)?", re.ASCII | re.IGNORECASE)
SECONDS_FOR_AN_ANSWER = 30
SECONDS_BETWEEN_LOOKS = 60
"""Even when the socket brings no news."""
FIRST_PAUSE = 0.25
LONGEST_PAUSE = 5.0


class Refused(SeraiError):
    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status


class Unreachable(SeraiError):
    """A failure that may pass."""


class RemoteServer:
    def __init__(self, url: str) -> None:
        address = SERVER.fullmatch(url.strip())
        if not address:
            raise BadSetup(f"{quoted(url, 200)} is not a server's address, which looks like http://HOST:PORT")
        self.url = address["server"]
        self.credentials: dict[str, str] = {}
        self._http = httpx.Client(timeout=SECONDS_FOR_AN_ANSWER)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def register(self, name: str) -> str:
        """The token of a new player, who is marked as a bot."""
        return str(self.request("POST", "/players", {"name": name, "bot": True}, "token")["token"])

    def sign_in(self, token: str) -> None:
        self.credentials = {"Authorization": f"Bearer {token}"}
        self._http.headers.update(self.credentials)

    def request(self, method: str, route: str, body: object = None, expected_key: str | None = "seats") -> Any:
        url = f"{self.url}/api{route}"
        try:
            while (response := self._http.request(method, url, json=body)).status_code == httpx.codes.TOO_MANY_REQUESTS:
                wait = response.headers.get("Retry-After", "")
                time.sleep(min(int(wait), SECONDS_BETWEEN_LOOKS) if wait.isdecimal() else LONGEST_PAUSE)
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as cause:
            raise Unreachable(f"Cannot reach {self.url}: {cause}") from None
        document = _json_object(response)
        if response.is_success and (expected_key is None or expected_key in document):
            return document
        if response.is_client_error and "detail" in document:
            raise Refused(response.status_code, str(document["detail"]))
        raise Unreachable(f"{self.url} does not answer as Serai does: its status was {response.status_code}")


class RemoteTable:
    def __init__(self, server: RemoteServer, table_id: str, secret: str | None = None) -> None:
        self.server = server
        self._route = f"/tables/{table_id}"
        self._secret = secret
        self._pause = FIRST_PAUSE

    @classmethod
    def of_link(cls, url: str) -> Self:
        link = LINK.fullmatch(url.strip())
        if not link:
            raise BadSetup(
                f"{quoted(url, 200)} is not a table's link, which looks like http://HOST:PORT/tables/ID. "
                "To wait for invitations at a server, add --listen"
            )
        return cls(RemoteServer(link["server"]), link["id"], link["secret"])

    def sit_down(self) -> None:
        if self.look()["seats"]:
            return
        if self._secret:
            self.post("/claim", {"secret": self._secret})
        else:
            self.post("/join")

    def post(self, action: str, body: dict[str, Any] | None = None) -> TableAnswer:
        answer: TableAnswer = self.server.request("POST", self._route + action, body)
        return answer

    def follow(self, act: Callable[[TableAnswer], TableAnswer | None]) -> TableAnswer:
        """Call `act` after each change, or at once with the answer that it returns, until the game is over.

        A move whose answer was lost is never sent again: the next look shows whether it counted.
        """
        while True:
            try:
                return self._follow_one_socket(act)
            except (Unreachable, OSError, WebSocketException) as cause:
                if self._pause == FIRST_PAUSE:
                    complain(f"Lost the table, and trying again: {cause}")
            time.sleep(self._pause)
            self._pause = min(2 * self._pause, LONGEST_PAUSE)

    def _follow_one_socket(self, act: Callable[[TableAnswer], TableAnswer | None]) -> TableAnswer:
        """The socket only says when to look."""
        self.look()  # A refusal is final here, but on the socket it could not be told from a broken link.
        address = f"ws{self.server.url[len('http') :]}/api{self._route}/live"
        with connect(address, additional_headers=self.server.credentials, max_size=None, max_queue=None) as news:
            news.recv(SECONDS_FOR_AN_ANSWER)
            answer = self.look()
            while answer["status"] != "over":
                if after := act(answer):
                    answer = after
                    continue
                with suppress(TimeoutError):
                    news.recv(SECONDS_BETWEEN_LOOKS)
                    while True:
                        news.recv(0)
                answer = self.look()
                self._pause = FIRST_PAUSE
            return answer

    def look(self) -> TableAnswer:
        answer: TableAnswer = self.server.request("GET", self._route)
        return answer


def _json_object(response: httpx.Response) -> dict[str, Any]:
    try:
        document = response.json()
    except ValueError:
        return {}
    return document if isinstance(document, dict) else {}
