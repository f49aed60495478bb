"""Who is around. It is never stored: after a restart everyone gets a minute's grace."""

from collections import Counter
from collections.abc import Callable

from .record import Record, Viewer

GRACE_SECONDS = 60


class Presence:
    def __init__(self, seconds: Callable[[], float]) -> None:
        self._seconds = seconds
        self._started = seconds()
        self._sockets: Counter[str] = Counter()
        self._last_request: dict[str, float] = {}
        self._last_socket: dict[str, float] = {}

    def requested(self, viewer: Viewer) -> None:
        self._last_request[viewer.key] = self._seconds()

    def connected(self, viewer: Viewer) -> None:
        self._sockets[viewer.key] += 1

    def disconnected(self, viewer: Viewer) -> None:
        self._sockets[viewer.key] -= 1
        self._last_socket[viewer.key] = self._seconds()

    def present(self, record: Record) -> frozenset[str]:
        return frozenset(member.id for member in record.members if self._is_here(member.id))

    def stand_in(self, record: Record) -> str | None:
        """Who borrows the host's powers, so that a host who has gone can't stall the table."""
        hosts = (record.host, Viewer(host=True).key)
        if self._is_recent(self._started) or any(map(self._was_just_here, hosts)):
            return None
        if self._was_just_here(record.stand_in) and record.stand_in in record.seating.players:
            return record.stand_in
        return next((player.id for player in record.players if self._is_here(player.id)), None)

    def _is_recent(self, when: float | None) -> bool:
        return when is not None and self._seconds() - when < GRACE_SECONDS

    def _is_here(self, key: str) -> bool:
        return self._sockets[key] > 0 or self._is_recent(self._last_request.get(key))

    def _was_just_here(self, key: str | None) -> bool:
        if key is None:
            return False
        return self._is_here(key) or self._is_recent(self._last_socket.get(key))
