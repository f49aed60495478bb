from random import Random

from tests.deploy.hosts import HubAt, HubOn
from tests.deploy.root import TRUST
from tests.deploy.tools import copy_checkout, run
from tests.support.process import RemoteTable


class Contained(HubOn):
    def __exit__(self, *_):
        """The status is buildah's, which counts any signal as a failure."""
        self.process.terminate()
        self.process.wait(30)
        assert "Traceback" not in self.errors


def test_the_container_builds_and_plays_a_game(debian, network, tmp_path):
    """On a base made from a new Debian root, so that no registry is needed."""
    store = ("--root", tmp_path / "store", "--runroot", tmp_path / "run")
    buildah = ("buildah", *store, "--storage-driver", "vfs")
    base = run(*buildah, "from", "scratch").strip()
    run(*buildah, "add", base, debian.folder, "/")
    run(
        *buildah, "config", *(f"--env={each}" for each in (*TRUST, "PATH=/usr/bin:/usr/sbin")), base
    )
    run(*buildah, "commit", "--rm", base, "base")
    options = ("--isolation=chroot", "--pull-never", "--build-arg=BASE=localhost/base", "-t=hub")
    source = copy_checkout(tmp_path / "source")
    run(*buildah, "build", *options, "-f", "deploy/Containerfile", ".", cwd=source)
    container = run(*buildah, "from", "--pull-never", "localhost/hub").strip()

    hub, phone = Contained(network.host("192.168.1.20"), tmp_path), network.host("192.168.1.77")
    hub.command = [*buildah, "run", "--isolation=chroot", container, "hijinks", "serve"]
    with hub, phone.inside():
        table = RemoteTable(HubAt("http://192.168.1.20:4545")).start(seed=1, length="short", pace=5)
        table.play_until(lambda game: game["winners"], Random(1))
        assert table.view()["join_url"].startswith("http://192.168.1.20:4545/")
    run(*buildah, "rm", "--all")
    run(*buildah, "rmi", "--all", "--force")
