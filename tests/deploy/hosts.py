"""Hosts in network namespaces, on one switch. Nothing that they send leaves them."""

import ctypes
import secrets
import socket
import struct
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tests.deploy.tools import run
from tests.support.process import HIJINKS, RunningHub, eventually


def _enter(namespace):
    assert ctypes.CDLL(None).setns(namespace.fileno(), 0) == 0


class Host:
    def __init__(self, name):
        self.name, self.address = name, None

    def ip(self, *lines):
        run("ip", "-netns", self.name, "-batch", "-", input="\n".join(lines))

    def move_to(self, address):
        """There is never a default route."""
        self.ip("address flush dev wlan0", *[f"address add {address}/24 dev wlan0"] * bool(address))
        self.address = address

    @contextmanager
    def inside(self):
        """This thread's new sockets and processes are that host's."""
        with (
            Path("/proc/thread-self/ns/net").open() as outside,
            Path("/run/netns", self.name).open() as namespace,
        ):
            _enter(namespace)
            try:
                yield
            finally:
                _enter(outside)

    def resolve(self, name):
        """The IPv4 addresses in every answer to one plain mDNS question."""
        labels = b"".join(bytes([len(label)]) + label.encode() for label in name.split("."))
        question = struct.pack("!6H", secrets.randbits(16), 0, 1, 0, 0, 0) + labels + b"\0\0\1\0\1"
        found = set()
        with self.inside(), socket.socket(type=socket.SOCK_DGRAM) as asker, suppress(TimeoutError):
            asker.settimeout(1)
            asker.bind((self.address, 0))
            asker.sendto(question, ("224.0.0.251", 5353))
            while answer := asker.recv(9000):
                # After the question: the name as a pointer, type, class, lifetime and length.
                found.add(socket.inet_ntoa(answer[len(question) + 12 :][:4]))
        return found


class Network(ExitStack):
    def is_allowed(self):
        return subprocess.run(["unshare", "--net", "--mount", "true"]).returncode == 0

    def _namespace(self):
        host = Host(f"hijinks-{secrets.token_hex(4)}")
        run("ip", "netns", "add", host.name)
        self.callback(run, "ip", "netns", "delete", host.name)
        host.ip("link set lo up")
        return host

    def host(self, address=None):
        if not hasattr(self, "switch"):
            self.switch = self._namespace()
            self.switch.ip("link add switch up type bridge mcast_snooping 0")
        host = self._namespace()
        port = host.name[-8:]
        self.switch.ip(
            f"link add name p{port} up master switch type veth peer wlan0 netns {host.name}"
        )
        host.ip("link set wlan0 up")
        host.move_to(address)
        return host


class HubAt:
    """A hub as a phone knows it."""

    call = RunningHub.call

    def __init__(self, url):
        self.url = url


class HubOn(RunningHub):
    """With the default settings, unless it is given flags. Call it from inside a host."""

    def __init__(self, host, folder, *flags):
        folder.mkdir(exist_ok=True)
        self.host, self.folder, self.url = host, folder, "http://127.0.0.1:4545"
        self.command = [HIJINKS, "serve", "--data-dir", folder / "data", *flags]

    def __enter__(self):
        with (
            self.host.inside(),
            (self.folder / "out").open("w") as out,
            (self.folder / "errors").open("w") as errors,
        ):
            self.process = subprocess.Popen(self.command, stdout=out, stderr=errors)
        eventually(lambda: "PIN" in self.output or self.process.poll(), 60)
        assert self.process.poll() is None, self.errors
        return self

    def __exit__(self, *_):
        self.process.terminate()
        assert self.process.wait(30) == 0
        assert "Traceback" not in self.errors
