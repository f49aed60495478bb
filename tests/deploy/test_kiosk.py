"""cage draws on a virtual X screen: Debian 12's gives stale screenshots when it is headless."""

import os
import re
import shutil
import signal
import subprocess
from contextlib import ExitStack
from tempfile import TemporaryDirectory

import zxingcpp
from PIL import ImageGrab

from tests.deploy.hosts import HubOn
from tests.deploy.tools import DEPLOY
from tests.support.process import HIJINKS, RemoteTable, eventually

# cage refuses to be root, so it is nobody, who may read this checkout.
NOBODY = (
    *("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"),
    *("--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"),
)
XVFB = ("Xvfb", "-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1024x768x24")


def test_the_kiosk_fills_the_screen_with_a_live_lobby(slow, network, tmp_path, screenshots):
    box = network.host("192.168.1.20")
    with box.inside(), ExitStack() as cleanup:
        home = cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        shutil.chown(home, "nobody")
        xvfb = cleanup.enter_context(subprocess.Popen(XVFB, stdout=subprocess.PIPE))
        cleanup.callback(xvfb.terminate)
        display = f":{int(xvfb.stdout.readline())}"
        variables = {"PATH": os.environ["PATH"], "DISPLAY": display, "WLR_RENDERER": "pixman"}
        variables |= dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "TMPDIR"), home)
        unit = (DEPLOY / "hijinks-kiosk.service").read_text()
        command = [*NOBODY, *re.search("ExecStart=(.* --) ", unit)[1].split()]
        command += [HIJINKS, "kiosk", "--data-dir", tmp_path / "data"]
        cage = subprocess.Popen(command, env=variables, cwd=home, start_new_session=True)
        cleanup.callback(cage.wait)
        cleanup.callback(os.killpg, cage.pid, signal.SIGKILL)

        def code_width():
            assert cage.poll() is None
            picture = ImageGrab.grab(xdisplay=display)
            picture.save(screenshots / "kiosk.png")
            # A toolbar or a bubble would be pale.
            _, palest = picture.convert("L").crop((0, 0, picture.width, 20)).getextrema()
            codes = [code for code in zxingcpp.read_barcodes(picture) if code.text == join_url]
            return (
                palest < 100
                and codes
                and codes[0].position.top_right.x - codes[0].position.top_left.x
            )

        def is_a_seat_filled():
            *_, blue = ImageGrab.grab(xdisplay=display).getpixel((690, 460))
            return blue > 120

        with HubOn(box, tmp_path) as hub:
            join_url = hub.call("/tables/current").json()["join_url"]
            assert eventually(code_width, 120) > 200
            assert not is_a_seat_filled()
            RemoteTable(hub)
            eventually(lambda: is_a_seat_filled() and code_width(), 60)
