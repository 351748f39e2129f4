"""Who is on a socket. Asked on connecting, and again at every heartbeat."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from uuid import UUID

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, parse_cookie

from campaigns.api.access import bearer_secret
from campaigns.models import Member, Token
from combat.engine.values import Viewer
from combat.log.writer import viewer_of


class Ticket(NamedTuple):
    token: str | None
    session: str | None


def ticket_of(scope: Mapping[str, Any]) -> Ticket:
    headers = {name.decode("latin-1"): text.decode("latin-1") for name, text in scope["headers"]}
    if token := bearer_secret(headers.get("authorization", "")):
        return Ticket(token, None)
    # A browser sends its cookies on any site's socket, so only our own pages' count.
    try:
        origin = urlsplit(headers.get("origin", "")).netloc
    except ValueError:
        origin = ""
    if not origin or origin.lower() != headers.get("host", "").lower():
        return Ticket(None, None)
    return Ticket(None, parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME))


def holder_of(ticket: Ticket) -> int | None:
    """His user id."""
    if ticket.token:
        user = Token.holder(ticket.token)
        return user.pk if user else None
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(ticket.session)
    return auth.get_user(request).pk


def admit(ticket: Ticket, campaign: UUID) -> Viewer | None:
    user_id = holder_of(ticket)
    member = Member.objects.filter(campaign=campaign, user=user_id).first() if user_id else None
    return viewer_of(member) if member else None
