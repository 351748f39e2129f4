import json
import re
import stat
import subprocess
import sys

import httpx
import pytest

from tests.support.fight import stats, typed
from tests.support.files import gcs
from tests.support.server import PASSWORD, ROOT, Server, environment, eventually


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_wound_answers_each_line_and_fails_at_the_end(fleshwound, tmp_path, encoding):
    good = '{"hit": {"basic": 4, "type": "cut"}}'
    lines = [good, "", '{"hit": {"basic": 4, "type": "sharp"}}', '{"hit"', good]
    done = fleshwound("wound", input="\r\n".join(lines).encode(encoding))
    answers = list(map(json.loads, done.stdout.splitlines()))
    assert [answer.get("injury") for answer in answers] == [6, None, None, 6]
    assert "sharp" in answers[1]["error"]
    assert done.returncode == 1
    assert not (tmp_path / "data").exists()


def test_a_reader_that_stops_early_gets_no_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, ROOT / "manage.py", "wound"], **pipes) as process:
        process.stdout.close()
        _, errors = process.communicate(b'{"hit": {"basic": 4, "type": "cut"}}\n')
    assert (process.returncode, errors) == (1, b"")


def test_odds_of_a_beam_contest(fleshwound):
    modes = ("regular", "volley")
    lines = (
        json.dumps({"rules": {"beams": {"mode": mode}}, "contest": ["150d burn", "140d"]})
        for mode in modes
    )
    done = fleshwound("odds", input="\n".join(lines).encode())
    odds, refused = map(json.loads, done.stdout.splitlines())
    assert (odds["scores"], odds["win"], odds["lose"]) == ([10, 10], *[pytest.approx(0.5)] * 2)
    assert (done.returncode, '"quick" or "regular"' in refused["error"]) == (1, True)


def test_sheet(fleshwound, tmp_path):
    file = tmp_path / "hero.txt"
    file.write_bytes(gcs.saved())
    sheet = json.loads(fleshwound("sheet", file).stdout)
    assert (sheet["name"], sheet["dr"]["torso"], sheet["dr"]["arm"]) == (
        "Inês Coração-de-Leão",
        4,
        0,
    )
    missing = fleshwound("sheet", tmp_path / "gone.gcs")
    assert (missing.returncode, b"No such file" in missing.stderr) == (1, True)


def test_blast(fleshwound, tmp_path):
    rows = json.loads(fleshwound("blast", "5dx2 cr ex", "--json").stdout)
    assert rows[0] == {"yards": 0, "divisor": 1, "fragment_skill": None, "mean_injury": 35}
    assert (len(rows), rows[-1]["divisor"]) == (21, 60)
    assert fleshwound("blast", "8d cr ex [3d]").stdout.splitlines()[5].split()[:3] == [
        b"4",
        b"12",
        b"13",
    ]
    refused = fleshwound("blast", "2d cut")
    assert (refused.returncode, refused.stdout) == (1, b"")
    assert b"no explosive" in refused.stderr
    assert not (tmp_path / "data").exists()


def test_the_models_and_migrations_agree(fleshwound):
    assert fleshwound("makemigrations", "--check", "--dry-run").returncode == 0


def test_the_demo_is_added_once_with_random_passwords(tmp_path, fleshwound):
    with Server(tmp_path / "data", "--demo", FLESHWOUND_DEMO_PASSWORD="") as server:
        server.kill()
        server.start()
        accounts = dict(re.findall(r"^  (\w+) +(\w+)$", server.output, re.MULTILINE))
        assert len(set(accounts.values())) == 3
        credentials = {"username": "gm", "password": accounts["gm"]}
        with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http:
            http.post("/api/v1/auth/login", json=credentials)
            assert len(http.get("/api/v1/campaigns").json()["results"]) == 1
            assert http.get("/api/v1/nowhere").json()["code"] == "not_found"
        taken = fleshwound("serve", "--port", str(server.port))
        assert b"Cannot listen" in taken.stderr
    assert stat.S_IMODE((server.data / "secret_key").stat().st_mode) == 0o600


def test_the_manuals_api_examples_run(demo_server, program):
    program("curl")
    page = (ROOT / "docs/api.md").read_text()
    script, bot = (re.search(f"```{kind}\n(.*?)```", page, re.S)[1] for kind in ("sh", "python"))
    script = script.replace("http://127.0.0.1:8000", demo_server.url)
    env = environment(demo_server.data, PASSWORD=PASSWORD, NO_PROXY="127.0.0.1")
    output = subprocess.check_output([program("bash"), "-ec", script], env=env, timeout=60)
    assert json.loads(output)["events"][0]["type"] == "rolled"

    assert len(bot.splitlines()) <= 20
    gm, host = demo_server.client("gm"), demo_server.url.removeprefix("http://")
    gm.send("add_character", stats=stats("Wight"))
    fighters = {"attacker": gm.ids()["Wight"], "target": gm.ids()["Maren the Shieldmaid"]}
    gm.send("attack", **fighters, attack="1", dice=typed(attack=10))
    command = [sys.executable, "-c", bot, host, "player1", PASSWORD]
    with subprocess.Popen(command, env=env) as running:
        try:
            eventually(lambda: "defense_rolled" in [each["type"] for each in gm.events()])
        finally:
            running.kill()
