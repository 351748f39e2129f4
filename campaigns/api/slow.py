"""Answers that take work. Each is encoded where it is made, so only bytes come back."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec

import msgspec
from django.http import HttpResponse
from rest_framework.request import Request

from campaigns import errands
from campaigns.api.access import user_of
from campaigns.api.bodies import reply
from campaigns.errands.lanes import Lane

P = ParamSpec("P")


def reply_by_errand(
    request: Request,
    lane: Lane | None,
    work: Callable[P, object],
    *args: P.args,
    **kwargs: P.kwargs,
) -> HttpResponse:
    body = errands.run(lane, user_of(request).pk, _encoded, partial(work, *args, **kwargs))
    return reply(msgspec.Raw(body))


def _encoded(work: Callable[[], object]) -> bytes:
    return msgspec.json.encode(work())
