"""Answers that take work. Each is encoded where it is made, so only bytes come back."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ParamSpec

import msgspec
from django.http import HttpResponse
from rest_framework.request import Request

from campaigns import errands
from campaigns.api.access import user_of
from campaigns.api.bodies import reply
from campaigns.errands.lanes import Lane
from campaigns.progress import Progress, Unwanted, listener

P = ParamSpec("P")

MOMENT_SECONDS = 0.04  # of the processor's time, so a busy machine does not shorten it


def reply_by_errand(
    request: Request,
    lane: Lane | None,
    work: Callable[P, object],
    *args: P.args,
    **kwargs: P.kwargs,
) -> HttpResponse:
    body = errands.run(lane, user_of(request).pk, _encoded, partial(work, *args, **kwargs))
    return reply(msgspec.Raw(body))


def reply_here_if_quick(request: Request, lane: Lane, work: Callable[[], object]) -> HttpResponse:
    """For work that changes nothing. If it reports after its moment, an errand starts it afresh."""
    soonest, deadline = time.monotonic() + MOMENT_SECONDS, time.thread_time() + MOMENT_SECONDS

    def hurry(progress: Progress) -> None:
        if time.monotonic() > soonest and time.thread_time() > deadline:  # the first is cheaper
            raise Unwanted

    usual = listener.set(hurry)
    try:
        with suppress(Unwanted):
            return reply(work())
    finally:
        listener.reset(usual)
    return reply_by_errand(request, lane, work)


def _encoded(work: Callable[[], object]) -> bytes:
    return msgspec.json.encode(work())
