"""What the benchmarks of long logs share."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import django
from django.core.management import call_command

from tests.support.server import environment


@contextmanager
def fresh_database(**extra):
    """Sets Django up in this process, and yields its data folder."""
    with tempfile.TemporaryDirectory() as data:
        env = environment(data, DJANGO_SETTINGS_MODULE="deploy.settings", **extra)
        os.environ.clear()
        os.environ.update(env)
        django.setup()
        call_command("migrate", verbosity=0)
        yield Path(data)


def judged(name, figure, target, met):
    print(f"{name:44} {figure:>10}   target {target}   {'met' if met else 'MISSED'}")
    return met
