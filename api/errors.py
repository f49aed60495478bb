"""Every error as JSON with a `message` that names the cause."""

from flask import Flask, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from hijinks.decks.library import NoSuchDeck
from hijinks.server.games.refusals import BadInput, NotNow, Refusal, TooBig
from hijinks.server.tables import refusals
from hijinks.server.webhooks.registry import NoSuchWebhook

_STATUS: dict[type[Refusal], int] = {
    refusals.UnknownToken: 401,
    refusals.PinNeeded: 401,
    refusals.HostOnly: 403,
    refusals.NotYourSeat: 403,
    refusals.WrongPin: 403,
    refusals.NoSuchTable: 404,
    NoSuchDeck: 404,
    NoSuchWebhook: 404,
    NotNow: 409,
    TooBig: 413,
    BadInput: 422,
    refusals.TooFast: 429,
    refusals.SaveFailed: 503,
}


def status_of(refusal: Refusal) -> int:
    return next(status for kind, status in _STATUS.items() if isinstance(refusal, kind))


def _refused(refusal: Refusal) -> ResponseReturnValue:
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(refusal, refusals.UnknownToken) else {}
    if isinstance(refusal, refusals.TooFast):
        headers["Retry-After"] = str(refusal.retry_after)
    return {"message": str(refusal), **refusal.details()}, status_of(refusal), headers


def _http_error(error: HTTPException) -> ResponseReturnValue:
    message = error.description
    if isinstance(error, RequestEntityTooLarge):
        message = f"The body is over the limit of {request.max_content_length} bytes."
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    return {"message": message}, error.code or 500, headers


def add_error_handlers(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _http_error)
