"""Seeded dice, lest a stray critical fail a test now and then. Run, it is `manage.py` with them."""

import os
import random
from unittest.mock import patch

from deploy.cli import main

SEED = os.environ.get("FLESHWOUND_TEST_SEED", "1")


def seeded_dice():
    return patch("secrets.randbelow", random.Random(SEED).randrange)


def run():
    quick_logins = patch("django.contrib.auth.hashers.PBKDF2PasswordHasher.iterations", 1000)
    with seeded_dice(), quick_logins:
        main()


if __name__ == "__main__":
    run()
