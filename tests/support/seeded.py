"""Seeded dice, lest a stray critical fail a test now and then. Run, it is `manage.py` with them."""

import os
import random
from unittest.mock import patch

from deploy.cli import main
from tests.support.errands import in_this_process

SEED = os.environ.get("FLESHWOUND_TEST_SEED", "1")


def seeded_dice():
    return patch("secrets.randbelow", random.Random(SEED).randrange)


def run():
    quick_logins = patch("django.contrib.auth.hashers.PBKDF2PasswordHasher.iterations", 1000)
    if os.environ.get("FLESHWOUND_TEST_QUICK_START"):
        patch("campaigns.errands.runners.carry_out", in_this_process).start()
        # The server that made its data has just migrated it, and passed Django's checks.
        patch("deploy.management.commands.serve.call_command").start()
        patch("deploy.management.commands.serve.Command.requires_system_checks", []).start()
    with seeded_dice(), quick_logins:
        main()


if __name__ == "__main__":
    run()
