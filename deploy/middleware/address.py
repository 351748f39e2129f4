"""With FLESHWOUND_URL, a request must have been meant for it. A proxy's mistakes are named."""

import logging
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port

from campaigns.api.problems import Problem
from deploy.middleware import Application, Receive, Scope, Send, refuse
from rules.core.message import msg

logger = logging.getLogger(__name__)


def _fault(scope: Scope) -> Problem | None:
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    if split_domain_port(headers.get(b"host", ""))[0] not in settings.ALLOWED_HOSTS:
        return Problem(400, "wrong_host", msg("server.wrong_host", url=settings.PUBLIC_URL))
    told = headers.get(b"x-forwarded-proto")
    if told == urlsplit(settings.PUBLIC_URL).scheme == "https" != scope["scheme"]:
        # Django would send the browser round in circles.
        address = scope["client"][0]
        logger.warning("If %s is your proxy, add it to FLESHWOUND_PROXIES.", address)
        return Problem(400, "unknown_proxy", msg("server.unknown_proxy"))
    return None


def check_the_address(application: Application) -> Application:
    async def checked(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] not in settings.PROBES and (fault := _fault(scope)):
            await refuse(scope, send, fault)
        else:
            await application(scope, receive, send)

    return checked if settings.PUBLIC_URL else application
