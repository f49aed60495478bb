"""The `hijinks` command.

Each command imports its work when it runs, because `serve` must patch the library first.
"""

from pathlib import Path
from urllib.parse import urlsplit

import click
from platformdirs import user_data_path

from .launching import importing_the_server
from .settings import DEFAULT_PORT, EVERY_INTERFACE, Settings


def _origin(text: str) -> str:
    """A web address as a browser would name it in `Origin`."""
    parts = urlsplit(text.lower().rstrip("/"))
    usual_port = {"http": 80, "https": 443}.get(parts.scheme)
    if not usual_port or not parts.hostname or parts.path or parts.query or parts.fragment:
        raise ValueError(f"{text} is not an address like http://192.168.1.20:4545, with no path.")
    host = parts.netloc.rpartition(":")[0] if parts.port == usual_port else parts.netloc
    return f"{parts.scheme}://{host}"


_data_dir = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=user_data_path("hijinks", appauthor=False),
    show_default=True,
    help="Where games and decks are stored.",
)
_file = click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))


@click.group()
@click.version_option(package_name="hijinks")
def main() -> None:
    """Party games for a TV and everyone's phones."""


@main.command()
@click.option("--host", default=EVERY_INTERFACE, help="Listen on this address only.")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@_data_dir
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
    with importing_the_server():
        from . import serving

    serving.serve(Settings(data_dir, host, port, public_url, allow_origin))


@main.command()
@click.option("--set", "new", metavar="DIGITS", help="Change it first.")
@_data_dir
def pin(data_dir: Path, new: str | None) -> None:
    """Print the PIN that guards the decks."""
    from . import deck_commands

    deck_commands.pin(data_dir, new)


@main.command()
@click.option("--game", metavar="ID", help="Play whole games of this one, such as rolf-standard.")
@click.option("--join", "code", metavar="CODE", help="Be guests at this table.")
@click.option("--bots", type=click.IntRange(1, 12), help="By default 4, or 2 with --join.")
@click.option("--url", metavar="URL", help="The hub, if it isn't the one on this machine.")
@_data_dir
def demo(
    data_dir: Path, url: str | None, code: str | None, game: str | None, bots: int | None
) -> None:
    """Watch bots play, or have them make up the numbers."""
    from .demo import command

    if url is None:
        url = command.running_at(f"http://localhost:{DEFAULT_PORT}")
    command.demo(url, code, game, bots)


@main.group()
def decks() -> None:
    """List, check, import and export decks. These work while the hub runs."""


@decks.command("list")
@_data_dir
def list_decks(data_dir: Path) -> None:
    """Print each deck's id, game, size and title."""
    from . import deck_commands

    deck_commands.list_decks(data_dir)


@decks.command()
@_file
@_data_dir
def check(file: Path, data_dir: Path) -> None:
    """Print a file's cards as the hub understands them, or its problems."""
    from . import deck_commands

    deck_commands.check(file)


@decks.command("import")
@_file
@_data_dir
def import_deck(file: Path, data_dir: Path) -> None:
    """Make a house deck from a CSV, xlsx or JSON file."""
    from . import deck_commands

    deck_commands.add(data_dir, file)


@decks.command()
@click.argument("deck_id", metavar="ID")
@click.option(
    "--format",
    "file_format",
    type=click.Choice(["csv", "xlsx", "json"], case_sensitive=False),
    help="By default, the output's ending, or csv.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write, in place of standard output.",
)
@_data_dir
def export(deck_id: str, file_format: str | None, output: Path | None, data_dir: Path) -> None:
    """Write a deck out."""
    from . import deck_commands

    deck_commands.export(data_dir, deck_id, file_format, output)


@main.group()
def voice() -> None:
    """Give the narrator a voice. This works while the hub runs."""


@voice.command()
@click.argument("name", required=False)
@click.option(
    "--from",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Take NAME.onnx and NAME.onnx.json from this folder, with no internet.",
)
@_data_dir
def install(name: str | None, folder: Path | None, data_dir: Path) -> None:
    """Fetch a Piper voice, by default en_US-ljspeech-medium, in place of any other."""
    from . import voice_commands

    voice_commands.install(data_dir, name, folder)
