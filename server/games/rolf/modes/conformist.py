"""Conformist: write three words, and score for each player who thought alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ...contract import Json, Moment
from ...offers import Field, Offer
from ...seating import PlayerId
from ...words import same_answer
from ..answers import Answer, legality
from ..cards import Prompt
from ..judging import answer_choices, overrule_offers
from ..prompting import announce_backs, offer_phrases
from ..scoring import score
from ..state import Mode, Rolf, RolfPhase
from ..writing import WRITING_SECONDS, Composing

# Short enough that the TV has room for 36.
WORD_LENGTH = 24


@dataclass(frozen=True)
class Conformist(Mode):
    tag = "rolf-conformist"
    title = "Conformist"
    max_players = 12
    role = "reader"

    @staticmethod
    def round_seconds(players: int) -> int:
        return 100 + 3 * players

    def deal(self, game: Rolf, moment: Moment) -> Rolf:
        return offer_phrases(game, moment)

    def reveal(self, game: Rolf, prompt: Prompt, moment: Moment) -> Rolf:
        announce_backs(game, prompt, moment)
        countdown = game.timer(moment, WRITING_SECONDS, game.seating.players)
        return game.enter(WritingThree(prompt, game.seating.players, countdown))

    def points(self, answers: Sequence[Answer]) -> list[int]:
        """One for a legal word, and one for each other player who has it. It counts only once."""
        held = [(answer.id, answer.player) for answer in answers]
        return [
            sum(word == answer.id for word, _ in set(held))
            if answer.verdict == "valid" and held[at] not in held[:at]
            else 0
            for at, answer in enumerate(answers)
        ]


@dataclass(frozen=True)
class WritingThree(Composing):
    tag = "write_words"
    needs_judge = False

    def headline(self, game: Rolf) -> str:
        return "Write three words that the others will write too"

    def blanks(self, game: Rolf) -> tuple[Field, ...]:
        return tuple(
            Field(f"word{n}", "text", f"Word {n}", required=n == 1, max_length=WORD_LENGTH)
            for n in (1, 2, 3)
        )

    def expire(self, game: Rolf, moment: Moment) -> Rolf:
        answers: list[Answer] = []
        for at, (player, text) in enumerate(self.entries(), 1):
            alike = (each for each in answers if same_answer(game.label(each), text))
            first = next(alike, Answer(f"w{at}", player, text, legality(text, self.prompt)))
            answers.append(replace(first, player=player, text=text))
        return game.with_answers(answers).enter(Review(self.prompt))


@dataclass(frozen=True)
class Review(RolfPhase):
    """Answers that count as one word share an id, and the host may correct which do."""

    tag = "review"
    needs_judge = False
    prompt: Prompt

    def headline(self, game: Rolf) -> str:
        return f"{game.name(game.judge)}, score them when everyone has looked"

    def awaited(self, game: Rolf) -> tuple[PlayerId, ...]:
        return (game.judge,)

    def offers(self, game: Rolf, player: PlayerId) -> Iterator[Offer[Rolf]]:
        yield Offer("continue", "Score them", partial(self.expire, game))

    def host_offers(self, game: Rolf) -> Iterator[Offer[Rolf]]:
        yield from overrule_offers(game)
        if len(words := answer_choices(game, game.answers)) > 1:
            fields = (
                Field("answer", "choice", "Which word?", choices=words),
                Field("same_as", "choice", "It is the same as", choices=words),
            )
            yield Offer("match", "Count two as one", partial(_match, game), fields, "anytime")
        mixed = [each for each in game.answers if len(_spellings(game, each.id)) > 1]
        if mixed:
            which = Field("answer", "choice", "Which word?", choices=answer_choices(game, mixed))
            separate = partial(self._separate, game)
            yield Offer("separate", "Count them apart", separate, (which,), "anytime")

    def view(self, game: Rolf, viewer: PlayerId | None) -> Json:
        return game.round_view(self.prompt)

    def expire(self, game: Rolf, moment: Moment) -> Rolf:
        return score(game, self.prompt, moment)

    def _separate(self, game: Rolf, moment: Moment, answer: str) -> Rolf:
        spellings = _spellings(game, answer)

        def apart(each: Answer) -> Answer:
            text = game.label(each)
            own_id = f"{answer}.{spellings.index(text.casefold()) + 1}"
            return Answer(own_id, each.player, text, legality(text, self.prompt))

        word = next(each.text for each in game.answers if each.id == answer)
        text = f"The spellings of \u201c{word}\u201d are counted apart."
        moment.announce("separated", text, answer=answer)
        return game.with_answers(
            apart(each) if each.id == answer else each for each in game.answers
        )


def _spellings(game: Rolf, word_id: str) -> list[str]:
    return sorted({game.label(each).casefold() for each in game.answers if each.id == word_id})


def _match(game: Rolf, moment: Moment, answer: str, same_as: str) -> Rolf:
    word, kept = (next(each for each in game.answers if each.id == id) for id in (answer, same_as))
    text = f"\u201c{word.text}\u201d counts as \u201c{kept.text}\u201d."
    moment.announce("matched", text, answer=answer, same_as=same_as)
    return game.with_answers(
        replace(kept, player=each.player, text=each.text) if each.id == answer else each
        for each in game.answers
    )
