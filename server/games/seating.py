"""Who is in a game, and who sits next to whom."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from .offers import Choice

PlayerId = str

NAME_LENGTH = 20


def listed(names: Iterable[str], joiner: str = "and") -> str:
    """Names as a sentence has them: "Ana, Ben and Cy"."""
    *others, last = names
    return f"{', '.join(others)} {joiner} {last}" if others else last


@dataclass(frozen=True)
class Seating:
    """`players` runs clockwise: the next entry sits on a player's left."""

    players: tuple[PlayerId, ...]
    audience: tuple[PlayerId, ...]
    names: Mapping[PlayerId, str]
    avoids: Mapping[PlayerId, tuple[str, ...]] = field(default_factory=dict)
    """The tags that players have ruled out for themselves. It is in nobody else's view."""
    shares_with: Mapping[PlayerId, PlayerId] = field(default_factory=dict)
    """All but one of those on a shared phone, each with that one."""
    unhurried: tuple[PlayerId, ...] = ()

    @property
    def everyone(self) -> tuple[PlayerId, ...]:
        return self.players + self.audience

    def clockwise_from(self, player: PlayerId) -> tuple[PlayerId, ...]:
        seat = self.players.index(player)
        return self.players[seat:] + self.players[:seat]

    def left_of(self, player: PlayerId) -> PlayerId:
        return self.players[(self.players.index(player) + 1) % len(self.players)]

    def right_of(self, player: PlayerId) -> PlayerId:
        return self.players[self.players.index(player) - 1]

    def successor(self, player: PlayerId, before: "Seating") -> PlayerId:
        """The player if still seated, or else whoever now comes first from their old seat."""
        staying = (other for other in before.clockwise_from(player) if other in self.players)
        return next(staying, self.players[0])

    def avoided_by(self, people: Iterable[PlayerId]) -> set[str]:
        return {tag for person in people for tag in self.avoids.get(person, ())}

    def patience(self, people: Collection[PlayerId]) -> int:
        """A multiple of the usual time: to queue for one phone, or because one has asked."""
        queues = Counter(self.shares_with.get(each, each) for each in people)
        return max(queues.values(), default=1) * (2 if set(people) & set(self.unhurried) else 1)

    def choices(self, people: Iterable[PlayerId]) -> tuple[Choice, ...]:
        return tuple([self._choices[person] for person in people])

    @cached_property
    def _choices(self) -> Mapping[PlayerId, Choice]:
        return {person: Choice(person, name) for person, name in self.names.items()}

    def listed(self, people: Iterable[PlayerId]) -> str:
        return listed(self.names[person] for person in people)
