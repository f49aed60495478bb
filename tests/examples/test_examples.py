"""Each example, run as its comment says, against a real hub."""

import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random

import pytest
import requests

from tests.support.process import RemoteTable, eventually, free_port

EXAMPLES = Path(__file__).parents[2] / "examples"
CONTROLLER = (sys.executable, "-u", EXAMPLES / "controller.py")
BUTTON = (sys.executable, "-u", EXAMPLES / "catch_button.py")


def run(*command, typed="", cwd=None):
    return subprocess.run(
        command, input=typed, cwd=cwd, capture_output=True, text=True, timeout=600
    )


@contextmanager
def running(*command):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def names(table):
    return [player["name"] for player in table.view()["players"]]


def test_curl_and_jq_play_a_whole_game(hub):
    done = run(EXAMPLES / "game.sh", hub.url)
    assert (done.returncode, done.stderr) == (0, "")
    code = re.search(r"/tv/(\w+)", done.stdout)[1]
    assert len(hub.call(f"/tables/{code}").json()["game"]["winners"]) == 1
    assert done.stdout.endswith("wins!\n")


@pytest.fixture
def node_bot(tmp_path):
    folder = shutil.copytree(EXAMPLES / "node-bot", tmp_path / "node-bot")
    installed = run("npm", "install", "--no-audit", "--no-fund", cwd=folder)
    assert installed.returncode == 0, installed.stderr
    return ("node", folder / "bot.js")


def test_node_bots_play_a_whole_game_and_leave(hub, node_bot):
    made = hub.call("/tables", {}).json()
    path = f"/tables/{made['code']}"
    refused = run(*node_bot, hub.url, "AAAA")
    assert (refused.returncode, "AAAA" in refused.stderr) == (1, True)
    with ExitStack() as stack:
        commands = [(*node_bot, hub.url, made["code"], name, "0.02") for name in "ABC"]
        bots = [stack.enter_context(running(*command)) for command in commands]
        eventually(lambda: len(hub.call(path).json()["players"]) == 3, 60)
        options = {"circuits": 1, "pace": 0.3}
        start = {"type": "start", "values": {"game": "rolf-nonconformist", "options": options}}
        hub.call(f"{path}/actions", start, made["token"]).raise_for_status()
        said = [bot.communicate(timeout=120)[0].splitlines() for bot in bots]
    assert [bot.returncode for bot in bots] == [0, 0, 0]
    assert all({"answer", "pass"} & {*lines} and "pick" in lines for lines in said)
    assert hub.call(path).json()["players"] == []


def read_menu(controller):
    """Everything up to the next prompt."""
    text = ""
    while not text.endswith(("look again: ", "Word 1: ", "Word 2: ", "Word 3: ")):
        letter = controller.stdout.read(1)
        assert letter, text
        text += letter
    return text


def type_line(process, line):
    print(line, file=process.stdin, flush=True)


def test_the_controller_plays_a_whole_game_from_its_menus(hub):
    table, luck = RemoteTable(hub, ["Ana", "Ben"]), Random(1)
    with running(*CONTROLLER, hub.url, table.code.lower(), "Cy") as controller:
        assert "In the lobby" in read_menu(controller)
        table.start("rolf-conformist", circuits=1, seed=1, pace=5)
        type_line(controller, "nonsense")
        typed = 0
        while (menu := read_menu(controller)) and table.view()["status"] == "playing":
            if re.search(r"Word \d: $", menu):
                type_line(controller, "" if menu.endswith("3: ") else "terminal")
                typed += 1
            elif "1. YOUR MOVE" in menu or "Only you can see these" in menu:
                type_line(controller, 1)
            else:
                table.step(luck)
                type_line(controller, "")
        controller.communicate(timeout=60)
    assert (controller.returncode, typed) == (0, 9)
    assert table.view()["status"] == "finished"
    assert names(table) == ["Ana", "Ben"]


def test_the_button_catches_whoever_is_on_the_spot_and_keeps_no_seat(hub):
    table = RemoteTable(hub)
    assert "No game of Quelf" in run(*BUTTON, hub.url, table.code, typed="\n").stdout

    def is_bound(game):
        return any(rule["owner"] in (None, game["turn"]) for rule in game["roolz"])

    table.start(seed=1, pace=5)
    assert "no rule to break" in run(*BUTTON, hub.url, table.code, typed="\n").stdout
    table.play_until(lambda game: game["phase"] == "roll" and is_bound(game), Random(1))
    done = run(*BUTTON, hub.url, table.code, typed="\n\n")
    assert (done.returncode, done.stdout.count("Caught!")) == (0, 2)
    game = table.view()["game"]
    assert (game["hearing"]["player"], game["catches_waiting"]) == (game["turn"], [])
    assert names(table) == ["Ana", "Ben", "Cy"]
    assert table.play_until(lambda game: game["winners"], Random(1)).view()["game"]["recap"]


@pytest.mark.parametrize(("example", "more"), [(BUTTON, ()), (CONTROLLER, ("Cy",))])
def test_with_no_hub_an_example_says_so(example, more):
    done = run(*example, f"http://127.0.0.1:{free_port()}", "AAAA", *more)
    assert (done.returncode, done.stderr[:17]) == (1, "No hub answers at")


def test_the_lights_flash_for_a_signed_catch_and_for_nothing_else(hub):
    port, secret = free_port(), "sixteen or more letters"
    url = f"http://127.0.0.1:{port}"
    with running(sys.executable, "-u", EXAMPLES / "lights.py", str(port), secret) as lights:
        assert "Listening" in lights.stdout.readline()
        assert requests.post(url, json={"forged": True}, timeout=60).status_code == 403
        hook = {"url": url, "events": ["*"], "secret": secret}
        owner = {"X-Hijinks-Pin": hub.pin}
        requests.post(f"{hub.url}/api/v1/webhooks", json=hook, headers=owner, timeout=60)
        table = RemoteTable(hub).start(seed=1).play_until(lambda game: game["roolz"], Random(1))
        (rule,) = table.view()["game"]["roolz"]
        table.act(table.tokens[0], "catch", player=rule["owner"] or "p2", rule=rule["id"])
        (caught,) = (each["text"] for each in table.view()["recent"] if each["type"] == "catch")
        assert lights.stdout.readline() == f"FLASH! {caught}\n"
