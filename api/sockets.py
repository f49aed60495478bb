"""Socket.IO: `view` goes out after every change, and `act` comes in."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import Flask, request
from flask_socketio import ConnectionRefusedError, SocketIO

from hijinks.server.games.contract import Json
from hijinks.server.games.refusals import Refusal
from hijinks.server.tables.hub import Hub
from hijinks.server.tables.table import Table
from hijinks.server.tables.values import load

from .errors import status_of
from .schemas import MAX_BODY_BYTES, ActionSchema, SocketAuthSchema


@dataclass(frozen=True)
class _Connection:
    table: Table
    token: str | None
    stop_following: Callable[[], None]


def _socket_id() -> str:
    sid: str = request.sid  # type: ignore[attr-defined]
    return sid


def add_socket_api(app: Flask, hub: Hub) -> None:
    socketio = SocketIO(
        app,
        async_mode="gevent",
        manage_session=False,
        cors_allowed_origins=[],  # The gate checks origins, for REST and for this.
        max_http_buffer_size=MAX_BODY_BYTES,
        ping_interval=10,
        ping_timeout=10,
    )
    connections: dict[str, _Connection] = {}

    def connect(auth: object = None) -> None:
        sid = _socket_id()
        try:
            asked = load(SocketAuthSchema(), auth)
            table = hub.table(asked["table"])
            stop = table.follow(asked["token"], lambda view: socketio.emit("view", view, to=sid))
        except Refusal as refusal:
            raise ConnectionRefusedError(str(refusal), {"status": status_of(refusal)}) from None
        connections[sid] = _Connection(table, asked["token"], stop)

    def disconnect(_reason: object = None) -> None:
        if connection := connections.pop(_socket_id(), None):
            connection.stop_following()

    def act(body: object = None, *_extra: object) -> Json:
        if not (connection := connections.get(_socket_id())):
            return {"ok": False, "message": "This socket has closed.", "status": 401}
        try:
            connection.table.act(connection.token, **load(ActionSchema(), body))
        except Refusal as refusal:
            return {"ok": False, "message": str(refusal), "status": status_of(refusal)}
        return {"ok": True}

    for handler in (connect, disconnect, act):
        socketio.on_event(handler.__name__, handler)
