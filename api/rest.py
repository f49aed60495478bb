"""The REST routes. Each reads a request, calls one method of the hub or a table, and replies."""

from importlib.metadata import version

from flask import Flask, Response, current_app, jsonify
from flask_smorest import Api, Blueprint

from hijinks.server.games.contract import Json
from hijinks.server.tables.hub import Hub
from hijinks.server.tables.views import rules_view

from . import replies, schemas
from .errors import add_error_handlers
from .qr import qr_svg
from .reading import Parser, bearer_token

PREFIX = "/api/v1"

_TOKEN_NEEDED: list[Json] = [{"token": []}]
_TOKEN_OPTIONAL = [*_TOKEN_NEEDED, {}]


class _Routes(Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()


class _Api(Api):  # type: ignore[misc]
    ERROR_SCHEMA = replies.ErrorSchema


routes = _Routes("api", __name__, url_prefix=PREFIX, description="Tables and the games on them")


def _hub() -> Hub:
    hub: Hub = current_app.extensions["hijinks"]
    return hub


@routes.get("/health")
@routes.response(200, replies.HealthSchema)
def health() -> Response:
    """Whether the hub is up"""
    return jsonify(status="ok", version=current_app.config["API_VERSION"])


@routes.get("/games")
@routes.response(200, replies.GamesSchema)
def games() -> Response:
    """The games, with their options"""
    services = _hub().services
    return jsonify(games=[rules_view(rules, services) for rules in services.games.values()])


@routes.get("/decks")
@routes.response(200, replies.DecksSchema)
def decks() -> Response:
    """The decks, with a count of their cards"""
    return jsonify(
        decks=[
            {"id": deck.id, "title": deck.title, "game": deck.game, "cards": len(deck.cards)}
            for deck in _hub().services.decks()
        ]
    )


@routes.post("/tables")
@routes.arguments(schemas.NewTableSchema, required=False)
@routes.response(201, replies.CreatedTableSchema)
def create_table(_body: Json) -> Json:
    """Make a table. The token has the host's powers and no seat"""
    table, token = _hub().create()
    code = table.record.code
    return {"code": code, "token": token, "join_url": _hub().services.address().join_url(code)}


@routes.get("/tables/current")
@routes.response(200, replies.ViewSchema)
def current_table() -> Response:
    """The TV's view of the table that the TV shows, made on demand"""
    return jsonify(_hub().current().view(None))


@routes.get("/tables/<code>")
@routes.doc(security=_TOKEN_OPTIONAL)
@routes.arguments(schemas.ViewQuerySchema, location="query")
@routes.response(200, replies.ViewSchema)
def view(query: Json, code: str) -> Response:
    """A player's view with a token, and the TV's without"""
    wait = min(query["wait"], schemas.MAX_WAIT_SECONDS)
    return jsonify(_hub().table(code).view(bearer_token(), query.get("after"), wait))


@routes.post("/tables/<code>/players")
@routes.arguments(schemas.JoinSchema)
@routes.response(201, replies.JoinedSchema)
def join(body: Json, code: str) -> Json:
    """Take a seat, or a place in the audience"""
    return _hub().table(code).join(body["name"])


@routes.post("/tables/<code>/actions")
@routes.doc(security=_TOKEN_NEEDED)
@routes.arguments(schemas.ActionSchema)
@routes.response(200, replies.ViewSchema)
def act(action: Json, code: str) -> Response:
    """Take an offer. The reply is the actor's new view, once the action is stored"""
    return jsonify(_hub().table(code).act(bearer_token(), **action))


@routes.get("/tables/<code>/events")
@routes.doc(security=_TOKEN_OPTIONAL)
@routes.arguments(schemas.EventsQuerySchema, location="query")
@routes.response(200, replies.EventsSchema)
def events(query: Json, code: str) -> Response:
    """The next events, oldest first. Ask again from the last `seq` until none come"""
    return jsonify(events=_hub().table(code).events(bearer_token(), query["after"]))


@routes.get("/tables/<code>/qr.svg")
@routes.response(200, {"type": "string"}, content_type="image/svg+xml")
def qr_code(code: str) -> Response:
    """The QR code of the table's `join_url`"""
    join_url = _hub().services.address().join_url(_hub().table(code).record.code)
    return Response(qr_svg(join_url), mimetype="image/svg+xml")


@routes.after_request
def _never_cached(response: Response) -> Response:
    response.cache_control.no_store = True
    return response


def add_rest_api(app: Flask, hub: Hub) -> None:
    app.extensions["hijinks"] = hub
    app.config.update(
        MAX_CONTENT_LENGTH=schemas.MAX_BODY_BYTES,
        API_TITLE="Hijinks",
        API_VERSION=version("hijinks"),
        OPENAPI_VERSION="3.1.0",
        OPENAPI_URL_PREFIX=PREFIX,
    )
    api = _Api(app)
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    api.register_blueprint(routes)
    add_error_handlers(app)
