"""Answers that take work. Each is encoded where it is made, so only bytes come back."""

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
from campaigns.api.problems import Problem
from campaigns.errands.lanes import Lane
from campaigns.giving_way import giving_way
from campaigns.progress import time_limit
from rules.core.message import msg
from wording import wire

P = ParamSpec("P")

MOMENT_SECONDS = 0.04
LONGEST_SECONDS = 20


class _NotQuick(Exception):
    pass


def reply_by_errand(
    request: Request,
    lane: Lane | None,
    work: Callable[P, object],
    *args: P.args,
    **kwargs: P.kwargs,
) -> HttpResponse:
    with giving_way():  # if it has no lane
        body = errands.run(lane, user_of(request).pk, _encoded, partial(work, *args, **kwargs))
    return reply(msgspec.Raw(body))


def reply_here_if_quick(request: Request, lane: Lane, work: Callable[[], object]) -> HttpResponse:
    """For work that changes nothing. If it reports after its moment, an errand starts it afresh."""
    with suppress(_NotQuick), time_limit(MOMENT_SECONDS, _NotQuick()):
        return reply(work())
    return reply_by_errand(request, lane, _in_good_time, work)


def _in_good_time(work: Callable[[], object]) -> object:
    message = msg("request.takes_too_long", most=LONGEST_SECONDS)
    with time_limit(LONGEST_SECONDS, Problem(422, "too_long", message)):
        return work()


def _encoded(work: Callable[[], object]) -> bytes:
    return wire.encode(work())
