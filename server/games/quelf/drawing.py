"""Taking a card from its pile."""

from dataclasses import replace

from ..contract import Moment
from .cards import Card
from .state import Quelf


def draw(game: Quelf, card_type: str, moment: Moment, printed: bool = False) -> tuple[Quelf, Card]:
    """The next card that isn't in force. `printed` passes over a blank category."""
    in_force = {rule.card.id for rule in game.rules}
    cards: list[Card] = [card for card in moment.cards if card.type == card_type]
    card, pile = game.piles[card_type].draw(
        cards, game.seed, lambda card: card.id not in in_force and bool(card.text or not printed)
    )
    roles = ("player", "left", "right", "leader")
    card = card.naming({role: game.name(game.neighbour(role)) for role in roles})
    return replace(game, piles={**game.piles, card_type: pile}), card
