"""The routes outside the API: the front end's one page, and errors."""

import sys
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from django.views.generic import RedirectView

from campaigns.api.problems import Problem, not_found
from deploy.outages import outage_of
from rules.core.message import msg

PAGE = Path(__file__).parent / "static" / "app" / "index.html"

to_admin = RedirectView.as_view(url="/admin/")


@require_safe
@never_cache
@ensure_csrf_cookie
def app(request: HttpRequest) -> HttpResponse:
    return HttpResponse(PAGE.read_bytes())


def missing(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith(("/api/", "/static/")):
        return not_found("route").response()
    return HttpResponse(PAGE.read_bytes(), status=404)


def broken(request: HttpRequest) -> HttpResponse:
    """Middleware that saves a login can meet an outage too, and no other middleware hears of it."""
    outage = outage_of(error) if isinstance(error := sys.exception(), Exception) else None
    bug = Problem(500, "server_error", msg("server.failed"))
    return (outage or bug).response()
