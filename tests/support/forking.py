"""Most of a server's start goes on imports. Run, this makes them once, and forks for each test."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from importlib import import_module

import django
import psutil

from tests.support import seeded
from tests.support.server import ROOT, SeededServer, environment


class Parent(subprocess.Popen):
    """Its settings are read once, so its servers take turns in one `data` folder."""

    def __init__(self, data):
        self.data = data
        env = environment(data, FLESHWOUND_TEST_SEED=seeded.SEED)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        super().__init__([sys.executable, "-m", __name__], cwd=ROOT, env=env, **pipes)
        assert self.stdout.readline() == "ready\n"

    def fork(self, arguments, log):
        print(json.dumps([arguments, str(log)]), file=self.stdin, flush=True)
        return Child(int(self.stdout.readline()))


class Child(psutil.Process):
    """As much of a `Popen` as a server needs."""

    def poll(self):
        return None if self.is_running() else -1

    def kill(self):
        with suppress(psutil.NoSuchProcess):
            super().kill()


class ForkedServer(SeededServer):
    def __init__(self, parent):
        super().__init__(parent.data)
        self.parent = parent

    def launch(self, arguments):
        return self.parent.fork(arguments, self.log)


def fork_on_demand():
    os.environ["DJANGO_SETTINGS_MODULE"] = "deploy.settings"
    django.setup()
    for module in ("deploy.asgi", "deploy.urls", "deploy.management.commands.serve"):
        import_module(module)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that a killed child leaves no zombie
    print("ready", flush=True)
    for line in sys.stdin:
        if pid := os.fork():
            print(pid, flush=True)
        else:
            sys.argv[1:], log = json.loads(line)
            output = os.open(log, os.O_WRONLY | os.O_APPEND)
            for stream in (sys.stdout, sys.stderr):
                os.dup2(output, stream.fileno())
            seeded.run()
            return


if __name__ == "__main__":
    fork_on_demand()
