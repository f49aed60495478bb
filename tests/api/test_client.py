import json
import re
import subprocess
import sys
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import islice
from pathlib import Path
from threading import Thread, Timer

import pytest

from hijinks.api import client
from hijinks.api.client import Hub, Refused, Unreachable
from tests.support.process import free_port


@contextmanager
def answering(status, body, **headers):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body.encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def offer_of(view, type):
    return next(offer for offer in view["offers"] if offer["type"] == type)


def test_a_table_is_made_found_joined_and_played(hub):
    host = Hub(f" {hub.url}/").create_table()
    table = Hub(hub.url).table(host.code.lower())
    ana, _, _ = (table.join(name) for name in ("Ana", "Zoë & Jo", "Cy"))
    assert host.act("start", game="quelf", options={"seed": 1})["you"] is None
    assert Hub(hub.url).table(ana.code, ana.token).act("roll")["game"]["roll_off"]["p1"]
    assert (table.code, table.token, table.view()["offers"]) == (host.code, None, [])
    assert Hub(hub.url).current_table().code == hub.call("/tables/current").json()["code"]


def test_an_offer_that_is_sent_twice_counts_once(hub):
    ana = Hub(hub.url).current_table().join("Ana")
    offer = offer_of(ana.view(), "set_volume")
    ana.act(offer, volume=1)
    with pytest.raises(Refused, match="has been taken") as refusal:
        ana.act(offer, volume=3)
    assert (refusal.value.status, refusal.value.message) == (409, str(refusal.value))
    assert ana.view()["volume"] == 1


@pytest.mark.parametrize("code", ["AAAA", "", "../health", "a b?é"])
def test_a_wrong_code_is_refused(hub, code):
    with pytest.raises(Refused) as refusal:
        Hub(hub.url).table(code)
    assert refusal.value.status == 404


def test_views_come_at_once_and_then_only_after_a_change(hub, monkeypatch):
    monkeypatch.setattr(client, "_POLL_SECONDS", 0.05)
    table = Hub(hub.url).current_table()
    views = table.views()
    assert next(views)["players"] == []
    Timer(0.3, table.join, ["Ana"]).start()
    assert len(next(views)["players"]) == 1


def test_events_from_any_seq_come_once_each_across_pages_and_into_the_future(hub):
    host = Hub(hub.url).create_table()

    def make_events():
        for _ in range(60):
            host.act("lock")
            host.act("unlock")

    make_events()
    more = Thread(target=make_events)
    more.start()
    for after in (0, 49, 50, 119, 130):
        events = islice(host.events(after=after), 240 - after)
        assert [event["seq"] for event in events] == list(range(after + 1, 241))
    more.join()


def test_the_types_name_only_fields_that_the_hub_sends(hub):
    view = Hub(hub.url).current_table().join("Ana").view()
    offer = offer_of(view, "pick_mover")
    samples = {
        client.View: view,
        client.Viewer: view["viewer"],
        client.Person: view["players"][0],
        client.Event: view["recent"][0],
        client.Offer: offer,
        client.Field: offer["fields"][0],
        client.Choice: offer["fields"][0]["choices"][0],
    }
    assert all(kind.__required_keys__ <= sample.keys() for kind, sample in samples.items())


def test_a_later_hubs_new_fields_do_no_harm():
    with answering(200, json.dumps({"status": "ok", "code": "BCDF", "weather": "fine"})) as url:
        assert Hub(url).current_table().view()["weather"] == "fine"


def test_with_no_hub_the_error_names_the_address():
    url = f"http://127.0.0.1:{free_port()}"
    with pytest.raises(Unreachable, match=f"No hub answers at {url}"):
        Hub(url)


@pytest.mark.parametrize(("status", "body"), [(200, "<p>Hi"), (200, "{}"), (200, "[]"), (502, "")])
def test_something_else_at_the_address_is_not_taken_for_a_hub(status, body):
    with answering(status, body) as url, pytest.raises(Unreachable, match="not a Hijinks hub"):
        Hub(url)


def test_a_redirect_is_not_followed(hub):
    with answering(302, "", Location=f"{hub.url}/api/v1/health") as url, pytest.raises(Unreachable):
        Hub(url)


@pytest.mark.parametrize("url", ["", "hub.test:1", "ftp://hub.test", "http://hub.test/join/BCDF"])
def test_a_wrong_kind_of_address_is_explained(url):
    with pytest.raises(ValueError, match="not an address like"):
        Hub(url)


def test_it_uses_no_proxy_and_imports_only_the_standard_library(hub):
    script = f"""
import sys
before = set(sys.modules)
from hijinks.api.client import Hub
Hub("{hub.url}")
new = set(sys.modules) - before
print(*sorted(name for name in new if name.split(".")[0] not in sys.stdlib_module_names))
"""
    with answering(502, "") as proxy:
        environment = {"http_proxy": proxy, "HTTP_PROXY": proxy}
        printed = subprocess.check_output([sys.executable, "-c", script], env=environment)
    assert printed.split() == [b"hijinks", b"hijinks.api", b"hijinks.api.client"]


def test_the_code_in_the_docs_rolls_a_die(hub, capsys):
    page = (Path(__file__).parents[2] / "docs/client.md").read_text()
    (code,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    code, addresses = re.subn(r"http://[\w:]+", hub.url, code)
    assert addresses == 1
    exec(code, {})
    assert re.fullmatch(r"Ana rolled a \d.\n", capsys.readouterr().out)
