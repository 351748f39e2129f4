"""Counts, times and logs each request by its route. A path may hold a secret, as a link does."""

import logging
import time
from http import HTTPMethod

from django.conf import settings
from django.urls import Resolver404, resolve

from deploy.metrics import REQUEST_SECONDS, REQUESTS
from deploy.middleware import Application, Message, Receive, Scope, Send

logger = logging.getLogger("deploy.requests")

_HUNG_UP = 499


def _route(path: str) -> str:
    if path.startswith(settings.STATIC_URL):
        return "static"
    try:
        found = resolve(path)
    except Resolver404:
        return "unknown"
    return found.app_name or ("page" if found.url_name == "page" else f"/{found.route}")


def _note(scope: Scope, status: int, seconds: float) -> None:
    route = _route(scope["path"])
    method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "OTHER"
    REQUESTS.labels(method, route, status).inc()
    REQUEST_SECONDS.labels(method, route).observe(seconds)
    if logger.isEnabledFor(logging.INFO):
        fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000)}
        fields["client"] = (scope["client"] or [""])[0]
        logger.info("%(client)s %(method)s %(route)s %(status)s %(ms)s ms", fields, extra=fields)


def observe(application: Application) -> Application:
    async def observed(scope: Scope, receive: Receive, send: Send) -> None:
        began, status = time.perf_counter(), _HUNG_UP

        async def watching(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await application(scope, receive, watching)
        finally:
            _note(scope, status, time.perf_counter() - began)

    return observed
