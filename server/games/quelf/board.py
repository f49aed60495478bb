"""Laying out the board."""

from ..contract import chance
from .cards import CARD_TYPES

LENGTHS = {"short": 2 / 3, "standard": 1.0, "long": 1.5}

_MINUTES_PER_TURN = 1.4


def coloured_spaces(length: str, players: int) -> int:
    return round((30 if players <= 4 else 24) * LENGTHS[length])


def lay_board(length: str, players: int, seed: int) -> tuple[str, ...]:
    """Runs of all five types, each run shuffled, with no two alike in a row."""
    count = coloured_spaces(length, players)
    luck = chance(seed, "board")
    spaces: list[str] = ["start"]
    while len(spaces) <= count:
        run = luck.sample(CARD_TYPES, len(CARD_TYPES))
        spaces += reversed(run) if run[0] == spaces[-1] else run
    return (*spaces[: count + 1], "finish")


def estimate_minutes(length: str, players: int) -> int:
    # Fitted to bots that pass 7 cards in 10. The more players, the luckier the winner has been.
    winners_spaces_per_turn = 2.45 + 0.15 * players
    turns = players * coloured_spaces(length, players) / winners_spaces_per_turn
    return 5 * round(turns * _MINUTES_PER_TURN / 5)
