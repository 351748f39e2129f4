"""The Celery task. A message only says "look for work", so losing one loses nothing."""

import logging

from celery import shared_task
from django.conf import settings
from kombu.exceptions import OperationalError

from combat.simulation import jobs

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 5


@shared_task(name="fleshwound.play_a_chunk")
def play_a_chunk() -> bool:
    """Whether there was one."""
    from combat.simulation import working  # the web process must not load the kernel

    chunk = jobs.claim()
    if chunk:
        call_a_worker()
        working.play(chunk)
    return chunk is not None


def call_a_worker() -> None:
    """Without Redis, the worker looks by itself."""
    if settings.CELERY_BROKER_URL:
        try:
            play_a_chunk.apply_async(retry=False, expires=60)
        except OperationalError as error:
            logger.warning("Redis is out of reach, so simulations wait: %s", error)
