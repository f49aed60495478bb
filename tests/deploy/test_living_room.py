import shutil

import requests
from playwright.sync_api import expect, sync_playwright

from tests.deploy.hosts import HubAt, HubOn
from tests.support.pages import scan
from tests.support.process import RemoteTable, eventually

PATIENCE = 60


def join_at(phone, url, name):
    address, _, code = url.partition("/join/")
    with phone.inside():
        assert "Hijinks" in requests.get(url, timeout=PATIENCE).text
        assert RemoteTable(HubAt(address), names=[name]).code == code


def test_a_phone_reaches_the_tvs_code_and_the_name_as_the_network_comes_and_changes(
    network, tmp_path
):
    box, phone = network.host(), network.host("192.168.1.77")
    box.ip("link add docker0 up type bridge", "address add 172.17.0.1/16 dev docker0")
    with HubOn(box, tmp_path) as hub, box.inside(), sync_playwright() as playwright:
        tv = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        tv.set_default_timeout(PATIENCE * 1000)
        tv.goto("http://localhost:4545/")
        for address, name in (
            ("192.168.1.20", "Ana"),
            (None, None),
            ("10.0.0.5", "Ben"),
            ("10.0.0.6", "Cy"),
        ):
            if box.address is None:
                tv.get_by_text("No network").wait_for()
                expect(tv.get_by_test_id("qr")).to_have_count(0)
            box.move_to(address)
            if address:
                phone.move_to(address.rpartition(".")[0] + ".77")
                tv.get_by_text(f"{address}:4545/join").wait_for()
                eventually(lambda new=address: new in scan(tv))
                join_at(phone, scan(tv), name)
                tv.get_by_text(name, exact=True).wait_for()
                eventually(lambda: phone.resolve("hijinks.local") == {box.address}, PATIENCE)
    assert hub.errors == ""


def test_a_second_hub_takes_another_name_and_says_so(network, tmp_path):
    first, second, phone = (network.host(f"192.168.1.{last}") for last in (30, 20, 77))
    with HubOn(first, tmp_path / "first"):
        eventually(lambda: phone.resolve("hijinks.local"), PATIENCE)
        with HubOn(second, tmp_path / "second") as hub:
            assert eventually(lambda: phone.resolve("hijinks-2.local"), PATIENCE) == {
                second.address
            }
            assert phone.resolve("hijinks.local") == {first.address}
            assert "this hub is hijinks-2.local" in hub.errors


def test_two_hubs_that_meet_with_one_name_settle_it(network, tmp_path):
    low, high, phone = (network.host(f"192.168.1.{last}") for last in (20, 30, 77))
    port = f"link set p{high.name[-8:]}"
    network.switch.ip(f"{port} nomaster")
    with HubOn(low, tmp_path / "low"), HubOn(high, tmp_path / "high"):
        for host in (low, high):
            eventually(lambda host=host: host.resolve("hijinks.local"), PATIENCE)
        network.switch.ip(f"{port} master switch")
        eventually(lambda: phone.resolve("hijinks.local") == {low.address}, PATIENCE)
        assert eventually(lambda: phone.resolve("hijinks-2.local"), PATIENCE) == {high.address}


def test_a_hub_on_loopback_or_told_not_to_announces_nothing(network, tmp_path):
    hidden, silent, loud, phone = (network.host(f"192.168.1.{last}") for last in (2, 3, 4, 77))
    with (
        HubOn(hidden, tmp_path / "hidden", "--host", "127.0.0.1"),
        HubOn(silent, tmp_path / "silent", "--no-mdns"),
        HubOn(loud, tmp_path / "loud"),
    ):
        assert eventually(lambda: phone.resolve("hijinks.local"), PATIENCE) == {loud.address}


def test_a_phone_cannot_fetch_the_wifi_code_that_the_hubs_screen_shows(network, tmp_path):
    box, phone = network.host("192.168.1.20"), network.host("192.168.1.77")
    (tmp_path / "settings.toml").write_text("wifi_name = 'Den'")
    with HubOn(box, tmp_path, "--config", tmp_path / "settings.toml"):
        for host, status in ((box, 200), (phone, 404)):
            with host.inside():
                assert requests.get("http://192.168.1.20:4545/wifi.svg").status_code == status
