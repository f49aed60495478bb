"""The package works away from the checkout, with its pages and its cards."""

import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from random import Random

import pytest
import requests

from tests.support.process import RemoteTable, RunningHub

ROOT = Path(__file__).parents[2]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A new repository of the working tree, without anything that git ignores."""
    source = tmp_path / "source"
    listed = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).exists(), listed.splitlines()):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, source / name)
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    run("git", *author, "commit", "--no-gpg-sign", "--message", "Test", cwd=source)
    return source


def wheel(source):
    run(sys.executable, "-m", "build", cwd=source)
    (built,) = source.glob("dist/*-py3-none-any.whl")
    return built


def git_url(source):
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_hub_serves_its_pages_and_plays_a_game(tmp_path, source, package):
    venv.create(tmp_path / "env", with_pip=True)
    run(tmp_path / "env/bin/pip", "install", "--no-compile", package(source), cwd=tmp_path)
    shutil.rmtree(source)
    with RunningHub(tmp_path, tmp_path / "env/bin/hijinks") as hub:
        pages = "".join(requests.get(hub.url + page).text for page in ("/", "/join"))
        assets = {*re.findall(r"/static/[\w.]+", pages), "/static/licences.txt"}
        assert len(assets) == 6
        assert {requests.get(hub.url + asset).status_code for asset in assets} == {200}
        table = RemoteTable(hub).start(seed=1, length="short", pace=5)
        assert (
            table.play_until(lambda game: game["winners"], Random(1)).view()["status"] == "finished"
        )
