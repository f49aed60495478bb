"""The commands in the docs, run as they are written."""

import re
import subprocess
from pathlib import Path

from tests.support.process import HIJINKS, RemoteTable, RunningHub, eventually
from tests.support.receiver import Receiver

DOCS = Path(__file__).parents[2] / "docs"


def first_block(page, language):
    return re.search(f"```{language}\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)[1]


def run(script, hub):
    script = script.replace("http://localhost:4545", hub.url)
    script = script.replace("hijinks pin", f"{HIJINKS} pin --data-dir data")
    done = subprocess.run(["sh", "-ec", script], cwd=hub.folder, capture_output=True, check=True)
    return done.stdout.decode()


def test_five_calls_roll_a_die(hub):
    script = first_block("api.md", "sh")
    assert script.count("curl") == 5
    assert run(script, hub).split()[-1] == str(hub.call("/tables/current").json()["game"]["die"])
    assert hub.call("/tables/current").json()["recent"][-1]["type"] == "rolled"


def test_one_command_adds_a_webhook(hub):
    with Receiver() as receiver:
        script = first_block("webhooks.md", "sh").replace('"won"', '"joined"')
        run(script.replace("http://192.168.1.30:8123", receiver.url), hub)
        RemoteTable(hub, ["Ana"])
        assert eventually(lambda: receiver.calls)[0].path == "/api/webhook/lights"


def with_settings(folder, text):
    (folder / "settings.toml").write_text(text)
    hub = RunningHub(folder)
    hub.arguments += ["--config", "settings.toml"]
    return hub


def test_the_settings_file_adds_a_webhook(tmp_path):
    with Receiver() as receiver:
        text = first_block("webhooks.md", "toml").replace('"won"', '"joined"')
        with with_settings(tmp_path, text.replace("http://192.168.1.30:8123", receiver.url)) as hub:
            RemoteTable(hub, ["Ana"])
            assert eventually(lambda: receiver.bodies)[0]["event"]["text"] == "Ana joined."


def test_a_misspelt_event_in_the_settings_stops_the_hub_with_the_right_one(tmp_path):
    hub = with_settings(tmp_path, first_block("webhooks.md", "toml").replace('"catch"', '"cach"'))
    done = subprocess.run([HIJINKS, *hub.arguments], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "Did you mean catch?" in done.stderr) == (2, True)
