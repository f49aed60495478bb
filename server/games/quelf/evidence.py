"""Roolz that a roll or a move back sets off. The hub never prompts; it only remembers."""

from collections.abc import Collection
from dataclasses import replace

from ..contract import Moment
from .state import Quelf, Rule, Sighting

TRIGGERS = ("roll", *(f"roll-{pips}" for pips in range(1, 7)), "back")


def set_off(game: Quelf, triggers: Collection[str], text: str, moment: Moment) -> Quelf:
    sighting = Sighting(text, moment.now_ms)
    rules = tuple(
        replace(rule, last_set_off=sighting) if rule.card.trigger in triggers else rule
        for rule in game.rules
    )
    return replace(game, rules=rules)


def evidence_for(rule: Rule, moment: Moment) -> str | None:
    if not rule.card.trigger:
        return None
    if rule.last_set_off is None:
        return "Nothing has set this rule off yet."
    seconds = (moment.now_ms - rule.last_set_off.at_ms) // 1000
    when = "just" if seconds < 2 else f"{seconds} seconds"
    return f"{rule.last_set_off.text}, {when} before the catch."
