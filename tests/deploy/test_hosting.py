"""The files for hosts. Tests have no Docker or systemd, and run their commands directly."""

import asyncio
import json
import os
import re
import shutil
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
import yaml
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.faults.jobs import wait_until
from tests.support.scenarios import skirmish
from tests.support.server import PASSWORD, ROOT, Server, eventually
from tests.support.services import Redis, free_port, listens

DEPLOY = ROOT / "deploy"
FLESHWOUND = Path(sys.executable).with_name("fleshwound")
SHARED = ("build", "command", "environment")  # by the web processes
LOGIN = {"username": "gm", "password": PASSWORD}


@contextmanager
def running(command, log, **options):
    with log.open("a") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait(30)


def composed(compose, folder, url):
    """The services, as Compose reads them once an operator has filled in his copy of the file."""
    shutil.copytree(DEPLOY, folder, ignore=shutil.ignore_patterns("static", "*.py*", ".env"))
    filled = (DEPLOY / "compose.env").read_text().replace("_URL=", f"_URL={url}")
    (folder / ".env").write_text(filled.replace("_PASSWORD=", "_PASSWORD=0123abcd"))
    command = [compose, "--file", "compose.yaml", "config"]
    printed = subprocess.check_output(command, cwd=folder, env={"PATH": os.defpath})
    return yaml.safe_load(printed)["services"]


@contextmanager
def caddy(program, folder, wait="10s", **env):
    """With our Caddyfile, on loopback alone, and with its authority kept out of the system's."""
    options = f"admin off\nskip_install_trust\ndefault_bind 127.0.0.1\nhttp_port {free_port()}"
    ours = (DEPLOY / "Caddyfile").read_text().replace("{\n", f"{{\n{options}\n", 1)
    # With the access log that an operator might add.
    ours = ours.replace("\tencode", "\tlog\n\tencode").replace("duration 10s", f"duration {wait}")
    (folder / "Caddyfile").write_text(ours)
    env |= dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with running([program, "run"], folder / "caddy.log", cwd=folder, env=env):
        eventually(lambda: "certificate obtained" in (folder / "caddy.log").read_text())
        yield ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")


@pytest.fixture(scope="module")
def site(program, postgres, demo_database, tmp_path_factory):
    folder, url = tmp_path_factory.mktemp("site"), f"https://localhost:{free_port()}"
    services = composed(program("docker-compose"), folder / "deploy", url)
    web = services["web"]
    assert web["environment"]["DATABASE_URL"].endswith(":0123abcd@postgres:5432/fleshwound")
    with Redis() as redis, ExitStack() as stack:
        here = {"DATABASE_URL": postgres.new_database(demo_database), "REDIS_URL": redis.url}
        env = web["environment"] | here | {"FLESHWOUND_LOG_LEVEL": "info"}
        arguments = *web["command"][1:], "--host", "127.0.0.1"
        webs = [
            stack.enter_context(Server(folder / "data", *arguments, worker=True, **env))
            for upstream in services["proxy"]["environment"]["WEB"].split()
            if all(services[upstream.removesuffix(":8000")][key] == web[key] for key in SHARED)
        ]
        upstreams = {"WEB": " ".join(f"127.0.0.1:{each.port}" for each in webs)}
        proxy = caddy(program("caddy"), folder, **services["proxy"]["environment"] | upstreams)
        tls = stack.enter_context(proxy)
        yield SimpleNamespace(url=url, tls=tls, webs=webs, services=services, folder=folder)


@pytest.fixture
def gm(site):
    """Logged in as a browser is."""
    headers = {"Origin": site.url}
    with httpx.Client(
        base_url=site.url, verify=site.tls, headers=headers, trust_env=False, timeout=60
    ) as http:
        login = http.post("/api/v1/auth/login", json=LOGIN).raise_for_status()
        assert all("; Secure" in each for each in login.headers.get_list("Set-Cookie"))
        http.headers["X-CSRFToken"] = http.cookies["csrftoken"]
        id = http.get("/api/v1/campaigns").json()["results"][0]["id"]
        route, cookie = (
            f"/api/v1/campaigns/{id}",
            {"Cookie": f"sessionid={http.cookies['sessionid']}"},
        )
        yield SimpleNamespace(
            http=http,
            get=lambda path: http.get(f"{route}/{path}").json(),
            post=lambda path, body, **more: http.post(f"{route}/{path}", json=body, **more),
            socket=lambda origin: connect(
                f"{site.url.replace('https', 'wss')}/ws/v1/campaigns/{id}",
                **{"ssl": site.tls, "origin": origin, "additional_headers": cookie, "proxy": None},
            ),
        )


def log_lines(site):
    lines = (line for each in site.webs for line in each.output.splitlines())
    return [json.loads(line) for line in lines if line.startswith("{")]


def test_one_container_fills_the_new_volume_before_the_others_use_it(program, tmp_path):
    services = composed(program("docker-compose"), tmp_path / "deploy", "https://localhost")
    mounts = {
        name: str(mount)
        for name, service in services.items()
        for mount in service.get("volumes", ())
        if (mount.split(":")[0] if isinstance(mount, str) else mount.get("source")) == "data"
    }
    followers = {name for name, mount in mounts.items() if "nocopy" in mount}
    assert (set(mounts) - followers, followers) == ({"web"}, {"web2", "worker"})
    assert all("web" in services[name]["depends_on"] for name in followers)


def test_a_browser_plays_through_the_proxy_and_another_site_cannot(site, gm):
    page = gm.http.get("/")
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert page.headers["Referrer-Policy"] == "strict-origin"
    assert "unsafe" not in page.headers["Content-Security-Policy"]

    # The threaded client reads and writes one TLS connection from two threads, and can hang.
    async def hear_a_roll(origin):
        async with asyncio.timeout(30), gm.socket(origin) as socket:
            await socket.recv()
            seq = gm.post("commands", {"type": "roll"}).json()["seq"]
            while (frame := json.loads(await socket.recv()))["seq"] < seq:
                pass
            return frame["events"][0]["type"]

    assert asyncio.run(hear_a_roll(site.url)) == "rolled"
    for origin in ("https://example.org", site.url.replace("https", "http")):
        assert gm.post("commands", {"type": "roll"}, headers={"Origin": origin}).status_code == 403
        with pytest.raises(InvalidStatus, match="403"):
            asyncio.run(hear_a_roll(origin))


def test_a_request_is_logged_by_its_route_and_its_true_address(site, gm):
    gm.http.get("/api/v1/invitations/a-secret-link", headers={"X-Forwarded-For": "192.0.2.1"})
    route = "/api/v1/invitations/<str:token>"
    (line,) = eventually(lambda: [each for each in log_lines(site) if each.get("route") == route])
    assert line.items() >= {"level": "INFO", "status": 404, "client": "127.0.0.1"}.items()
    assert "a-secret-link" not in str(log_lines(site))
    labels = {"method": "GET", "route": route, "status": "404"}
    assert sum(each.metric("fleshwound_requests_total", **labels) for each in site.webs) == 1
    assert site.webs[0].metric("fleshwound_service_up", service="redis") == 1
    assert gm.http.get("/metrics").status_code == 401


def test_the_proxy_logs_no_token_while_the_server_is_down(program, tmp_path):
    url, token = f"https://localhost:{free_port()}", "a-secret-link"
    env = {"FLESHWOUND_URL": url, "WEB": f"127.0.0.1:{free_port()}"}
    headers = {"Referer": f"{url}/join/{token}", "X-CSRFToken": token, "Cookie": f"id={token}"}
    paths = [f"/{each}/{token}" for each in ("setup", "reset", "join", "api/v1/invitations")]
    with (
        caddy(program("caddy"), tmp_path, wait="0s", **env) as tls,
        httpx.Client(base_url=url, verify=tls, headers=headers, trust_env=False) as http,
    ):
        assert all(http.get(path).is_server_error for path in paths)
    log = (tmp_path / "caddy.log").read_text()
    assert (log.count('"http.log.error'), log.count('"http.log.access')) == (4, 4)
    assert token not in log


def test_a_way_round_the_proxy_leads_back_to_it(site):
    web = site.webs[0]
    assert f"open {site.url}/setup/" in web.output
    assert web.get("/").json()["code"] == "wrong_host"
    assert web.get("/odds", headers={"Host": "localhost"}).headers["Location"] == f"{site.url}/odds"
    probe = json.loads(re.search(r"  CMD (.*)", (DEPLOY / "Dockerfile").read_text())[1])
    subprocess.run([sys.executable, probe[1], probe[2].replace("8000", str(web.port))], check=True)


def test_the_worker_plays_a_job_and_stops_when_asked(site, gm, kernel):
    command, web = [FLESHWOUND, *site.services["worker"]["command"]], site.webs[0]
    with running(command, web.log, env=web.env) as worker:
        id = gm.post("simulations", {"scenario": skirmish(), "fights": 10}).json()["id"]
        assert wait_until(gm, id, 10)["status"] == "done"
    assert worker.returncode == 0


def test_the_proxy_goes_round_a_process_that_is_lost(site, gm):
    site.webs[1].kill()
    (seq,) = {gm.get("state")["seq"] for _ in range(10)}
    key = {"Idempotency-Key": "sent again, as a browser would"}
    eventually(lambda: gm.post("commands", {"type": "roll"}, headers=key).is_success)
    assert gm.get("state")["seq"] == seq + 1


def test_the_systemd_units_are_sound_and_their_commands_run(program, demo_data, tmp_path):
    data, port = shutil.copytree(demo_data, tmp_path / "data"), free_port()
    (data / "backups").mkdir()
    units = {}
    for source in (DEPLOY / "systemd").glob("fleshwound*.[st]*"):
        units[source.name] = source.read_text().replace("/opt/fleshwound", sys.prefix)
        (tmp_path / source.name).write_text(units[source.name])
    verify = [program("systemd-analyze"), "verify", *(f"./{name}" for name in units)]
    checked = subprocess.run(verify, cwd=tmp_path, capture_output=True, text=True)
    assert (len(units), checked.returncode, "fleshwound" in checked.stderr) == (4, 0, False)

    settings = (DEPLOY / "systemd/fleshwound.env").read_text()
    env = dict(re.findall(r"^(\w+)=(.*)", settings, re.M))
    env |= {"FLESHWOUND_DATA": str(data), "FLESHWOUND_URL": "https://localhost"}

    def command(unit, *more):
        line = re.search(r"ExecStart=(.*)", units[unit])[1].replace("%i", str(port))
        return [shutil.which("sh"), "-c", " ".join(["exec", line, *more])]

    with running(command("fleshwound@.service", "--no-worker"), tmp_path / "log", env=env) as web:
        subprocess.run(command("fleshwound-backup.service"), env=env, check=True)
        eventually(lambda: listens(port))
        headers = {"Host": "localhost", "X-Forwarded-Proto": "https"}
        for proxy, status in (("127.0.0.1", 200), ("127.0.0.2", 400)):
            with httpx.Client(transport=httpx.HTTPTransport(local_address=proxy)) as http:
                answer = http.get(f"http://127.0.0.1:{port}/", headers=headers, timeout=30)
                assert answer.status_code == status
    assert (
        "If 127.0.0.2 is your proxy, add it to FLESHWOUND_PROXIES" in (tmp_path / "log").read_text()
    )
    assert (web.returncode, len(list((data / "backups").iterdir()))) == (0, 1)
