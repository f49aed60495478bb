"""Moving movers, and the special rules that do so. None of this draws a card."""

from dataclasses import replace

from ..contract import Moment
from ..seating import PlayerId
from .cards import Card
from .evidence import set_off
from .state import Quelf, TurnOver


def move(game: Quelf, player: PlayerId, steps: int, moment: Moment) -> Quelf:
    """Nobody goes back past Start, or on past the finish."""
    origin = game.positions[player]
    space = min(max(origin + steps, 0), game.finish)
    if space == origin:
        return game
    way = "forward" if space > origin else "back"
    text = f"{game.name(player)} went {way} {abs(space - origin)}"
    moment.announce("moved", f"{text}.", player=player, origin=origin, space=space)
    game = replace(game, positions={**game.positions, player: space})
    return set_off(game, {"back"}, text, moment) if space < origin else game


def send_back(game: Quelf, player: PlayerId, spaces: int, moment: Moment) -> Quelf:
    """A move back from outside the card in play. It voids the player's final, even a won one."""
    game = move(game, player, -spaces, moment)
    if player == game.drawer and game.phase.in_final():
        moment.announce("final_void", f"{game.name(player)}'s final is void.", player=player)
        return game.enter(TurnOver())
    return game


def reward(
    game: Quelf,
    card: Card,
    moment: Moment,
    partner: PlayerId | None = None,
    guesser: PlayerId | None = None,
) -> Quelf:
    """Carry out a card's special rule after the drawer succeeds."""
    if "swap_leader" in card.effect:
        leader = game.neighbour("leader")
        gap = max(game.positions[leader] - game.positions[game.drawer], 0)
        game = move(move(game, game.drawer, gap, moment), leader, -gap, moment)
    earners = {"bonus": game.drawer, "partner_bonus": partner, "guesser_bonus": guesser}
    for effect in card.effect:
        if earner := earners.get(effect):
            game = move(game, earner, 1, moment)
    return game


def penalise(game: Quelf, card: Card, moment: Moment, partner: PlayerId | None = None) -> Quelf:
    """Charge a card's penalty after the drawer fails."""
    game = move(game, game.drawer, -card.penalty, moment)
    if partner and "partner_pays" in card.effect:
        game = move(game, partner, -card.penalty, moment)
    return game
