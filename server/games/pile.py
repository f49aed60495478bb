"""A face-down pile. It stores two numbers, not its cards, so a big deck makes no big save."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from .contract import chance

Card = TypeVar("Card")


@dataclass(frozen=True)
class Pile:
    name: str
    shuffles: int = 0
    drawn: int = 0

    def draw(
        self, cards: Sequence[Card], seed: int, wanted: Callable[[Card], bool]
    ) -> tuple[Card, "Pile"]:
        """The next wanted card, reshuffling at the bottom. If none is wanted, any will do."""
        anything_goes = not any(wanted(card) for card in cards)
        order = chance(seed, "pile", self.name, self.shuffles).sample(cards, len(cards))
        for drawn, card in enumerate(order[self.drawn :], self.drawn + 1):
            if anything_goes or wanted(card):
                return card, Pile(self.name, self.shuffles, drawn)
        return Pile(self.name, self.shuffles + 1).draw(cards, seed, wanted)
