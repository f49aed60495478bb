"""All the tables, and the timekeeping that moves them on."""

import logging
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from .record import Record
from .refusals import NoSuchTable, SaveFailed
from .services import Services
from .table import Table, save
from .tokens import hash_token, new_token

log = logging.getLogger(__name__)

# No vowels, so that a code never spells a word, and nothing that passes for a digit.
_CODE_LETTERS = "BCDFGHJKLMNPQRTVWXZ"
_IDLE_SECONDS = 5


def keep_time(table: Table) -> None:
    """Runs for as long as the hub does."""
    while True:
        table.sleep(at_most=_IDLE_SECONDS)
        try:
            table.tick()
        except Exception:
            log.exception("Table %s could not move on; trying again shortly", table.record.code)
            time.sleep(_IDLE_SECONDS)


class Hub:
    def __init__(self, services: Services, on_open: Callable[[Table], object]) -> None:
        """`on_open` gets each table once, and sees to it that something keeps its time."""
        self.services = services
        self._on_open = on_open
        self._lock = threading.Lock()
        self._tables: dict[str, Table] = {}
        for record in services.store.load_all():
            self._open(record)
        self.hold_clocks()

    def table(self, code: str) -> Table:
        try:
            return self._tables[code.upper()]
        except KeyError:
            raise NoSuchTable(f"There is no table with the code {code}.") from None

    def create(self) -> tuple[Table, str]:
        """A new table, and a token with the host's powers."""
        token = new_token()
        with self._lock:
            return self._add(Record(self._new_code(), maker_token_hash=hash_token(token))), token

    def current(self) -> Table:
        """The table that the TV shows, made on demand."""
        with self._lock:
            shown = (table for table in self._tables.values() if table.record.on_tv)
            return next(shown, None) or self._add(Record(self._new_code(), on_tv=True))

    def hold_clocks(self) -> None:
        for table in list(self._tables.values()):
            # A failed save is logged, and stops that table's clock just as well.
            with suppress(SaveFailed):
                table.hold_clock()

    def _new_code(self) -> str:
        while True:
            code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(4))
            if not self.services.store.holds(code):
                return code

    def _add(self, record: Record) -> Table:
        save(self.services, record, None)
        return self._open(record)

    def _open(self, record: Record) -> Table:
        table = self._tables[record.code] = Table(record, self.services)
        self._on_open(table)
        return table
