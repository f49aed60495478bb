"""Delivering one webhook's events in order. A table only ever adds to the queue."""

import hmac
import json
import logging
import secrets
import ssl
import time
from collections import deque
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

import gevent

from ..games.contract import Json
from .hook import Webhook

log = logging.getLogger(__name__)

SIGNATURE_HEADER = "X-Hijinks-Signature"
TIMEOUT_SECONDS = 5
RETRY_AFTER_SECONDS = (1, 2, 4)
MAX_QUEUED = 200
# Lights that flash for a catch of long ago are worse than none.
STALE_SECONDS = 60

_trusted_certificates = cache(ssl.create_default_context)


@dataclass(frozen=True)
class Attempt:
    ok: bool
    result: str
    worth_retrying: bool


def _post(hook: Webhook, body: bytes) -> int:
    """`http.client` follows no redirect and knows no proxy. The reply's body is never read."""
    url = urlsplit(hook.url)
    if url.scheme == "https":
        connection: HTTPConnection = HTTPSConnection(url.netloc, context=_trusted_certificates())
    else:
        connection = HTTPConnection(url.netloc)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "Hijinks",
        SIGNATURE_HEADER: f"sha256={hmac.digest(hook.secret.encode(), body, 'sha256').hex()}",
    }
    path = (url.path or "/") + (f"?{url.query}" if url.query else "")
    # For the whole exchange: a socket's own timeout would start again with every byte.
    late = TimeoutError(f"no answer in {TIMEOUT_SECONDS} seconds")
    with closing(connection), gevent.Timeout(TIMEOUT_SECONDS, late):
        connection.request("POST", path, body, headers)
        with connection.getresponse() as response:
            return response.status


def _attempt(hook: Webhook, body: bytes) -> Attempt:
    try:
        status = _post(hook, body)
    except OSError as error:
        return Attempt(False, f"Can't reach the receiver: {error.strerror or error}.", True)
    except (HTTPException, ValueError):
        return Attempt(False, "The receiver's answer isn't HTTP.", True)
    passing = status >= 500 or status in (408, 429)
    return Attempt(200 <= status < 300, f"The receiver answered {status}.", passing)


class Courier:
    def __init__(self, hook: Webhook) -> None:
        self.hook = hook
        self.last_attempt: Attempt | None = None
        self._queue: deque[tuple[float, Json]] = deque(maxlen=MAX_QUEUED)
        self._round: gevent.Greenlet | None = None

    def post(self, news: Json) -> None:
        self._queue.append((time.monotonic(), news))
        if not self._round:
            self._round = gevent.spawn(self._do_round)

    def stop(self) -> None:
        if self._round:
            self._round.kill(block=False)

    def _do_round(self) -> None:
        while self._queue:
            queued_at, news = self._queue.popleft()
            if time.monotonic() - queued_at < STALE_SECONDS:
                self._deliver(news)

    def _deliver(self, news: Json) -> None:
        body = json.dumps({"id": secrets.token_hex(8), "sent_at": time.time(), **news}).encode()
        for pause in (0, *RETRY_AFTER_SECONDS):
            gevent.sleep(pause)
            attempt = _attempt(self.hook, body)
            # Once for each spell of trouble, and without the URL, whose path may be a secret.
            if not attempt.ok and (self.last_attempt is None or self.last_attempt.ok):
                log.warning("The webhook %s is failing. %s", self.hook.id, attempt.result)
            self.last_attempt = attempt
            if not attempt.worth_retrying:
                return
