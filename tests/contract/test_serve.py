import signal
import subprocess
from contextlib import suppress
from random import Random
from threading import Timer

import pytest
import requests

from tests.support.process import HIJINKS, RemoteTable, free_port


def refused(*arguments):
    done = subprocess.run([HIJINKS, *arguments], capture_output=True, text=True, timeout=60)
    assert done.returncode != 0
    return done.stderr


def test_serve_prints_both_addresses_and_a_qr_code(hub):
    assert f"TV:  {hub.public_url}/\n" in hub.output
    assert hub.call("/tables/current").json()["join_url"] in hub.output
    assert "█" in hub.output


def test_a_port_in_use_gets_one_line_that_says_what_to_do(hub):
    (line,) = refused(*hub.arguments).splitlines()
    assert f"Port {hub.port} is in use" in line
    assert "--port" in line


def test_a_second_hub_on_the_same_folder_refuses_to_start(hub):
    assert "Another hub" in refused(*hub.arguments, "--port", str(free_port()))


@pytest.mark.parametrize("url", ["hub.local", "ftp://hub", "http://hub/games", "http://hub:x"])
def test_a_public_url_that_cannot_work_is_refused(tmp_path, url):
    assert "--public-url" in refused("serve", "--data-dir", tmp_path, "--public-url", url)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_the_hub_stops_cleanly_and_carries_on_with_the_same_card_and_timer(hub, stop):
    table = RemoteTable(hub).start(seed=1, pace=5)
    before = table.play_until(lambda game: game["phase"] == "scatter", Random(1)).view()
    hub.process.send_signal(stop)
    assert hub.process.wait(20) == 0
    assert hub.start().call("/tables/current").json()["status"] == "paused"
    after = table.act(table.tokens[1], "resume").json()
    assert after["game"] | {"deadline": None} == before["game"] | {"deadline": None}
    assert 0 < after["game"]["deadline"] - after["now"] <= 50


def test_a_killed_hub_has_every_acknowledged_action_at_every_table(hub):
    luck = Random(1)
    tables = [RemoteTable(hub, new=True).start(seed=n, length="long", pace=5) for n in range(2)]
    acknowledged = dict.fromkeys(tables, 0)
    for _ in range(4):
        (killer := Timer(luck.uniform(0.2, 0.5), hub.process.kill)).start()
        with suppress(requests.RequestException):
            for table in tables * 15:
                acknowledged[table] = table.step(luck).json()["version"]
        killer.join()
        hub.kill().start()
        for table in tables:
            assert table.view()["version"] >= acknowledged[table]
            table.act(table.tokens[0], "resume")
    assert all(acknowledged.values())
