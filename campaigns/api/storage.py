"""How much of his storage quota a user has filled."""

from uuid import UUID

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.views import APIView

from campaigns import storage
from campaigns.api.access import user_of
from campaigns.api.bodies import reply
from campaigns.api.schema import documented
from campaigns.models import User

_LISTED = 20


class CampaignUse(Struct):
    """It has no `name` if you have left it."""

    id: UUID
    name: str | None
    used: int


class SharedUse(Struct):
    """What the accounts that `host` invited have between them."""

    host: str
    used: int
    quota: int


class StorageUse(Struct):
    """In bytes. `campaigns` are the 20 in which you have stored most."""

    used: int
    quota: int
    shared: SharedUse | None
    campaigns: list[CampaignUse]


def _shared(host: User) -> SharedUse:
    quota = storage.GUEST_QUOTAS * storage.quota_of(host)
    return SharedUse(host.username, storage.used_by_guests_of(host), quota)


def _campaigns(user: User) -> list[CampaignUse]:
    holdings = user.holdings.filter(campaign__in_limbo=False).order_by("-size")
    largest = dict(holdings.values_list("campaign", "size")[:_LISTED])
    seats = user.memberships.filter(campaign__in=largest)
    names = dict(seats.values_list("campaign", "campaign__name"))
    return [CampaignUse(id, names.get(id), size) for id, size in largest.items()]


class StorageView(APIView):
    @documented("get_storage", StorageUse)
    def get(self, request: Request) -> HttpResponse:
        """What you have stored on this server, and how much you may."""
        user = user_of(request)
        used, quota = storage.used_by(user), storage.quota_of(user)
        host = storage.shared_through(user)
        return reply(StorageUse(used, quota, _shared(host) if host else None, _campaigns(user)))
