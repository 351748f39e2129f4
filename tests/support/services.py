"""PostgreSQL and Redis of our own, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from glob import glob

from tests.support.server import eventually

# Debian keeps the server's programs off PATH.
POSTGRES_PATH = os.pathsep.join([os.environ["PATH"], *sorted(glob("/usr/lib/postgresql/*/bin"))])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def postgres(initdb, pg_ctl):
    # It will not run as root.
    user = "nobody" if os.geteuid() == 0 else None
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:

        def run(*command):
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(folder, user)
        run(
            initdb, "-D", "db", "-U", "fleshwound", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"
        )
        run(pg_ctl, "-D", "db", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k {folder}", "start")
        try:
            yield f"postgresql://fleshwound@127.0.0.1:{port}/postgres"
        finally:
            run(pg_ctl, "-D", "db", "-m", "immediate", "stop")


@contextmanager
def redis(server, port=None):
    port = port or free_port()

    def answers():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    command = [server, "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            eventually(answers)
            yield f"redis://127.0.0.1:{port}"
        finally:
            process.kill()
