"""The example as it is given, with the settings that its comment asks for."""

import re
import subprocess
from contextlib import closing
from queue import Queue

import pytest
import requests
import socketio
from requests.adapters import HTTPAdapter

from tests.deploy.hosts import HubAt
from tests.deploy.tools import DEPLOY, need
from tests.support.process import RemoteTable, RunningHub, eventually, free_port

AROUND = """daemon off; master_process off; pid pid; events {}
http { access_log off; client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t;
       uwsgi_temp_path t; scgi_temp_path t; include site.conf; }"""


@pytest.fixture
def proxy(tmp_path):
    hub, port = RunningHub(tmp_path), free_port()
    example = (DEPLOY / "nginx.conf").read_text()
    (tmp_path / "settings.toml").write_text("\n".join(re.findall(r"#  +(\w+ = .*)", example)))
    hub.arguments = ["serve", "--config", "settings.toml", "--data-dir", "data"]
    hub.arguments += ["--port", str(hub.port)]
    site = example.replace("listen 80", f"listen 127.0.0.1:{port}")
    (tmp_path / "site.conf").write_text(site.replace(":4545", f":{hub.port}"))
    (tmp_path / "nginx.conf").write_text(AROUND)
    command = [need("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with hub, subprocess.Popen(command) as nginx:
        try:
            eventually(lambda: (tmp_path / "pid").exists())
            yield HubAt(f"http://127.0.0.1:{port}")
        finally:
            nginx.terminate()


class From(HTTPAdapter):
    def init_poolmanager(self, *arguments, **options):
        super().init_poolmanager(*arguments, source_address=("127.0.0.2", 0), **options)


def test_a_game_is_played_over_a_websocket_through_nginx(proxy):
    table, views = RemoteTable(proxy), Queue()
    page = requests.get(f"{proxy.url}/join", headers={"Host": "games.home.arpa"})
    assert "ws://games.home.arpa" in page.headers["Content-Security-Policy"]
    client = socketio.Client(reconnection=False)
    client.on("view", views.put)
    auth = {"table": table.code, "token": table.tokens[0]}
    client.connect(proxy.url, auth=auth, transports=["websocket"], wait_timeout=30)
    try:
        assert views.get(timeout=30)["join_url"] == f"http://games.home.arpa/join/{table.code}"
        assert client.call("act", {"type": "start", "values": {"game": "quelf"}}) == {"ok": True}
        eventually(lambda: views.get(timeout=30)["game"])
    finally:
        client.disconnect()


def test_one_guests_wrong_codes_do_not_lock_out_another(proxy):
    with closing(requests.Session()) as clumsy:
        clumsy.mount("http://", From())
        eventually(lambda: clumsy.get(f"{proxy.url}/api/v1/tables/AAAA").status_code == 429, 60)
    assert {proxy.call("/tables/AAAA").status_code for _ in range(20)} == {404}


def test_a_big_deck_gets_past_nginx_to_the_hub(proxy):
    reply = requests.post(f"{proxy.url}/api/v1/decks", data=b" " * 2**21)
    assert reply.headers["Content-Type"] == "application/json"
