"""The game's time. It counts monotonic seconds, stops on pause, and is set back by undo."""

from dataclasses import dataclass

from .record import Record


def _ms(seconds: float) -> int:
    # Each reading is rounded, not their difference, so a deadline never drifts between views.
    return round(seconds * 1000)


@dataclass(frozen=True)
class Clock:
    record: Record
    read_at: float
    """The hub's seconds when the table's clock read `record.clock_ms`."""

    def table_ms(self, seconds: float) -> int:
        elapsed = 0 if self.record.pause_reason else _ms(seconds) - _ms(self.read_at)
        return self.record.clock_ms + elapsed

    def game_ms(self, seconds: float) -> int:
        return self.table_ms(seconds) - self.record.rewound_ms

    def seconds_at(self, game_ms: int) -> float | None:
        """The hub's seconds at which the game reaches this time; never, while paused."""
        if self.record.pause_reason:
            return None
        return (_ms(self.read_at) + game_ms - self.game_ms(self.read_at)) / 1000
