"""Every error as JSON with a `message` that names the cause."""

from flask import Flask
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from hijinks.server.games.refusals import BadInput, NotNow, Refusal
from hijinks.server.tables.refusals import HostOnly, NoSuchTable, SaveFailed, UnknownToken

from .schemas import MAX_BODY_BYTES

_STATUS: dict[type[Refusal], int] = {
    UnknownToken: 401,
    HostOnly: 403,
    NoSuchTable: 404,
    NotNow: 409,
    BadInput: 422,
    SaveFailed: 503,
}


def status_of(refusal: Refusal) -> int:
    return _STATUS[type(refusal)]


def _refused(refusal: Refusal) -> ResponseReturnValue:
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(refusal, UnknownToken) else {}
    return {"message": str(refusal)}, status_of(refusal), headers


def _http_error(error: HTTPException) -> ResponseReturnValue:
    message = error.description
    if isinstance(error, RequestEntityTooLarge):
        message = f"The body is over the limit of {MAX_BODY_BYTES} bytes."
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    return {"message": message}, error.code or 500, headers


def add_error_handlers(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _http_error)
