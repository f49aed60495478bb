import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.pages import SPILLS
from tests.support.process import RemoteTable, RunningHub, eventually

NAME = "<b>Café:2 🎲 WWWWWWWWWWWWWWWWWWWW"


@pytest.fixture
def hub(tmp_path):
    settings = f"wifi_name = '{NAME}'\nwifi_password = 'a;b,c\\d\"é'\nwifi_any_screen = true"
    (tmp_path / "settings.toml").write_text(settings, "utf-8")
    hub = RunningHub(tmp_path)
    hub.arguments += ["--config", "settings.toml"]
    with hub:
        yield hub


@pytest.mark.parametrize("players", [0, 12])
def test_both_codes_scan_from_a_720p_lobby(hub, open_page, tmp_path, players):
    table = RemoteTable(hub, names=[f"{'W' * 18}{number:02}" for number in range(players)])
    tv = open_page("about:blank", 1280, 720)
    tv.clock.install()
    tv.goto(hub.public_url)
    expect(tv.get_by_text(NAME)).to_be_visible()
    if not players:
        tv.clock.run_for(61_000)
        expect(tv.get_by_test_id("trouble")).to_contain_text("guest network")
    wifi = "WIFI:T:WPA;S:" + NAME.replace(":", r"\:") + r";P:a\;b\,c\\d\"é;;"

    def codes():
        picture = tv.screenshot(path=tmp_path / "tv.png", animations="disabled")
        return {code.text for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))}

    eventually(lambda: codes() == {wifi, table.view()["join_url"]})
    assert tv.evaluate(SPILLS) == []
