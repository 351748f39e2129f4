"""How often a user, or an address, may ask for what is costly."""

from math import ceil
from typing import TYPE_CHECKING

from axes.helpers import get_client_ip_address
from rest_framework.exceptions import Throttled
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import UserRateThrottle

if TYPE_CHECKING:
    from rest_framework.views import APIView

_PERIODS = {1: "a second", 60: "a minute", 3600: "an hour", 86400: "a day"}


class UserThrottle(UserRateThrottle):
    counted = "requests"
    num_requests: int
    duration: int

    def throttle_failure(self) -> bool:
        limit = f"{self.num_requests:,} {self.counted} {_PERIODS[self.duration]}"
        raise Throttled(self.wait(), f"The limit is {limit}.")


class PostThrottle(UserThrottle):
    """For a route that is cheap to read."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        return request.method in SAFE_METHODS or super().allow_request(request, view)


class PasswordThrottle(PostThrottle):
    """Hashing is slow by design, and needs no login. An address gets a tenth of a user's rate."""

    counted = "logins and new passwords"

    def __init__(self) -> None:
        super().__init__()
        if self.rate:
            self.num_requests = ceil(self.num_requests / 10)

    def get_cache_key(self, request: Request, view: "APIView") -> str:
        # DRF's own would believe any X-Forwarded-For.
        return f"throttle_passwords_{get_client_ip_address(request._request)}"
