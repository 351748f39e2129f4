"""What a request passes before its view. ASGI middleware costs it no change of thread."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from campaigns.api.problems import Problem
from combat.sockets.admission import language_of
from deploy.middleware.language import name_the_language
from wording.catalog import speaking

Scope = dict[str, Any]
Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]


async def refuse(scope: Scope, send: Send, problem: Problem) -> None:
    with speaking(code := language_of(scope)):
        response = problem.response()
    name_the_language(response, code)
    headers = [(name.lower().encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})
