"""Answers that are sent as they are made."""

from collections.abc import AsyncIterator, Iterator

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.db import connection
from django.http import HttpRequest, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def streamed(request: HttpRequest, pieces: Iterator[bytes], kind: str) -> StreamingHttpResponse:
    """Under ASGI, Django would gather a plain iterator whole before it sent any."""
    content = _in_the_requests_thread(pieces) if isinstance(request, ASGIRequest) else pieces
    return StreamingHttpResponse(content, content_type=kind, headers={"Cache-Control": "no-store"})


def download(
    request: HttpRequest, pieces: Iterator[bytes], kind: str, title: str, ending: str
) -> StreamingHttpResponse:
    response = streamed(request, pieces, kind)
    name = f"{slugify(title, allow_unicode=True)[:60] or 'campaign'}{ending}"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


async def _in_the_requests_thread(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    def following() -> bytes | None:
        try:
            return next(pieces, None)
        finally:
            connection.close()  # or a few slow downloads would hold the whole pool

    while (piece := await sync_to_async(following)()) is not None:
        yield piece
