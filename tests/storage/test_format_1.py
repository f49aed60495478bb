"""A table as format 1 stored it, in the middle of a vote. Never write these files again."""

import shutil
from pathlib import Path

from tests.support.party import FakeClock, disk_store, make_hub

DEES_TOKEN = "xGJcHjVsc1LG4O6SxfJl9crMZqg0mA9t"


def test_a_table_of_format_1_opens_whole_and_plays_on(tmp_path):
    folder = shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "tables")
    table = make_hub(disk_store(folder), FakeClock()).current()
    view = table.act(DEES_TOKEN, "resume", None, {})
    assert [player["name"] for player in view["players"]] == ["Ana", "Ben", "Cy", "Dee"]
    assert view["game"]["positions"] == {"p1": 5, "p2": 13, "p3": 10, "p4": 8}
    assert table.events(None, 0)[0]["text"] == "Ana joined."
    game = table.act(DEES_TOKEN, "vote", None, {"upheld": True})["game"]
    assert (game["phase"], game["positions"]["p3"]) == ("read_question", 9)
