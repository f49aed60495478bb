"""The decks that the hub can deal from."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from hijinks.server.games.quelf.cards import CARD_TYPES, Card

from .quelf_schema import QuelfCardSchema

_BUILT_IN = Path(__file__).parent / "builtin"


@dataclass(frozen=True)
class Deck:
    id: str
    title: str
    game: str
    cards: tuple[Card, ...]


def _card_id(row: object) -> str:
    """From the content, so that adding a card to a deck renames no other."""
    return hashlib.sha256(json.dumps(row, sort_keys=True).encode()).hexdigest()[:12]


@cache
def built_in_decks() -> tuple[Deck, ...]:
    schema = QuelfCardSchema()
    cards = tuple(
        schema.card(_card_id(row), row)
        for card_type in CARD_TYPES
        for row in json.loads((_BUILT_IN / "quelf" / f"{card_type}.json").read_bytes())["cards"]
    )
    return (Deck("quelf", "Quelf", "quelf", cards),)
