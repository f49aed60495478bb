"""House decks, one to a file. The hub and the command line share them."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from filelock import FileLock

from hijinks.decks.deck import SCHEMAS, Deck

from ..games.contract import Json
from ..tables.refusals import saving
from .atomic import sync_folder
from .documents import NewerFormat, RunBlocking, read_or_set_aside, write

log = logging.getLogger(__name__)

RESTORABLE = 20


def _decode(deck_id: str, stored: Json) -> Deck:
    cards = tuple(map(SCHEMAS[stored["game"]].trusted, stored["cards"]))
    return Deck(deck_id, stored["title"], stored["game"], cards, revision=stored["revision"])


class DeckFiles:
    def __init__(self, data_dir: Path, run_blocking: RunBlocking = lambda work: work()) -> None:
        self._folder = data_dir / "decks"
        self._run_blocking = run_blocking
        self._read: dict[tuple[str, int, int], Deck | None] = {}

    def decks(self) -> Sequence[Deck]:
        """A file is read again only when it has been replaced."""
        self._read = {
            key: self._read[key] if key in self._read else self._load(key[0])
            for key in self._versions()
        }
        return sorted(filter(None, self._read.values()), key=lambda deck: deck.id)

    def holds(self, deck_id: str) -> bool:
        return any(self._folder.glob(f"deck-{deck_id}.*"))

    @contextmanager
    def locked(self) -> Iterator[None]:
        with saving("The decks"):
            self._folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder / "lock", timeout=30):
                yield

    def save(self, deck: Deck) -> None:
        stored = {"title": deck.title, "game": deck.game, "revision": deck.revision}
        self._run_blocking(partial(write, self._path(deck.id), stored | {"cards": deck.rows}))
        # A quick second save can have the same inode and time as the one before last.
        self._read = {key: old for key, old in self._read.items() if key[0] != deck.id}
        # To read a big deck back would hold up the tables.
        self._read |= {key: deck for key in self._versions() if key[0] == deck.id}

    def delete(self, deck_id: str) -> None:
        """Deleted decks are numbered, because a hub with no clock battery can't go by dates."""
        deleted = self._deleted()
        number = max(deleted, default=0) + 1
        self._move(self._path(deck_id), self._path(deck_id).with_suffix(f".deleted-{number}"))
        for old in sorted(deleted)[: 1 - RESTORABLE]:
            deleted[old].unlink()

    def restore(self, deck_id: str) -> bool:
        for path in self._deleted().values():
            if path.stem == f"deck-{deck_id}":
                self._move(path, self._path(deck_id))
                return True
        return False

    def _versions(self) -> Iterator[tuple[str, int, int]]:
        for path in self._folder.glob("deck-*.json"):
            # Another process may have just deleted it.
            with suppress(FileNotFoundError):
                stat = path.stat()
                yield path.stem.removeprefix("deck-"), stat.st_ino, stat.st_mtime_ns

    def _path(self, deck_id: str) -> Path:
        return self._folder / f"deck-{deck_id}.json"

    def _deleted(self) -> dict[int, Path]:
        found = self._folder.glob("*.deleted-*")
        return {int(path.suffix.removeprefix(".deleted-")): path for path in found}

    def _move(self, old: Path, new: Path) -> None:
        old.rename(new)
        self._run_blocking(partial(sync_folder, self._folder))

    def _load(self, deck_id: str) -> Deck | None:
        try:
            return read_or_set_aside(self._path(deck_id), partial(_decode, deck_id))
        except (NewerFormat, OSError) as error:
            log.warning("Skipped the deck %s. %s", deck_id, error)
            return None
