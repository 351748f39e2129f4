"""Django spools a whole request to disk before any view can refuse it, so this stops it sooner."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from channels.db import database_sync_to_async
from django.conf import settings

from campaigns.api.problems import upload_too_large
from campaigns.limits import MAX_BODY_BYTES, MAX_UPLOAD_BYTES
from combat.live.admission import holder_of, ticket_of

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[dict[str, Any], Receive, Send], Awaitable[None]]


async def _largest_file(scope: dict[str, Any]) -> int:
    """A campaign may be far larger than any other upload, if it comes from someone with a login."""
    is_import = scope["path"] == "/api/v1/campaigns/import"
    if is_import and await database_sync_to_async(holder_of)(ticket_of(scope)):
        return int(settings.MAX_IMPORT_BYTES)
    return MAX_UPLOAD_BYTES


def limit_bodies(application: Application) -> Application:
    async def limited(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        received, most = 0, await _largest_file(scope)

        async def counting() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received <= most + MAX_BODY_BYTES:  # the file, and the form around it
                return message
            refusal = upload_too_large(most).response()
            headers = [(b"content-type", refusal["Content-Type"].encode())]
            await send({"type": "http.response.start", "status": 413, "headers": headers})
            await send({"type": "http.response.body", "body": refusal.content})
            return {"type": "http.disconnect"}

        await application(scope, counting, send)

    return limited
