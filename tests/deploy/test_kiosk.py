import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import zxingcpp
from PIL import Image

from tests.deploy.hosts import HubOn
from tests.deploy.tools import DEPLOY
from tests.support.process import HIJINKS, RemoteTable, eventually


def test_the_kiosk_fills_a_wayland_screen_with_the_lobby(slow, network, tmp_path, screenshots):
    box, picture = network.host("192.168.1.20"), screenshots / "kiosk.png"
    with TemporaryDirectory(ignore_cleanup_errors=True) as home, box.inside():
        # cage refuses to be root, so it is nobody, who may read this checkout.
        shutil.chown(home, "nobody")
        reading = ("--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search")
        nobody = ("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups", *reading)
        variables = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home}
        variables |= {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "TMPDIR": home}
        kiosk = (HIJINKS, "kiosk", "--data-dir", tmp_path / "data")
        unit = (DEPLOY / "hijinks-kiosk.service").read_text()
        command = [*nobody, *re.search("ExecStart=(.* --) ", unit)[1].split(), *kiosk]
        cage = subprocess.Popen(command, env=variables, cwd=home, start_new_session=True)

        def codes():
            time.sleep(5)
            assert cage.poll() is None
            screen = variables | {"WAYLAND_DISPLAY": str(Path(home, "wayland-0"))}
            subprocess.run(["grim", picture], env=screen, timeout=60)
            with suppress(FileNotFoundError), Image.open(picture) as image:
                # A toolbar or a bubble would be pale, and so is the logo as it drops in.
                _, palest = image.convert("L").crop((0, 0, image.width, 20)).getextrema()
                return palest < 100 and zxingcpp.read_barcodes(image)

        try:
            picture.unlink(missing_ok=True)
            with HubOn(box, tmp_path) as hub:
                (code,) = eventually(codes, 120)
                assert code.text == hub.call("/tables/current").json()["join_url"]
                empty = picture.read_bytes()
                RemoteTable(hub)
                eventually(lambda: codes() and picture.read_bytes() != empty, 30)
        finally:
            os.killpg(cage.pid, signal.SIGKILL)
            cage.wait()
