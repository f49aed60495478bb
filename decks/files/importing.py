"""A file's bytes to cards."""

import math
import re
from dataclasses import dataclass
from pathlib import PureWindowsPath
from typing import Any

from hijinks.server.games.contract import TITLE_LENGTH
from hijinks.server.games.refusals import TooBig

from ..deck import BadDeck, Problem, cards_from
from .csv_file import read_csv
from .grid import Found
from .json_file import read_json
from .xlsx_file import read_xlsx

MAX_FILE_BYTES = 8 * 2**20

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[{\[\]])')


@dataclass(frozen=True)
class Imported:
    title: str
    game: str
    cards: tuple[Any, ...]
    ignored: list[str]


def _text(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # What spreadsheets save. With every encoding to choose from, a short file is often misjudged.
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf)
    # Nearly anything reads as the Windows encoding, so it comes last.
    match = min(matches, key=lambda each: each.encoding == "cp1252", default=None)
    if match is None:
        cause = "This isn't text that the hub can read. Save it as CSV (UTF-8), or as .xlsx"
        raise BadDeck([Problem(None, None, cause)])
    return str(match)


def _read(data: bytes, suffix: str) -> Found:
    if data.startswith((_ZIP, _OLD_EXCEL)):
        return read_xlsx(data)
    text = _text(data)
    return read_json(text) if suffix == ".json" or _JSON.match(text) else read_csv(text)


def import_deck(data: bytes, file_name: str) -> Imported:
    """Raises `BadDeck` or `TooBig`."""
    if len(data) > MAX_FILE_BYTES:
        raise TooBig(f"A deck's file may be at most {MAX_FILE_BYTES // 2**20} MB.")
    path = PureWindowsPath(file_name)
    found = _read(data, path.suffix.lower())
    if not found.rows:
        raise BadDeck([Problem(None, None, "There are no cards in this file")])
    title = found.title or path.stem
    title = " ".join("".join(filter(str.isprintable, title)).split())[:TITLE_LENGTH].strip()
    cards = cards_from(found.game, found.rows)
    return Imported(title or "Imported deck", found.game, cards, list(dict.fromkeys(found.ignored)))
