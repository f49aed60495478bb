"""The pause at the end of a card, in which the room sees how it came out."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from ..contract import Countdown, Easel, Json, Moment
from ..offers import Offer
from ..seating import PlayerId
from .cards import Card
from .state import Quelf, QuelfPhase, TurnOver

OUTCOME_SECONDS = 5


def conclude(
    game: Quelf,
    card: Card,
    verdict: str,
    moment: Moment,
    success: bool,
    won_final: bool = False,
    about: PlayerId | None = None,
) -> Quelf:
    moment.announce(
        "verdict", verdict, player=about or game.drawer, card=card.type, success=success
    )
    if success:
        game = game.credit(card.type, game.drawer)
    countdown = game.timer(moment, OUTCOME_SECONDS)
    return game.enter(Outcome(card, verdict, countdown, won_final))


@dataclass(frozen=True)
class Outcome(QuelfPhase):
    tag = "outcome"
    card: Card
    verdict: str
    countdown: Countdown
    won_final: bool

    def headline(self, game: Quelf) -> str:
        return self.verdict

    def awaited(self, game: Quelf) -> tuple[PlayerId, ...]:
        return ()

    def offers(self, game: Quelf, person: PlayerId) -> Iterator[Offer[Quelf]]:
        if person in game.seating.players:
            yield Offer("continue", "Carry on", partial(self.expire, game))

    def view(self, game: Quelf, viewer: PlayerId | None) -> Json:
        everything = self.card.face("answer", "extra_question", "extra_answer", "secret")
        return {"card": self.card.back() if self.card.classified else everything}

    def easel(self, game: Quelf) -> Easel | None:
        return game.easel(self.card)

    def clock(self) -> Countdown:
        return self.countdown

    def in_final(self) -> bool:
        return self.won_final

    def expire(self, game: Quelf, moment: Moment) -> Quelf:
        return game.enter(TurnOver(self.won_final))
