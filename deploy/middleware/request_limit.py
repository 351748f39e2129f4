"""Each request under way has a thread and open files, so there can be only so many."""

from django.conf import settings

from campaigns.api.problems import Problem
from combat.sockets.capacity import Full, place_for_a_request
from deploy.middleware import Application, Receive, Scope, Send, refuse


def limit_requests(application: Application) -> Application:
    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            leave = place_for_a_request(scope, is_a_probe=scope["path"] in settings.PROBES)
        except Full as full:
            await refuse(scope, send, Problem(503, "busy", full.message))
            return
        try:
            await application(scope, receive, send)
        finally:
            leave()

    return limited
