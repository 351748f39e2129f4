import gc
import os
import secrets
import signal
import socket
import sys
from argparse import ArgumentParser
from contextlib import nullcontext
from importlib.util import find_spec
from ipaddress import ip_address
from threading import Timer
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from campaigns.first_run import setup_token
from campaigns.home_network import home_origins, origin
from campaigns.timeouts import unhurried
from combat.demo import USERNAMES, create_demo
from combat.log.sweeping import keep_sweeping
from deploy.data import sole_use
from deploy.embedded_worker import keep_a_worker
from deploy.memory import free_large_blocks_at_once
from deploy.pages import PAGE
from deploy.preflight import check_services, database_in_use
from deploy.protocols import Http, Socket

_GRACE_SECONDS = 8  # Docker kills after 10
_KEEP_ALIVE_SECONDS = 130  # longer than a proxy's, or its POST could meet our closing
_UNREAD_SECONDS = 60


class Command(BaseCommand):
    help = "Bring the database up to date, and serve."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="add a demo campaign, once")
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
        parser.add_argument("--port", default=8000, type=int)
        parser.add_argument(
            "--no-worker", action="store_true", help='leave simulations to "fleshwound worker"'
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if not PAGE.exists():
            raise CommandError("The front end is not built. Install Fleshwound again, with Node.")
        listener = _listen(options["host"], options["port"])
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, _exit)
        cure = "Stop it, or set DATABASE_URL and REDIS_URL to run several."
        with sole_use(settings.DATA, cure) if connection.vendor == "sqlite" else nullcontext():
            self._serve(listener, options)

    def _serve(self, listener: socket.socket, options: dict[str, Any]) -> None:
        host, port = settings.LISTENING = listener.getsockname()[:2]
        check_services()
        with unhurried():
            call_command("migrate", verbosity=0, interactive=False)
        url = origin({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
        self.stdout.write(f"Fleshwound is at {url}/ and keeps its data in {settings.DATA}")
        if connection.vendor != "sqlite":
            self.stdout.write(f"Its database is {database_in_use()}")
        if settings.PUBLIC_URL:
            self.stdout.write(f"Browsers must come by {settings.PUBLIC_URL}/")
            url = settings.PUBLIC_URL
        else:
            self.stdout.write(_for_phones(host, port))
        if options["demo"]:
            self._demo()
        if token := setup_token():
            link = f"{url}/setup/{token}"
            self.stdout.write(f"Within an hour, to make the administrator's account, open {link}")
        self.stdout.flush()
        connection.close()
        keep_sweeping()
        if not (options["no_worker"] or settings.REDIS_URL):
            keep_a_worker()
        config = uvicorn.Config(
            "deploy.asgi:application",
            # Windows has no uvloop, and its default loop can stop listening for good when a
            # client hangs up as it connects.
            loop="uvloop" if find_spec("uvloop") else "asyncio:SelectorEventLoop",
            http=Http,
            ws=Socket,
            lifespan="off",
            log_config=None,
            access_log=False,
            forwarded_allow_ips=settings.PROXIES,
            server_header=False,
            ws_max_size=4096,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        config.load()
        # A full collection stops every table. These make it shorter, and rarer.
        gc.freeze()
        gc.set_threshold(5000)
        sys.setswitchinterval(0.0005)  # a busy thread keeps the others waiting for this long
        free_large_blocks_at_once()
        uvicorn.Server(config).run([listener])

    def _demo(self) -> None:
        chosen = os.environ.get("FLESHWOUND_DEMO_PASSWORD")
        passwords = {name: chosen or secrets.token_hex(6) for name in USERNAMES}
        if create_demo(passwords):
            self.stdout.write("The demo's accounts, shown this once:")
            for name, password in passwords.items():
                self.stdout.write(f"  {name:8} {password}")
        else:
            self.stdout.write(
                f"The demo is there. For a new password: {sys.argv[0]} changepassword gm"
            )


def _for_phones(host: str, port: int) -> str:
    if ip_address(host).is_loopback:
        return "Only this computer can reach it. To let phones in, add --host 0.0.0.0"
    if origins := home_origins(host, port):
        return f"Phones on your network can open {' or '.join(f'{each}/' for each in origins)}"
    return "This computer has no network address yet, so phones cannot reach it."


def _exit(*_: object) -> None:
    """uvicorn takes the signal first, and raises it again once its requests have finished."""
    deadline = Timer(1, os._exit, [0])  # a thread may be waiting on a database that hangs
    deadline.daemon = True
    deadline.start()
    sys.exit()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host} port {port}: {error}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":  # drops a client that stays connected, but reads nothing
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_SECONDS * 1000)
    return listener
