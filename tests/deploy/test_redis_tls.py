"""Every client of a `rediss://` address checks its certificate, as the settings have it."""

import asyncio
import runpy
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from celery import Celery
from channels_redis.pubsub import RedisPubSubChannelLayer
from django.core.management import CommandError
from kombu.exceptions import OperationalError
from redis import RedisError

from deploy import health, preflight
from tests.support.server import ROOT
from tests.support.services import Redis, free_port

# For each certificate: its host, and the days that it lasts.
CERTIFICATES = {
    "valid": ("IP:127.0.0.1", 1),
    "expired": ("IP:127.0.0.1", -1),
    "misnamed": ("DNS:cache.invalid", 1),
}


@pytest.fixture(scope="module")
def authority(program, tmp_path_factory):
    folder = tmp_path_factory.mktemp("authority")

    def openssl(line):
        command = [program("openssl"), *line.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)

    new = "req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    openssl(f"{new} -x509 -subj /CN=ca -addext keyUsage=keyCertSign -keyout ca.key -out ca.pem")
    openssl(f"{new} -subj /CN=redis -keyout redis.key -out redis.csr")
    for name, (host, days) in CERTIFICATES.items():
        (folder / "host").write_text(f"subjectAltName={host}")
        signed = "x509 -req -in redis.csr -CA ca.pem -CAkey ca.key -extfile host"
        openssl(f"{signed} -days {days} -out {name}.pem")
    return folder


@contextmanager
def redis_with(authority, certificate):
    port = free_port()
    files = f"--tls-cert-file {authority}/{certificate}.pem --tls-key-file {authority}/redis.key"
    with Redis(*f"--port 0 --tls-port {port} --tls-auth-clients no {files}".split(), port=port):
        yield f"rediss://127.0.0.1:{port}/0"


@pytest.fixture
def clients_of(monkeypatch, settings):
    def clients(url):
        monkeypatch.setenv("REDIS_URL", url)
        ours, settings.REDIS_URL = runpy.run_path(str(ROOT / "deploy/settings.py")), url

        def celery():
            with Celery(set_as_current=False, fixups=[]) as app:
                app.config_from_object(SimpleNamespace(**ours), namespace="CELERY")
                with app.connection_for_write() as connection:
                    connection.ensure_connection(max_retries=0)

        async def wake():
            layer = RedisPubSubChannelLayer(**ours["CHANNEL_LAYERS"]["default"]["CONFIG"])
            await layer.group_send("nobody", {"type": "knock"})

        return [celery, lambda: asyncio.run(wake()), health.ping_redis, preflight._check_redis]

    return clients


@pytest.mark.parametrize(
    ("certificate", "options", "reason"),
    [
        ("valid", "", "unable to get local issuer"),
        ("expired", "?ssl_ca_certs={}/ca.pem", "has expired"),
        ("misnamed", "?ssl_ca_certs={}/ca.pem", "mismatch"),
        ("valid", "?ssl_ca_certs={}/mistyped.pem", "No such file"),
    ],
)
def test_a_bad_certificate_is_refused(authority, clients_of, certificate, options, reason):
    with redis_with(authority, certificate) as url:
        for connect in clients_of(url + options.format(authority)):
            with pytest.raises((OperationalError, RedisError, CommandError), match=reason):
                connect()


def test_a_private_authority_is_named_once_for_all(authority, clients_of, caplog):
    with redis_with(authority, "valid") as url:
        for connect in clients_of(f"{url}?ssl_ca_certs={authority}/ca.pem"):
            connect()
    assert caplog.records == []
