"""A real file system that can be filled. It is in a namespace of its own, and needs no root."""

import errno
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.server import ROOT
from tests.support.services import lacking, program


class SmallDisk:
    def __init__(self, folder, megabytes):
        folder.mkdir()
        self.folder, self.megabytes = folder, megabytes

    def __enter__(self):
        unshare, nsenter = program("unshare"), program("nsenter")
        script = f'mount -t tmpfs -o size={self.megabytes}m disk "$0" && echo mounted && read _'
        command = [unshare, "--map-root-user", "--mount", "sh", "-c", script, self.folder]
        self.holder = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        if not self.holder.stdout.readline():
            lacking("this system gives a user no mount namespace")
        pid = self.holder.pid
        self.from_outside = Path(f"/proc/{pid}/root{self.folder}")
        enter = [nsenter, f"--target={pid}", "--user", "--mount", "--preserve-credentials"]
        # What runs a program there, and not as the namespace's root, which PostgreSQL would refuse.
        self.inside = [*enter, f"--wd={ROOT}", unshare, "--map-user=1"]
        return self

    def __exit__(self, *error):
        self.holder.communicate()

    @contextmanager
    def full(self):
        ballast = self.from_outside / "ballast"
        with pytest.raises(OSError, match=str(errno.ENOSPC)):
            ballast.write_bytes(bytes(self.megabytes << 20))
        try:
            yield
        finally:
            ballast.unlink()
