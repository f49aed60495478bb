"""The page routes. A page is the same for every table: its script reads the code from the URL."""

import re
from pathlib import Path

from flask import Blueprint, Flask, Response, request, send_from_directory

_BUILT = Path(__file__).parent / "static"

pages = Blueprint("pages", __name__, static_folder=_BUILT, static_url_path="/static")


@pages.get("/")
@pages.get("/tv/<code>")
def tv(code: str | None = None) -> Response:
    return send_from_directory(_BUILT, "tv.html")


@pages.get("/join")
@pages.get("/join/")
@pages.get("/join/<code>")
def phone(code: str | None = None) -> Response:
    return send_from_directory(_BUILT, "phone.html")


@pages.get("/decks")
def decks() -> Response:
    return send_from_directory(_BUILT, "decks.html")


@pages.get("/api/docs")
def reference() -> Response:
    return send_from_directory(_BUILT, "reference.html")


@pages.after_request
def _confine(response: Response) -> Response:
    # Safari before 15.4 doesn't count a WebSocket to the page's own host as 'self'.
    host = re.sub(r"[^\w.:\[\]-]", "", request.host)
    response.headers["Content-Security-Policy"] = (
        f"default-src 'self'; connect-src 'self' ws://{host} wss://{host}; "
        # A phone makes its recap's picture itself, and stays awake by playing a tiny video.
        "img-src 'self' blob: data:; media-src 'self' blob: data:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def add_pages(app: Flask) -> None:
    app.register_blueprint(pages)
