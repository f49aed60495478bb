"""Records and games to JSON and back, from their type hints."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn
from cattrs.preconf.json import make_converter

from ..games.contract import Json, Rules, Tagged, kinds_of
from ..tables.record import Event, Match, Record, Sketch

_converter = make_converter()


def _is_tagged(hint: object) -> bool:
    return isinstance(hint, type) and issubclass(hint, Tagged)


def _tagged_encoder(base: type[Tagged]) -> Callable[[Tagged], Json]:
    encoders = {child.tag: make_dict_unstructure_fn(child, _converter) for child in kinds_of(base)}
    return lambda value: {"tag": value.tag, **encoders[value.tag](value)}


def _tagged_decoder(base: type[Tagged]) -> Callable[[Json, Any], Tagged]:
    decoders = {child.tag: make_dict_structure_fn(child, _converter) for child in kinds_of(base)}
    return lambda stored, hint: decoders[stored["tag"]](stored, hint)


_converter.register_unstructure_hook_factory(_is_tagged, _tagged_encoder)
_converter.register_structure_hook_factory(_is_tagged, _tagged_decoder)
# A match is coded by hand: its rules are named, its cards and sketches have their own files, and
# its undo checkpoints are left out, because they would multiply the cost of every save.
_converter.register_unstructure_hook(
    Match,
    lambda match: {
        "game": match.rules.id,
        "number": match.number,
        "id": match.id,
        "seeded": match.seeded,
        "state": _converter.unstructure(match.state),
    },
)
_converter.register_structure_hook(Match, lambda _stored, _type: None)


def encode(value: object) -> Any:
    return _converter.unstructure(value)


def decode_record(
    stored: Json, games: Mapping[str, Rules[Any]], cards_of: Callable[[int], Sequence[Json]]
) -> Record:
    record = _converter.structure(stored, Record)
    if not (match := stored["match"]):
        return record
    rules, number = games[match["game"]], match["number"]
    cards = tuple(_converter.structure(card, rules.card_type) for card in cards_of(number))
    state = _converter.structure(match["state"], rules.state_type)
    return replace(
        record,
        match=Match(
            rules, number, cards, state, seeded=match.get("seeded", False), id=match.get("id", "")
        ),
    )


def decode_events(stored: Sequence[Json]) -> list[Event]:
    return _converter.structure(stored, list[Event])


def decode_sketches(stored: Sequence[Json]) -> tuple[Sketch, ...]:
    return _converter.structure(stored, tuple[Sketch, ...])
