"""The deck routes. Anything that shows a card or changes a deck needs the hub's PIN."""

import io
from functools import wraps
from typing import Any

from flask import Response, current_app, jsonify, request, send_file

from hijinks.decks.deck import SCHEMAS, Deck, cards_from, numbered
from hijinks.decks.files.exporting import MEDIA_TYPES, export_deck, template
from hijinks.decks.files.importing import MAX_FILE_BYTES, import_deck
from hijinks.decks.library import Library
from hijinks.server.games.contract import Json
from hijinks.server.games.refusals import BadInput
from hijinks.server.tables.views import deck_view

from . import deck_schemas as schemas
from .routing import Route, Routes

routes = Routes("decks", "Decks, and a household's own cards")

# Room for a form's own headers, beside a file at the limit.
_FORM_BYTES = 4096


def _library() -> Library:
    library: Library = current_app.extensions["library"]
    return library


def _guarded(route: Route) -> Any:
    """Only the owner can send a big body."""

    @wraps(route)
    def roomy(**arguments: object) -> Any:
        request.max_content_length = MAX_FILE_BYTES + _FORM_BYTES
        return route(**arguments)

    return routes.needs_pin(roomy)


def _whole(deck: Deck) -> Json:
    return deck_view(deck) | {"revision": deck.revision, "rows": deck.rows}


def _download(deck: Deck, file_format: str) -> Response:
    name = "".join(" " if char in '\\/:*?"<>|' else char for char in deck.title)
    data = io.BytesIO(export_deck(deck, file_format))
    return send_file(data, MEDIA_TYPES[file_format], True, f"{name}.{file_format}")


@routes.get("/decks")
@routes.response(200, schemas.Decks)
def list_decks() -> Response:
    """The decks, with a count of their cards"""
    return jsonify(decks=[deck_view(deck) for deck in _library().decks()])


@routes.get("/card-columns")
@routes.response(200, schemas.Columns)
def card_columns() -> Response:
    """The columns of each game's cards, for drawing a form"""
    return jsonify({game: schema.columns() for game, schema in SCHEMAS.items()})


@routes.get("/deck-template")
@routes.arguments(schemas.TemplateQuerySchema, location="query")
@routes.doc(responses={"200": schemas.DOWNLOAD})
def deck_template(query: Json) -> Response:
    """A spreadsheet to fill in, with a few cards to type over"""
    return _download(template(query["game"]), query["format"])


@routes.get("/pin")
@routes.needs_pin
@routes.response(204)
def check_pin() -> None:
    """Whether the PIN sent is the hub's"""


@routes.post("/decks")
@_guarded
@routes.refuses(409, 503)
@routes.arguments(schemas.NewDeckSchema)
@routes.response(201, schemas.WholeDeck)
def make_deck(body: Json) -> Json:
    """Make a house deck. To copy one, send its rows"""
    cards = cards_from(body["game"], numbered(body["rows"]))
    return _whole(_library().add(body["title"], body["game"], cards))


@routes.post("/deck-imports")
@_guarded
@routes.refuses(409, 503)
@routes.doc(requestBody=schemas.UPLOAD)
@routes.arguments(schemas.ImportQuerySchema, location="query")
@routes.response(201, schemas.ImportedDeck)
def import_file(query: Json) -> Json:
    """Make a house deck from a CSV, xlsx or JSON file: the body, or a form's `file`"""
    if request.mimetype != "multipart/form-data":
        new = import_deck(request.get_data(), query["name"])
    elif file := request.files.get("file"):
        new = import_deck(file.read(), query["name"] or file.filename or "")
    else:
        raise BadInput("The form needs a part called file.")
    deck = _library().add(new.title, new.game, new.cards)
    return deck_view(deck) | {"ignored_columns": new.ignored}


@routes.get("/decks/<deck_id>")
@_guarded
@routes.response(200, schemas.WholeDeck)
def read_deck(deck_id: str) -> Json:
    """A deck, with its cards"""
    return _whole(_library().deck(deck_id))


@routes.put("/decks/<deck_id>")
@_guarded
@routes.refuses(409, 503)
@routes.arguments(schemas.DeckChangeSchema)
@routes.response(200, schemas.WholeDeck)
def change_deck(body: Json, deck_id: str) -> Json:
    """Replace a house deck's title and cards"""
    cards = cards_from(_library().deck(deck_id).game, numbered(body["rows"]))
    return _whole(_library().change(deck_id, body["title"], cards, body["revision"]))


@routes.delete("/decks/<deck_id>")
@_guarded
@routes.refuses(409, 503)
@routes.response(204)
def delete_deck(deck_id: str) -> None:
    """Delete a house deck"""
    _library().delete(deck_id)


@routes.post("/decks/<deck_id>/restore")
@_guarded
@routes.refuses(409, 503)
@routes.response(200, schemas.Deck)
def restore_deck(deck_id: str) -> Json:
    """Undo a deletion"""
    return deck_view(_library().restore(deck_id))


@routes.get("/decks/<deck_id>/export")
@_guarded
@routes.arguments(schemas.ExportQuerySchema, location="query")
@routes.doc(responses={"200": schemas.DOWNLOAD})
def export_file(query: Json, deck_id: str) -> Response:
    """A deck as a file"""
    return _download(_library().deck(deck_id), query["format"])
