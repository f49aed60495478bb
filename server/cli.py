"""The `hijinks` command."""

from pathlib import Path
from urllib.parse import urlsplit

import click
from gevent import monkey
from platformdirs import user_data_path

from .settings import DEFAULT_PORT, EVERY_INTERFACE, Settings


def _origin(text: str) -> str:
    """A web address as a browser would name it in `Origin`."""
    parts = urlsplit(text.lower().rstrip("/"))
    usual_port = {"http": 80, "https": 443}.get(parts.scheme)
    if not usual_port or not parts.hostname or parts.path or parts.query or parts.fragment:
        raise ValueError(f"{text} is not an address like http://192.168.1.20:4545, with no path.")
    host = parts.netloc.rpartition(":")[0] if parts.port == usual_port else parts.netloc
    return f"{parts.scheme}://{host}"


@click.group()
@click.version_option(package_name="hijinks")
def main() -> None:
    """Party games for a TV and everyone's phones."""


@main.command()
@click.option("--host", default=EVERY_INTERFACE, help="Listen on this address only.")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=user_data_path("hijinks", appauthor=False),
    show_default=True,
    help="Where games are stored.",
)
@click.option(
    "--public-url",
    type=_origin,
    metavar="URL",
    help="The address for the QR code, in place of this machine's own.",
)
@click.option(
    "--allow-origin",
    type=_origin,
    metavar="URL",
    multiple=True,
    help="Let pages from this site use the API. May be repeated.",
)
def serve(
    host: str, port: int, data_dir: Path, public_url: str | None, allow_origin: tuple[str, ...]
) -> None:
    """Run the hub."""
    # Locks and sockets must be gevent's before anything else imports them.
    monkey.patch_all()
    from . import serving

    serving.serve(Settings(data_dir, host, port, public_url, allow_origin))
