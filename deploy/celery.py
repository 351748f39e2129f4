from typing import Any

from celery import Celery
from celery.signals import worker_ready

from combat.simulation.jobs.tasks import SWEEP_SECONDS, tell_the_workers

app = Celery("fleshwound")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()


@worker_ready.connect
def _sweep(sender: Any, **_: Any) -> None:
    """For chunks whose message or worker was lost. Each worker does this, so none needs a beat."""
    tell_the_workers()
    sender.controller.timer.call_repeatedly(SWEEP_SECONDS, tell_the_workers)
