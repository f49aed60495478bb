"""A small client for a hub's REST API. This module is public: docs/client.md describes it.

Replies are the hub's own JSON, so a field that a later hub adds is simply there.
"""

import json
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any, NotRequired, TypedDict
from urllib.parse import quote, urlencode, urlsplit

__all__ = [
    "Choice",
    "Event",
    "Field",
    "Hub",
    "Offer",
    "Person",
    "Refused",
    "Table",
    "Unreachable",
    "View",
    "Viewer",
]

_PATIENCE_SECONDS = 15
_POLL_SECONDS = 25
_CONNECTIONS = {"http": HTTPConnection, "https": HTTPSConnection}


class Choice(TypedDict):
    value: str | bool
    label: str


class Field(TypedDict):
    name: str
    kind: str
    label: str
    required: bool
    default: NotRequired[Any]
    choices: NotRequired[list[Choice]]
    max_length: NotRequired[int]
    min: NotRequired[float]
    max: NotRequired[float]
    whole: NotRequired[bool]


class Offer(TypedDict):
    id: str
    type: str
    label: str
    kind: str
    fields: list[Field]


class Event(TypedDict):
    seq: int
    type: str
    text: str
    data: dict[str, Any]


class Person(TypedDict):
    id: str
    name: str
    host: bool
    mover: str | None
    present: bool


class Viewer(TypedDict):
    id: str | None
    host: bool


class View(TypedDict):
    code: str
    join_url: str
    version: int
    now: float
    status: str
    pause_reason: str | None
    locked: bool
    you: str | None
    viewer: Viewer
    players: list[Person]
    audience: list[Person]
    games: list[dict[str, Any]]
    cards_written: int
    game: dict[str, Any] | None
    offers: list[Offer]
    recent: list[Event]


class Refused(Exception):
    """The hub said no, and nothing changed. `status` is the HTTP status."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(status, message)
        self.status = status
        self.message = message

    def __str__(self) -> str:
        return self.message


class Unreachable(ConnectionError):
    """No hub answered. An action that was on its way may or may not have counted."""


class Hub:
    """A hub at an address like `http://192.168.1.20:4545`.

    Here and in `Table`, every call may raise `Refused` or `Unreachable`.
    """

    def __init__(self, url: str) -> None:
        self.url = url.strip().rstrip("/")
        address = urlsplit(self.url)
        extra = address.path or address.query or address.fragment or "@" in address.netloc
        if address.scheme not in _CONNECTIONS or not address.hostname or extra or address.port == 0:
            raise ValueError(
                f"{url} is not an address like http://192.168.1.20:4545, with no path."
            )
        if self._call("/health").get("status") != "ok":
            raise self._stranger()

    def create_table(self) -> "Table":
        """A new table, with the host's powers and no seat."""
        made = self._call("/tables", {})
        return Table(self, made["code"], made["token"])

    def current_table(self) -> "Table":
        """The table on the TV, as the TV sees it."""
        return Table(self, self._call("/tables/current")["code"], None)

    def table(self, code: str, token: str | None = None) -> "Table":
        """The table with this code: as the TV sees it, or as the holder of a token does."""
        view = self._call(f"/tables/{quote(code.strip(), safe='')}", token=token)
        return Table(self, view["code"], token)

    def _call(
        self, path: str, body: object = None, token: str | None = None, wait: float = 0
    ) -> Any:
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        # Unlike urllib, http.client uses no proxy and follows no redirect, so a token stays here.
        address, timeout = urlsplit(self.url), wait + _PATIENCE_SECONDS
        try:
            with closing(_CONNECTIONS[address.scheme](address.netloc, timeout=timeout)) as line:
                line.request(method, f"/api/v1{path}", data, headers)
                with line.getresponse() as response:
                    status, text = response.status, response.read()
        except (OSError, HTTPException) as error:
            raise Unreachable(f"No hub answers at {self.url}: {error}") from error
        try:
            reply = json.loads(text)
        except ValueError:
            reply = None
        if isinstance(reply, dict) and status < 300:
            return reply
        if isinstance(reply, dict) and status >= 400 and "message" in reply:
            raise Refused(status, reply["message"])
        raise self._stranger()

    def _stranger(self) -> Unreachable:
        return Unreachable(f"What answers at {self.url} is not a Hijinks hub.")


class Table:
    """A table as one viewer sees it. Get one from a `Hub`, or from `join`."""

    def __init__(self, hub: Hub, code: str, token: str | None) -> None:
        self._hub = hub
        self.code = code
        self.token = token

    def join(self, name: str) -> "Table":
        """The same table from a new seat, or from the audience if it is full."""
        joined = self._hub._call(f"/tables/{self.code}/players", {"name": name})
        return Table(self._hub, self.code, joined["token"])

    def view(self, *, after: int | None = None, wait: float = _POLL_SECONDS) -> View:
        """With `after`, it first waits up to `wait` seconds for a later `version` than that."""
        if after is None:
            view: View = self._call("")
        else:
            view = self._call(f"?{urlencode({'after': after, 'wait': wait})}", wait=wait)
        return view

    def act(self, offer: Offer | str, /, **values: object) -> View:
        """Take an offer, and get the new view.

        An offer from a view counts once, however often it is sent. A type, such as "roll",
        means whichever offer of that type stands now.
        """
        if isinstance(offer, str):
            action = {"type": offer, "values": values}
        else:
            action = {"type": offer["type"], "offer": offer["id"], "values": values}
        view: View = self._call("/actions", action)
        return view

    def views(self) -> Iterator[View]:
        """The view now, and then the newest after each change, for ever."""
        version = None
        while True:
            view = self.view(after=version, wait=_POLL_SECONDS)
            if view["version"] != version:
                version = view["version"]
                yield view

    def events(self, *, after: int = 0) -> Iterator[Event]:
        """Each event with a later `seq`, once and in order, and then each new one, for ever."""
        while True:
            query = urlencode({"after": after, "wait": _POLL_SECONDS})
            for event in self._call(f"/events?{query}", wait=_POLL_SECONDS)["events"]:
                after = event["seq"]
                yield event

    def _call(self, path: str, body: object = None, wait: float = 0) -> Any:
        return self._hub._call(f"/tables/{self.code}{path}", body, self.token, wait)
