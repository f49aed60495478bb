"""Running the hub on gevent's server. Import this only after gevent has patched the library."""

import errno
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial

import click
import gevent
from filelock import FileLock, Timeout
from gevent.pywsgi import WSGIServer

from hijinks.api.qr import qr_text
from hijinks.decks.library import Library

from .app import create_app, create_services, create_webhooks
from .connections import Handler, allow_enough_open_files
from .settings import Settings
from .storage.decks import DeckFiles
from .storage.documents import NewerFormat
from .tables.hub import Hub, keep_tidy, keep_time
from .tables.refusals import SaveFailed
from .webhooks.registry import Webhooks


def _in_thread_pool(work: Callable[[], None]) -> None:
    def attempt() -> OSError | None:
        # Returned, not raised: the pool would print a traceback for every full disk.
        try:
            work()
        except OSError as error:
            return error
        return None

    if error := gevent.get_hub().threadpool.apply(attempt):
        raise error


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server(
            (settings.host, settings.port),
            family=family,
            backlog=256,
            dualstack_ipv6=settings.host == "::",
        )
    except OSError as error:
        port = settings.port
        if error.errno == errno.EADDRINUSE:
            other = port + 1 if port < 65535 else port - 1
            problem = f"Port {port} is in use. Stop what is using it, or add --port {other}."
        else:
            problem = f"Can't listen on {settings.host} port {port}: {error.strerror}."
        raise click.ClickException(problem) from None


def _open_hub(settings: Settings, library: Library, cleanup: ExitStack) -> tuple[Hub, Webhooks]:
    folder = settings.data_dir
    try:
        folder.mkdir(parents=True, exist_ok=True)
        cleanup.enter_context(FileLock(folder / "hub.lock", timeout=0))
        webhooks = create_webhooks(settings, _in_thread_pool)
        services = create_services(settings, library, _in_thread_pool)
        services = replace(services, on_events=webhooks.tell)
        services.pin.read()
        hub = Hub(services, partial(gevent.spawn, keep_time))
        hub.current()
    except NewerFormat as error:
        raise click.ClickException(str(error)) from None
    except Timeout:
        problem = f"Another hub is using {folder}. Stop it, or choose another --data-dir."
        raise click.ClickException(problem) from None
    except (OSError, SaveFailed) as error:
        problem = f"Can't store games in {folder}: {error} Choose another --data-dir."
        raise click.ClickException(problem) from None
    return hub, webhooks


def _greet(settings: Settings, hub: Hub) -> None:
    address = hub.services.address()
    join_url = address.join_url(hub.current().record.code)
    click.echo("Hijinks is running. Press Ctrl-C to stop it.\n")
    click.echo(f"  Open on the TV:  {address.url}/")
    if settings.on_every_interface and address.reachable:
        click.echo(f"  On this machine: {settings.url('localhost')}/")
    click.echo(f"  Your own cards:  {address.url}/decks, with the PIN {hub.services.pin.read()}")
    if not address.reachable:
        click.echo("\nThis machine is on no network, so phones can't join until it is.")
        return
    click.echo(f"  Phones join at:  {join_url}\n")
    # A log file in a narrow encoding can't hold the blocks, and the address is above anyway.
    with suppress(UnicodeEncodeError):
        for line in qr_text(join_url).splitlines():
            click.secho(line, fg="bright_white", bg="black")


def serve(settings: Settings) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    with ExitStack() as cleanup:
        listener = cleanup.enter_context(_listen(settings))
        settings = replace(settings, port=listener.getsockname()[1])
        library = Library(DeckFiles(settings.data_dir, _in_thread_pool))
        hub, webhooks = _open_hub(settings, library, cleanup)
        listener.setblocking(False)
        app = create_app(settings, hub, library, webhooks)
        server = WSGIServer(listener, app, log=None, error_log=sys.stderr, handler_class=Handler)
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            gevent.signal_handler(stop_signal, server.close)
        allow_enough_open_files()
        # With gevent's usual ten threads, ten slow saves would hold up every other table.
        gevent.get_hub().threadpool.maxsize = 64
        server.start()
        gevent.spawn(keep_tidy, hub)
        _greet(settings, hub)
        server.serve_forever(stop_timeout=0)
        hub.hold_clocks()
