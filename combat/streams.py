"""Answers that are sent as they are made."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.db import connection
from django.http import HttpRequest, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaigns import errands
from campaigns.errands.lanes import LONG, Lane
from campaigns.giving_way import giving_way
from campaigns.progress import listener
from combat.spool import Spool
from rules.core.message import msg

# Each has a file on the disk until the client has read it.
DOWNLOADS = Lane(msg("errand.downloads"), in_all=100, for_each=4)

_UNSTORED = {"Cache-Control": "no-store"}


def streamed(request: HttpRequest, pieces: Iterator[bytes], kind: str) -> StreamingHttpResponse:
    """Under ASGI, Django would gather a plain iterator whole before it sent any."""
    content = _in_the_requests_thread(pieces) if isinstance(request, ASGIRequest) else pieces
    return StreamingHttpResponse(content, content_type=kind, headers=_UNSTORED)


def download(
    request: HttpRequest,
    work: Callable[[], Iterator[bytes]],
    kind: str,
    title: str,
    ending: str,
    lane: Lane | None = LONG,
) -> StreamingHttpResponse:
    """`work` is an errand. It leaves its `lane` once done, however slowly the client reads."""
    user = request.user.pk
    assert user
    listener.set(None)  # a file cannot follow lines of progress
    with ExitStack() as held, giving_way():
        held.enter_context(DOWNLOADS.turn(user))
        pieces = errands.stream(lane, user, work)
        content: Iterator[bytes] | Spool = pieces
        if isinstance(request, ASGIRequest):
            connection.close()  # or a few slow downloads would hold the whole pool
            content = Spool(pieces, held)
    name = f"{slugify(title, allow_unicode=True)[:60] or 'campaign'}{ending}"
    headers = {**_UNSTORED, "Content-Disposition": content_disposition_header(True, name) or ""}
    return StreamingHttpResponse(content, content_type=kind, headers=headers)


async def _in_the_requests_thread(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    def following() -> bytes | None:
        try:
            return next(pieces, None)
        finally:
            connection.close()  # or a few slow downloads would hold the whole pool

    while (piece := await sync_to_async(following)()) is not None:
        yield piece
