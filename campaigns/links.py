"""Where a link must point, to work for whoever it is sent to."""

from django.conf import settings
from django.http import HttpRequest

from campaigns.home_network import home_origins


def home_origins_for(request: HttpRequest) -> list[str]:
    """Anyone can be a GM, and one who is elsewhere has no need of this machine's addresses."""
    is_here = request.META.get("REMOTE_ADDR") in ("127.0.0.1", "::1")
    if is_here and settings.LISTENING and not settings.PUBLIC_URL:
        return home_origins(*settings.LISTENING)
    return []


def shared_origin(request: HttpRequest) -> str:
    asked = f"{request.scheme}://{request.get_host()}"
    return settings.PUBLIC_URL or next(iter(home_origins_for(request)), asked)
