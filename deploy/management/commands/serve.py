import os
import secrets
import socket
import sys
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError

from campaigns.first_run import setup_token
from combat.demo import USERNAMES, create_demo
from deploy.child import keep_a_worker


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
        host = options["host"]
        listener = _listen(host, options["port"])
        call_command("migrate", verbosity=0, interactive=False)
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        url = f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}"
        self.stdout.write(f"Fleshwound is at {url}/ and keeps its data in {settings.DATA}")
        if options["demo"]:
            self._demo()
        if token := setup_token():
            self.stdout.write(f"To make the administrator's account, open {url}/setup/{token}")
        self.stdout.flush()
        if not (options["no_worker"] or settings.CELERY_BROKER_URL):
            keep_a_worker()
        config = uvicorn.Config(
            "deploy.asgi:application",
            lifespan="off",
            log_level="warning",
            server_header=False,
            ws_max_size=4096,
            timeout_graceful_shutdown=5,
        )
        with suppress(KeyboardInterrupt):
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


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host} port {port}: {error}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
