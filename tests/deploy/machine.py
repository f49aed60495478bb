"""A throwaway Debian root, and the same root booted in an emulator with a screen and a speaker."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

from PIL import Image

from tests.deploy.tools import run
from tests.support.process import RunningHub, eventually, free_port

TRUSTED = "/etc/ssl/certs/ca-certificates.crt"


class Root:
    def __init__(self, folder):
        self.folder = folder

    def bootstrap(self, suite):
        extras = "systemd-sysv,dbus,ca-certificates"
        run("debootstrap", f"--include={extras}", suite, self.folder)
        # It reaches the package archives as this machine does.
        shutil.copy(TRUSTED, self.folder / "trusted.crt")
        return self

    def copy(self, folder):
        run("cp", "--archive", self.folder, folder)
        return Root(folder)

    def remove(self):
        shutil.rmtree(self.folder)

    def run(self, script):
        enter = 'mount -t proc proc "$0/proc" && exec chroot "$0" "$@"'
        variables = ("PIP_CERT=/trusted.crt", "SSL_CERT_FILE=/trusted.crt")
        inside = ("env", "-i", "PATH=/usr/local/bin:/usr/bin:/usr/sbin", *variables)
        return run("unshare", "-mpf", "sh", "-c", enter, self.folder, *inside, "sh", "-ec", script)


class Machine:
    """It has no way out to a network: only the hub's port is passed in, from loopback."""

    call = RunningHub.call

    def __init__(self, folder, port):
        self.folder, self.url = folder, f"http://127.0.0.1:{port}"

    def _talk(self, socket_name, line, until, seconds):
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(seconds)
            connection.connect(os.fspath(self.folder / socket_name))
            connection.sendall(line.encode() + b"\n")
            heard = b""
            while not (found := re.search(until, heard, re.DOTALL)):
                heard += (more := connection.recv(4096))
                assert more, heard
            return found

    def run(self, script, seconds=600):
        line = f'printf "<%s>" out; ({script}) </dev/null 2>&1 | cat; printf "<%s>" "$PIPESTATUS"'
        found = self._talk("shell", line, rb"<out>(.*)<(\d+)>[^<]*$", seconds)
        output = found[1].decode().replace("\r", "")
        assert found[2] == b"0", output
        return output

    def screenshot(self):
        file = self.folder / "screen.ppm"
        self._talk("monitor", f"screendump {file}", rb"\(qemu\).*\(qemu\)", 60)
        with Image.open(file) as picture:
            return picture.copy()


def make_disk(root, folder):
    network = "[Match]\nType=ether\n[Network]\nDHCP=ipv4\n"
    (root.folder / "etc/systemd/network/lan.network").write_text(network)
    root.run("apt-get install -y -qq --no-install-recommends linux-image-amd64 sudo")
    root.run("systemctl enable systemd-networkd")
    run("mkfs.ext4", "-q", "-d", root.folder, folder / "disk", "6G")


@contextmanager
def booted(root, folder):
    """It ends with a power cut."""
    port, log = free_port(), folder / "console"
    log.write_bytes(b"")
    options = "root=/dev/vda rw console=ttyS0 systemd.debug_shell=ttyS1 mitigations=off"
    command = [
        *("qemu-system-x86_64", "-accel", "tcg", "-cpu", "Nehalem", "-smp", "2", "-m", "2G"),
        *("-kernel", root.folder / "vmlinuz", "-initrd", root.folder / "initrd.img"),
        *("-append", f"{options} systemd.default_timeout_start_sec=600"),
        *("-drive", f"file={folder}/disk,format=raw,if=virtio,cache=unsafe"),
        *("-nic", f"user,model=virtio,restrict=on,hostfwd=tcp:127.0.0.1:{port}-:4545"),
        *("-display", "none", "-vga", "none", "-device", "virtio-vga,xres=1280,yres=720"),
        *("-audiodev", f"wav,id=speaker,path={folder}/sound.wav"),
        *("-device", "intel-hda", "-device", "hda-output,audiodev=speaker"),
        *("-serial", f"file:{log}", "-serial", f"unix:{folder}/shell,server,nowait"),
        *("-monitor", f"unix:{folder}/monitor,server,nowait"),
    ]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL) as emulator:
        try:
            eventually(lambda: b"login:" in log.read_bytes() or emulator.poll(), 900)
            yield Machine(folder, port)
        finally:
            emulator.kill()
