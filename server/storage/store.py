"""One folder for each table. What would grow through an evening is kept out of `table.json`."""

import logging
import shutil
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from ..games.contract import Rules
from ..tables.events import page_of
from ..tables.record import Event, Record
from .atomic import sync_folder
from .codec import decode_events, decode_record, decode_sketches, encode
from .documents import NewerFormat, RunBlocking, read, read_or_set_aside, write

log = logging.getLogger(__name__)


def _with_sketches(record: Record, folder: Path) -> Record:
    if not (match := record.match):
        return record
    sketches = read_or_set_aside(folder / f"sketches-{match.number}.json", decode_sketches)
    return replace(record, match=replace(match, sketches=sketches or ()))


class TableStore:
    def __init__(
        self,
        data_dir: Path,
        games: Mapping[str, Rules[Any]],
        run_blocking: RunBlocking,
    ) -> None:
        self._folder = data_dir / "tables"
        self._games = games
        self._run_blocking = run_blocking
        self._folder.mkdir(parents=True, exist_ok=True)

    def holds(self, code: str) -> bool:
        return (self._folder / code).exists()

    def load_all(self, reopen: Callable[[Record], object]) -> None:
        for path in sorted(self._folder.glob("*/table.json")):
            try:
                stored = read(path)
                if stored["match"] and stored["match"]["game"] not in self._games:
                    raise NewerFormat(path)
                record = decode_record(stored, self._games, partial(self._cards, path.parent))
                reopen(_with_sketches(record, path.parent))
            except (NewerFormat, PermissionError) as error:
                log.warning("Left %s alone. %s", path, error)
            except Exception as error:
                kept = path.parent
                # On a read-only disk it stays where it is, and is named again at the next start.
                with suppress(OSError):
                    kept = self._move(path.parent, "damaged")
                log.warning("%s is damaged (%r). Its table is kept in %s.", path, error, kept)

    def load_events(self, code: str, page: int) -> Sequence[Event]:
        return read_or_set_aside(self._folder / code / f"events-{page}.json", decode_events) or ()

    def archive(self, record: Record) -> None:
        folder = self._folder / record.code

        def put_away() -> None:
            # A table that nobody ever joined has nothing to keep.
            if record.arrivals:
                self._move(folder, "archive")
            else:
                shutil.rmtree(folder)

        self._run_blocking(put_away)

    def save(self, record: Record, before: Record | None) -> None:
        files: dict[str, object] = {}
        match, old_match = record.match, before.match if before else None
        if match and (old_match is None or old_match.number != match.number):
            files[f"cards-{match.number}.json"] = [encode(card) for card in match.cards]
        elif match and old_match and match.sketches != old_match.sketches:
            files[f"sketches-{match.number}.json"] = [encode(each) for each in match.sketches]
        replaced = old_match and (match is None or match.number != old_match.number)
        outdated = old_match.number if old_match and replaced else None
        older = before.events if before else ()
        if filed := [encode(event) for event in older if event.seq < record.events[0].seq]:
            files[f"events-{page_of(older[0].seq)}.json"] = filed
        # Last, so that a stored table never refers to a file that isn't there.
        files["table.json"] = encode(record)
        self._run_blocking(partial(self._write_all, self._folder / record.code, files, outdated))

    def _write_all(self, folder: Path, files: Mapping[str, object], outdated: int | None) -> None:
        if not folder.exists():
            folder.mkdir()
            sync_folder(self._folder)
        for name, content in files.items():
            write(folder / name, content)
        for kind in ("cards", "sketches") if outdated else ():
            # The save has happened, so a failure to tidy up must not be reported as a refusal.
            with suppress(OSError):
                (folder / f"{kind}-{outdated}.json").unlink()

    def _move(self, table: Path, shelf: str) -> Path:
        """A code can be used again, so each table on a shelf gets a number too."""
        (self._folder.parent / shelf).mkdir(exist_ok=True)
        places = (self._folder.parent / shelf / f"{table.name}-{number}" for number in count(1))
        return table.rename(next(place for place in places if not place.exists()))

    def _cards(self, folder: Path, match_number: int) -> Any:
        return read(folder / f"cards-{match_number}.json")
