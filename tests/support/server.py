"""A real `fleshwound serve` on loopback, and a client for it."""

import atexit
import json
import os
import re
import signal
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families as families_in
from websockets.sync.client import connect

from tests.support import CACHE
from tests.support.forking import LIBRARIES, Parent
from tests.support.seeded import SEED

ROOT = Path(__file__).parents[2]
PASSWORD = "a long enough password"
PLAIN = {"trust_env": False, "verify": False}  # no proxy, and no time spent loading certificates
METRICS_TOKEN = "for-prometheus-alone"


def environment(data, **extra):
    ours = ("FLESHWOUND_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "PYTHONDONTWRITEBYTECODE")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    own = {"DATA": str(data), "DEMO_PASSWORD": PASSWORD, "CACHE": str(CACHE)}
    own["METRICS_TOKEN"] = METRICS_TOKEN
    return inherited | {f"FLESHWOUND_{name}": value for name, value in own.items()} | extra


def eventually(find, seconds=30, pause=0.05):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(pause)
    return found


class Server:
    program = ("manage.py",)
    folder = ROOT

    def __init__(self, data, *arguments, worker=False, within=(), **env):
        self.command = [*within, sys.executable, *self.program]
        data.mkdir(exist_ok=True)
        arguments += () if worker else ("--no-worker",)
        self.data, self.arguments, self.env = data, arguments, environment(data, **env)
        self.port = 0
        self.log = data / f"{uuid.uuid4().hex}.log"
        self.log.touch()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()
        assert "Traceback" not in self.output, self.output

    @property
    def output(self):
        return self.log.read_text()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """On a free port, and after `kill` on the same one."""
        announced = self.output.count("Fleshwound is at")
        self.process = self.launch(["serve", "--port", str(self.port), *self.arguments])
        try:
            self.port = int(eventually(lambda: self._port_after(announced), 60))
            assert self.health()[0] == 200
        except BaseException:
            self.kill()
            raise

    def launch(self, arguments):
        with self.log.open("a") as log:
            options = {"cwd": self.folder, "env": self.env, "stdout": log, "stderr": log}
            return subprocess.Popen([*self.command, *arguments], **options)

    def _port_after(self, announced):
        assert self.process.poll() is None, self.output
        ports = re.findall(r"Fleshwound is at http://127\.0\.0\.1:(\d+)/", self.output)
        return ports[announced] if len(ports) > announced else None

    def kill(self):
        self.process.kill()
        self.process.wait()

    def get(self, path, **options):
        return httpx.get(f"{self.url}{path}", timeout=60, **PLAIN, **options)

    def health(self):
        response = self.get("/healthz")
        return response.status_code, response.json()

    def metric(self, name, **labels):
        text = self.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"}).text
        samples = (each for family in families_in(text) for each in family.samples)
        return sum(each.value for each in samples if (each.name, each.labels) == (name, labels))

    def verify(self):
        before = len(self.output)
        status, said = self.launch(["verify"]).wait(), self.output[before:]
        assert (status, "all sound" in said) == (0, True), said
        return said

    @contextmanager
    def worker(self):
        """With one process to play, in a group of its own."""
        command = [sys.executable, "manage.py", "worker", "--concurrency", "1"]
        with self.log.open("a") as log:
            output = {"stdout": log, "stderr": log, "start_new_session": True}
            process = subprocess.Popen(command, cwd=ROOT, env=self.env, **output)
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def client(self, username):
        return Client(self, username)


@cache
def _common_parent():
    parent = Parent(LIBRARIES, cwd=ROOT, env=environment(os.devnull))
    atexit.register(parent.communicate)
    return parent


class SeededServer(Server):
    """Forked from a `parent` that has done the imports, unless it must run `within` something."""

    program = ("-m", "tests.support.seeded")

    def __init__(self, data, *arguments, parent=None, within=(), **env):
        super().__init__(data, *arguments, within=within, FLESHWOUND_TEST_SEED=SEED, **env)
        self.parent = None if within else parent or _common_parent()

    def launch(self, arguments):
        if not self.parent:
            return super().launch(arguments)
        return self.parent.fork([*self.program[1:], *arguments], self.env, self.log)


class AlteredServer(SeededServer):
    def __init__(self, fault, *arguments, **env):
        self.program = ("-m", "tests.faults.programs", fault)
        super().__init__(*arguments, **env)


class Client:
    """Someone with a token, at the first of his campaigns."""

    def __init__(self, server, username):
        self.server = server
        self.http = httpx.Client(base_url=f"{server.url}/api/v1", timeout=30, **PLAIN)
        login = self.http.post("/auth/token", json={"username": username, "password": PASSWORD})
        self.http.headers["Authorization"] = f"Bearer {login.json()['token']}"
        self.campaign = self.http.get("/campaigns").json()["results"][0]["id"]

    def get(self, route, **query):
        response = self.http.get(f"/campaigns/{self.campaign}/{route}", params=query)
        return response.raise_for_status().json()

    def post(self, command, key=None):
        headers = {"Idempotency-Key": key or uuid.uuid4().hex}
        return self.http.post(f"/campaigns/{self.campaign}/commands", json=command, headers=headers)

    def send(self, type, **fields):
        response = self.post({"type": type, **fields})
        assert response.status_code == 200, response.text
        return response.json()

    def upload(self, content):
        route = f"/campaigns/{self.campaign}/characters"
        self.http.post(route, files={"file": content}).raise_for_status()

    def simulate(self, **trial):
        response = self.http.post(f"/campaigns/{self.campaign}/simulations", json=trial)
        return response.raise_for_status().json()["id"]

    def preview(self, **trial):
        response = self.http.post(f"/campaigns/{self.campaign}/simulations/preview", json=trial)
        return response.raise_for_status().json()

    def events(self):
        """Those of the open game session."""
        return self.get("events", after=self.get("state")["session"]["id"], limit=1000)["events"]

    def ids(self):
        return {each["name"]: each["id"] for each in self.get("state")["characters"].values()}

    def socket(self, query="", headers=None, **options):
        url = f"ws://127.0.0.1:{self.server.port}/ws/v1/campaigns/{self.campaign}{query}"
        if headers is None:
            headers = {"Authorization": self.http.headers["Authorization"]}
        return connect(url, additional_headers=headers, proxy=None, max_size=None, **options)


def frames_until(socket, seq):
    frames = [json.loads(socket.recv(20))]
    while frames[-1]["seq"] < seq:
        frames.append(json.loads(socket.recv(20)))
    return frames
