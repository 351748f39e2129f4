"""`manage.py`, with something taken out of it. The first argument says what."""

import asyncio
import os
import random
import sys

import django
from channels.layers import InMemoryChannelLayer

from tests.support.seeded import run

FEW_FILES = 400

_late = set()


def with_few_files():
    import resource

    resource.setrlimit(resource.RLIMIT_NOFILE, (100, FEW_FILES))


def without_rounds():
    """A socket then hears of an event only if a wake-up arrives."""
    from combat.sockets import watch

    watch.ROUND_SECONDS = 3600


def with_unreliable_wakeups():
    chance, send = random.Random(0), InMemoryChannelLayer.group_send

    async def late(*message):
        await asyncio.sleep(chance.random() / 2)
        await send(*message)

    async def unreliable(*message):
        for _ in range(chance.choice([0, 0, 1, 3])):
            _late.add(asyncio.create_task(late(*message)))

    InMemoryChannelLayer.group_send = unreliable


def without_wakeups():
    InMemoryChannelLayer.group_send = lambda *_: asyncio.sleep(0)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "deploy.settings"
    django.setup()
    globals()[sys.argv.pop(1)]()
    run()
