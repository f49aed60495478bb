"""A throwaway Debian root."""

import shutil

from tests.deploy.tools import run

# It trusts the package archives as this machine does.
TRUST = ("PIP_CERT=/trusted.crt", "SSL_CERT_FILE=/trusted.crt")


class Root:
    def __init__(self, folder):
        self.folder = folder

    def bootstrap(self, suite):
        run("debootstrap", "--include=systemd-sysv,dbus,ca-certificates", suite, self.folder)
        shutil.copy("/etc/ssl/certs/ca-certificates.crt", self.folder / "trusted.crt")
        return self

    def copy(self, folder):
        run("cp", "--archive", self.folder, folder)
        return Root(folder)

    def remove(self):
        shutil.rmtree(self.folder)

    def command(self, script):
        enter = 'mount -t proc proc "$0/proc" && exec chroot "$0" "$@"'
        inside = ("env", "-i", "PATH=/usr/local/bin:/usr/bin:/usr/sbin", *TRUST)
        return ["unshare", "--mount", "sh", "-c", enter, self.folder, *inside, "sh", "-ec", script]

    def run(self, script):
        return run(*self.command(script))
