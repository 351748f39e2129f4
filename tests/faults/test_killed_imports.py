"""An import is killed in the middle, in each of the processes that it can lose."""

import io
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psutil
import psycopg
import pytest

from tests.support.exports import endless_chatter
from tests.support.server import SeededServer, eventually

COUNTS = "SELECT (SELECT count(*) FROM campaigns_campaign), (SELECT count(*) FROM combat_event)"
BEGUN = "SELECT count(*) FROM combat_event WHERE seq = 1"


def test_a_killed_import_leaves_nothing_behind(either_demo, tmp_path):
    data, env = either_demo
    url, file, temporary = env.get("DATABASE_URL"), tmp_path / "long.zip", tmp_path / "tmp"
    file.write_bytes(endless_chatter("gm", 100_000))
    temporary.mkdir()

    def ask(query):
        opened = psycopg.connect(url) if url else sqlite3.connect(data / "fleshwound.sqlite3")
        with closing(opened):
            return opened.execute(query).fetchone()

    def is_as_before():
        return ask(COUNTS) == before and not [*data.glob("scratch/*"), *temporary.iterdir()]

    def upload():
        return gm.http.post("/campaigns/import", files={"file": io.BytesIO(file.read_bytes())})

    with SeededServer(data, TMPDIR=str(temporary), **env) as server, ThreadPoolExecutor() as pool:
        gm, before = server.client("gm"), ask(COUNTS)
        answer, command = pool.submit(upload), server.launch(["import", str(file)])
        try:
            eventually(lambda: ask(BEGUN) == (3,), 60)
        finally:
            command.kill()
            command.wait()
        assert len(gm.http.get("/campaigns").json()["results"]) == 1
        for runner in psutil.Process(server.process.pid).children():
            runner.kill()
        assert answer.result().status_code == 503
        eventually(is_as_before, 60, pause=0.3)

        answer = pool.submit(upload)
        eventually(lambda: ask(BEGUN) == (2,), 60)
        server.kill()
        with pytest.raises(httpx.TransportError):
            answer.result()
        assert not is_as_before()
        server.start()
        eventually(is_as_before, 60, pause=0.3)
