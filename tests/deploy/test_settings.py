"""A mistake in the set-up stops the start, and says how to mend it."""

import re
import runpy
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from django.core.exceptions import ImproperlyConfigured

from deploy import environment
from deploy.data import secret_key, sole_use
from tests.support.server import ROOT, SeededServer
from tests.support.services import Redis, free_port

HTTPS = {"FLESHWOUND_URL": "https://gurps.example.org"}


@pytest.fixture
def settings_with(monkeypatch):
    def read(**env):
        for name, value in env.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(str(ROOT / "deploy/settings.py"))

    return read


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("FLESHWOUND_URL", "gurps.example.org"),
        ("FLESHWOUND_URL", "https://example.org/gurps"),
        ("FLESHWOUND_URL", "https://example.org:door"),
        ("FLESHWOUND_URL", "https://würfel.example"),
        ("FLESHWOUND_PROXIES", "caddy"),
        ("FLESHWOUND_SECRET_KEY", "changeme"),
        ("FLESHWOUND_METRICS_TOKEN", "short"),
        ("FLESHWOUND_LOG_FORMAT", "xml"),
        ("FLESHWOUND_LOG_LEVEL", "loud"),
        ("FLESHWOUND_RATE_LIMIT", "lots"),
        ("FLESHWOUND_IMPORT_MB", "1GB"),
        ("FLESHWOUND_STORAGE_MB", "1GB"),
        ("FLESHWOUND_SIMULATION_QUOTA", "-1"),
        ("DATABASE_URL", "mysql://gm:hunter2@db/fleshwound"),
        ("DATABASE_URL", "postgresql://gm:hunter2#@db/fleshwound"),
        ("DATABASE_URL", "postgresql://gm:hunter2/x@db/fleshwound"),
        ("DATABASE_URL", "postgresql://gm:hunter2@db"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@cache/fleshwound"),
    ],
)
def test_a_bad_value_is_named_and_never_repeated(settings_with, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} must be ") as refusal:
        settings_with(**HTTPS | {name: value})
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "meant"), [("RATELIMIT", "FLESHWOUND_RATE_LIMIT"), ("DATABASE_URL", "DATABASE_URL")]
)
def test_a_misspelt_setting_is_not_ignored(settings_with, name, meant):
    assert settings_with(FLESHWOUND_SERVICE_HOST="as Kubernetes sets it")
    with pytest.raises(ImproperlyConfigured, match=f"Use {meant}"):
        settings_with(**{f"FLESHWOUND_{name}": "off"})


def test_the_address_is_read_as_a_browser_would_send_it(settings_with):
    read = settings_with(FLESHWOUND_URL=" HTTPS://Gurps.Example.org:443/ ")
    assert read["PUBLIC_URL"] == HTTPS["FLESHWOUND_URL"]
    assert read["ALLOWED_HOSTS"] == ["gurps.example.org"]


def test_the_manual_lists_every_setting():
    listed = re.findall(r"^\| `FLESHWOUND_(\w+)`", (ROOT / "docs/hosting.md").read_text(), re.M)
    assert sorted(listed) == sorted(environment.NAMES)


def test_processes_that_start_together_make_one_key(tmp_path):
    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(secret_key, [tmp_path] * 8))) == 1


def test_djangos_deployment_check_is_clean_behind_tls(fleshwound):
    done = fleshwound("check", "--deploy", "--fail-level", "WARNING", **HTTPS)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.fixture
def refusal(tmp_path):
    def serve(**env):
        server = SeededServer(tmp_path / "data", **env)
        server.process = server.launch(["serve", "--port", "0"])
        try:
            status = server.process.wait()
        finally:
            server.kill()
        assert (status, len(server.output.splitlines())) == (1, 1), server.output
        return server.output

    return serve


def test_serve_names_a_bad_setting(fleshwound):
    done = fleshwound("serve", "--port", "0", FLESHWOUND_RATE_LIMIT="lots")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, line.startswith(b"FLESHWOUND_RATE_LIMIT must be")) == (1, True)


def test_sqlite_takes_one_server(refusal, tmp_path):
    (tmp_path / "data").mkdir()
    with sole_use(tmp_path / "data", ""):
        assert "set DATABASE_URL and REDIS_URL to run several" in refusal()


def test_postgresql_must_answer_and_be_in_utf8(refusal, postgres):
    away = refusal(DATABASE_URL=f"postgresql://gm:hunter2@127.0.0.1:{free_port()}/fleshwound")
    assert "Connection refused. Start it, or correct DATABASE_URL" in away
    assert "createdb" in refusal(DATABASE_URL=postgres.new_database(options="ENCODING LATIN1"))


def test_postgresqls_user_must_own_the_database(refusal, database_url):
    with psycopg.connect(database_url) as owner:
        owner.execute("CREATE ROLE guest LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    assert "OWNER TO guest" in refusal(DATABASE_URL=database_url.replace("fleshwound@", "guest@"))


def test_processes_behind_one_address_must_share_their_key(refusal, database_url):
    with psycopg.connect(database_url, application_name="fleshwound key another"):
        assert "the same FLESHWOUND_SECRET_KEY" in refusal(DATABASE_URL=database_url, **HTTPS)


def test_redis_must_take_the_password(refusal):
    with Redis("--requirepass", "another") as redis:
        assert "Correct REDIS_URL" in refusal(REDIS_URL=redis.url)
