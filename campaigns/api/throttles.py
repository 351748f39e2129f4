"""How often a user, or an address, may ask for what is costly."""

from math import ceil
from typing import TYPE_CHECKING

from axes.helpers import get_client_ip_address
from rest_framework.exceptions import ErrorDetail, Throttled
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import UserRateThrottle

from rules.core.message import Message, msg
from wording.text import text

if TYPE_CHECKING:
    from rest_framework.views import APIView

_PERIODS = {
    1: msg("rate.a_second"),
    60: msg("rate.a_minute"),
    3600: msg("rate.an_hour"),
    86400: msg("rate.a_day"),
}


class UserThrottle(UserRateThrottle):
    num_requests: int
    duration: int

    def throttle_failure(self) -> bool:
        limit, seconds = self.limit(_PERIODS[self.duration]), ceil(self.wait() or self.duration)
        error = Throttled(seconds)  # given a detail too, it would add some English to that
        error.detail = ErrorDetail(text(msg("rate.wait", limit=limit, count=seconds)), "throttled")
        raise error

    def limit(self, period: Message) -> Message:
        return msg("rate.requests", count=self.num_requests, period=period)


class PostThrottle(UserThrottle):
    """For a route that is cheap to read."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        return request.method in SAFE_METHODS or super().allow_request(request, view)


class PasswordThrottle(PostThrottle):
    """Hashing is slow by design, and needs no login. An address gets a tenth of a user's rate."""

    def __init__(self) -> None:
        super().__init__()
        if self.rate:
            self.num_requests = ceil(self.num_requests / 10)

    def limit(self, period: Message) -> Message:
        return msg("rate.logins", count=self.num_requests, period=period)

    def get_cache_key(self, request: Request, view: "APIView") -> str:
        # DRF's own would believe any X-Forwarded-For.
        return f"throttle_passwords_{get_client_ip_address(request._request)}"
