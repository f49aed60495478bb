"""Every stored file is one document, stamped with its format."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from tinydb import TinyDB

from .atomic import AtomicStorage

log = logging.getLogger(__name__)

FORMAT = 1

Content = TypeVar("Content")
RunBlocking = Callable[[Callable[[], None]], None]
"""Runs a write wherever a slow disk won't hold up the tables."""


class NewerFormat(Exception):
    def __init__(self, path: Path) -> None:
        super().__init__(f"A newer Hijinks wrote {path}. Upgrade to open it.")


def write(path: Path, content: object, private: bool = False) -> None:
    """A `private` file can be read only by the hub's user."""
    with TinyDB(path, replacing=True, private=private, storage=AtomicStorage) as database:
        database.insert({"format": FORMAT, "content": content})


def read(path: Path) -> Any:
    with TinyDB(path, storage=AtomicStorage) as database:
        (document,) = database.all()
    if document["format"] > FORMAT:
        raise NewerFormat(path)
    return document["content"]


def read_or_set_aside(path: Path, decode: Callable[[Any], Content]) -> Content | None:
    """None if it is missing, or damaged, when it is kept under another name."""
    try:
        return decode(read(path))
    except FileNotFoundError:
        return None
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        aside = path
        with suppress(OSError):
            aside = path.replace(path.with_suffix(".damaged"))
        log.warning("%s is damaged (%r), and is kept as %s.", path, error, aside.name)
        return None
