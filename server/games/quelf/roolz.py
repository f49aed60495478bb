"""Roolz: coming into force, replacing one another, and being discarded."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from textwrap import shorten

from ..contract import Json, Moment
from ..offers import Offer
from ..seating import PlayerId
from .cards import Card
from .movement import send_back
from .state import Quelf, QuelfPhase, Rule, TurnOver


def with_rule(game: Quelf, card: Card, owner: PlayerId | None) -> Quelf:
    # A turn draws one rule at most, so its number makes an id that tells nothing of the card.
    return replace(game, rules=(*game.rules, Rule(f"r{game.turn.number}", card, owner)))


def without_rules(game: Quelf, gone: Callable[[Rule], bool]) -> Quelf:
    return replace(game, rules=tuple(rule for rule in game.rules if not gone(rule)))


@dataclass(frozen=True)
class NewRoolz(QuelfPhase):
    tag = "new_roolz"
    card: Card

    def headline(self, game: Quelf) -> str:
        whose = "everyone's" if self.card.scope == "global" else "your"
        return f"{game.name(game.drawer)}, read out {whose} new rule"

    def offers(self, game: Quelf, person: PlayerId) -> Iterator[Offer[Quelf]]:
        if person == game.drawer:
            yield Offer("got_it", "Got it", partial(self._bind, game))

    def view(self, game: Quelf, viewer: PlayerId | None) -> Json:
        return {"card": self.card.face()}

    def _bind(self, game: Quelf, moment: Moment) -> Quelf:
        card = self.card
        owner = None if card.scope == "global" else game.drawer
        game = without_rules(
            game,
            lambda old: (old.card.type, old.card.scope, old.owner) == ("roolz", card.scope, owner),
        )
        game = with_rule(game, card, owner)
        text = f"New rule for {game.name(owner) if owner else 'everyone'}: {card.name}"
        moment.announce("new_roolz", text, player=owner, rule=game.rules[-1].id)
        return game.enter(TurnOver())


def discard_offers(game: Quelf, person: PlayerId) -> Iterator[Offer[Quelf]]:
    def is_theirs(rule: Rule) -> bool:
        return rule.owner == person and rule.card.type == "roolz"

    def discard(moment: Moment) -> Quelf:
        text = f"{game.name(person)} threw away their Roolz."
        moment.announce("roolz_discarded", text, player=person)
        return send_back(without_rules(game, is_theirs), person, game.positions[person], moment)

    if any(is_theirs(rule) for rule in game.rules):
        yield Offer("discard_roolz", "Discard my Roolz and go to Start", discard, kind="anytime")


def _other_stunts(game: Quelf, rule: Rule) -> list[Rule]:
    return [other for other in game.rules if other.card.lasting and other.id != rule.id]


def is_performing(game: Quelf, player: PlayerId, rule: Rule) -> bool:
    """Whether a card other than this rule is telling the player what to do."""
    stunts = _other_stunts(game, rule)
    return player in game.phase.performers(game) or any(stunt.owner == player for stunt in stunts)


def let_off(game: Quelf, rule: Rule) -> list[PlayerId]:
    """Who may break this rule until their stunt ends."""
    on_stage = game.phase.performers(game) if game.phase.suspends(rule) else ()
    stunts = _other_stunts(game, rule)
    excused = {*on_stage, *(stunt.owner for stunt in stunts if stunt.card.clashes_with(rule.card))}
    return [player for player in game.seating.players if player in excused and rule.binds(player)]


def rule_view(game: Quelf, rule: Rule, viewer: PlayerId | None) -> Json:
    card = rule.card
    readable = not card.classified or viewer == rule.owner
    gist = card.reminder or shorten(card.name, 40, placeholder="\u2026")
    return {
        "id": rule.id,
        "scope": card.scope,
        "owner": rule.owner,
        "title": card.name if readable else "Classified",
        "text": card.text if readable else "A classified card",
        "reminder": gist if readable else "Up to something",
        "penalty": card.penalty,
        "classified": card.classified,
        "suspended_for": let_off(game, rule) if readable else [],
    }
