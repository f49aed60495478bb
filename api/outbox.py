"""Views on their way to one socket."""

from collections import deque
from typing import Any

from engineio import packet as engine_packet
from socketio import packet

from hijinks.server.encoding import to_json
from hijinks.server.games.contract import Json

MAX_WAITING_VIEWS = 8


class _Json:
    @staticmethod
    def dumps(value: object, **_style: object) -> str:
        return to_json(value).decode()


class _Event(packet.Packet):  # type: ignore[misc]
    json = _Json
    # The search of a view for bytes, which it never holds, would cost more than all the rest.
    uses_binary_events = False


class _NextView(engine_packet.Packet):  # type: ignore[misc]
    """A place in the socket's queue. It takes a view only when its turn comes to be written."""

    def __init__(self, waiting: deque[Json]) -> None:
        super().__init__(engine_packet.MESSAGE)
        self._waiting = waiting

    def encode(self, b64: bool = False) -> Any:
        # The text isn't kept, because each socket holds on to its last packet.
        event = _Event(data=["view", self._waiting.popleft()]).encode()
        return engine_packet.Packet(engine_packet.MESSAGE, event).encode(b64)


class Outbox:
    """A phone that stops reading loses its oldest views, until its silence closes the socket."""

    def __init__(self, server: Any, sid: str) -> None:
        self._engine, self._engine_id = server.eio, server.manager.eio_sid_from_sid(sid, "/")
        self._waiting: deque[Json] = deque(maxlen=MAX_WAITING_VIEWS)

    def put(self, view: Json) -> None:
        has_a_place = len(self._waiting) == MAX_WAITING_VIEWS
        self._waiting.append(view)
        if not has_a_place:
            self._engine.send_packet(self._engine_id, _NextView(self._waiting))
