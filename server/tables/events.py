"""A table's events: numbered without gaps, with only the newest kept in the record."""

from collections.abc import Iterable

from ..games.contract import Announcement
from .record import Event, Record

PAGE_SIZE = 50
RECENT = 8


def extended(record: Record, news: Iterable[Announcement]) -> tuple[Event, ...]:
    """Add the news. The oldest events drop out a whole page at a time, for the store to file."""
    events, next_seq = record.events, record.last_seq + 1
    kept = events[PAGE_SIZE:] if len(events) >= PAGE_SIZE + RECENT else events
    added = (Event(seq, new.type, new.text, new.data) for seq, new in enumerate(news, next_seq))
    return (*kept, *added)


def page_of(seq: int) -> int:
    return (seq - 1) // PAGE_SIZE
