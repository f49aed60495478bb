"""What makes a valid Quelf card. The lengths are what the TV has room for."""

from collections.abc import Iterator
from typing import Any, get_args

from marshmallow import Schema, ValidationError, fields, validates_schema
from marshmallow.validate import Length, OneOf, Range

from hijinks.server.games.quelf.cards import CARD_TYPES, Card, Effect, Partner, Scope
from hijinks.server.games.quelf.evidence import TRIGGERS

_PERFORMANCES = {"stuntz", "showbiz"}
_ONLY_FOR = {
    **dict.fromkeys(("scope", "trigger"), frozenset({"roolz"})),
    **dict.fromkeys(("answer", "choices", "extra_question"), frozenset({"quizzle"})),
    **dict.fromkeys(("secret", "classified", "lasting", "partner"), frozenset(_PERFORMANCES)),
    **dict.fromkeys(("timed", "effect"), frozenset({"quizzle", *_PERFORMANCES})),
}
_NEEDS = {
    "extra_question": "extra_answer",
    "extra_answer": "extra_question",
    "secret": "timed",
    "seconds": "timed",
    "effect": "special_rule",
}
_EFFECT_NEEDS = {"partner_bonus": "partner", "partner_pays": "partner", "guesser_bonus": "secret"}


def _words(longest: int) -> fields.String:
    return fields.String(validate=Length(max=longest))


def _contradictions(row: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each column that doesn't fit the rest of its card, with the cause."""
    card_type = row["type"]
    if not row.get("text") and card_type != "scatterbrainz":
        yield "text", "is needed"
    if card_type == "quizzle" and not row.get("answer"):
        yield "answer", "is needed"
    if row.get("choices") and row.get("answer") not in row["choices"]:
        yield "answer", "must be one of the choices"
    for column, types in _ONLY_FOR.items():
        if row.get(column) and card_type not in types:
            yield column, f"is not for a {card_type} card"
    for column, needed in _NEEDS.items():
        if row.get(column) and not row.get(needed):
            yield column, f"needs {needed}"
    for effect, needed in _EFFECT_NEEDS.items():
        if effect in row.get("effect", ()) and not row.get(needed):
            yield "effect", f"{effect} needs {needed}"
    if row.get("lasting") and (row.get("timed") or row.get("partner")):
        yield "lasting", "can't be timed or have a partner"
    if row.get("lasting") and row.get("effect") and not row.get("classified"):
        yield "effect", "has no verdict to follow on a lasting card that isn't classified"


class QuelfCardSchema(Schema):
    type = fields.String(required=True, validate=OneOf(CARD_TYPES))
    text = _words(200)
    penalty = fields.Integer(validate=Range(1, 3))
    title = _words(28)
    scope = fields.String(validate=OneOf(get_args(Scope)))
    reminder = _words(30)
    trigger = fields.String(validate=OneOf(TRIGGERS))
    answer = _words(70)
    choices = fields.List(_words(36), validate=Length(2, 4))
    extra_question = _words(140)
    extra_answer = _words(70)
    secret = _words(60)
    timed = fields.Boolean()
    seconds = fields.Integer(validate=Range(5, 120))
    classified = fields.Boolean()
    lasting = fields.Boolean()
    partner = fields.String(validate=OneOf(get_args(Partner)))
    special_rule = _words(90)
    effect = fields.List(fields.String(validate=OneOf(get_args(Effect))))
    tags = fields.List(fields.String())

    @validates_schema
    def _hangs_together(self, row: dict[str, Any], **_: object) -> None:
        if problems := {column: [cause] for column, cause in _contradictions(row)}:
            raise ValidationError(problems)

    def card(self, card_id: str, row: dict[str, Any]) -> Card:
        """Raises `ValidationError`."""
        columns = self.load(row)
        lists = {name: tuple(value) for name, value in columns.items() if isinstance(value, list)}
        return Card(card_id, **columns | lists)
