"""Campaigns and their members."""

from typing import Annotated, Literal, cast
from uuid import UUID

from django.db import transaction
from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from campaigns import storage
from campaigns.api.access import gm_of, member_of, user_of
from campaigns.api.bodies import Input, read_body, read_query, reply
from campaigns.api.problems import Problem, not_found
from campaigns.api.schema import documented
from campaigns.api.throttles import PostThrottle
from campaigns.models import LAST_GM, Campaign, EmptySeat, Member, Role, User
from rules.character.stats import Name
from rules.core.message import msg

MAX_CAMPAIGNS = 1000

RoleName = Literal["gm", "player", "spectator"]


class CampaignName(Input, frozen=True):
    name: Name


class RoleChange(Input, frozen=True):
    role: RoleName


class Paging(Struct):
    offset: Annotated[int, Meta(ge=0, le=10**9)] = 0
    limit: Annotated[int, Meta(ge=1, le=1000)] = 100


class CampaignInfo(Struct):
    id: UUID
    name: str
    role: RoleName
    archived: bool


class CampaignList(Struct):
    results: list[CampaignInfo]
    next: str | None


class MemberInfo(Struct):
    number: int
    username: str
    role: RoleName


class MemberList(Struct):
    """`empty_seats` are the members of an imported campaign who have not joined it here."""

    results: list[MemberInfo]
    empty_seats: list[MemberInfo]


def role_of(holder: Member | EmptySeat) -> RoleName:
    return cast(RoleName, holder.role)


def campaign_info(member: Member) -> CampaignInfo:
    campaign = member.campaign
    return CampaignInfo(campaign.pk, campaign.name, role_of(member), campaign.archived)


def _member_info(member: Member) -> MemberInfo:
    return MemberInfo(member.number, member.user.username, role_of(member))


def require_room_for_a_campaign(user: User) -> None:
    if user.memberships.filter(role=Role.GM).count() >= MAX_CAMPAIGNS:
        raise Problem(422, "too_many", msg("account.too_many_campaigns", most=MAX_CAMPAIGNS))


class CampaignsView(APIView):
    throttle_classes = (PostThrottle,)

    @documented("list_campaigns", CampaignList, query=Paging)
    def get(self, request: Request) -> HttpResponse:
        paging = read_query(request, Paging)
        end = paging.offset + paging.limit
        seats = user_of(request).memberships.select_related("campaign").order_by("-id")
        page = list(seats[paging.offset : end + 1])
        more = len(page) > paging.limit
        next_page = replace_query_param(request.build_absolute_uri(), "offset", end)
        results = [campaign_info(member) for member in page[: paging.limit]]
        return reply(CampaignList(results, next_page if more else None))

    @documented("create_campaign", CampaignInfo, body=CampaignName, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Start a campaign, as its GM."""
        name = read_body(request, CampaignName).name.strip()
        require_room_for_a_campaign(user_of(request))
        with transaction.atomic():
            campaign = Campaign.objects.create(name=name)
            gm = campaign.members.create(user=user_of(request), role=Role.GM)
            storage.spend(gm.user, campaign.pk, storage.SEAT_BYTES)
        return reply(campaign_info(gm), 201)


class CampaignView(APIView):
    @documented("get_campaign", CampaignInfo)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        return reply(campaign_info(member_of(request, campaign)))

    @documented("rename_campaign", CampaignInfo, body=CampaignName)
    def patch(self, request: Request, campaign: UUID) -> HttpResponse:
        gm = gm_of(request, campaign)
        gm.campaign.name = read_body(request, CampaignName).name.strip()
        gm.campaign.save(update_fields=["name"])
        return reply(campaign_info(gm))


class MembersView(APIView):
    @documented("list_members", MemberList)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        member_of(request, campaign)
        members = Member.objects.filter(campaign=campaign).select_related("user")
        seats = EmptySeat.objects.filter(campaign=campaign).order_by("number")
        empty = [MemberInfo(each.number, each.username, role_of(each)) for each in seats]
        return reply(MemberList([_member_info(each) for each in members.order_by("number")], empty))


class MemberView(APIView):
    @documented("change_role", MemberInfo, body=RoleChange)
    def patch(self, request: Request, campaign: UUID, number: int) -> HttpResponse:
        gm_of(request, campaign)
        role = read_body(request, RoleChange).role
        with transaction.atomic():
            member = _dispensable_member(campaign, number, stays_gm=role == "gm")
            member.role = role
            member.save()
        return reply(_member_info(member))

    @documented("remove_member")
    def delete(self, request: Request, campaign: UUID, number: int) -> HttpResponse:
        """The GM may remove anyone, and anyone may leave."""
        if member_of(request, campaign).number != number:
            gm_of(request, campaign)
        with transaction.atomic():
            _dispensable_member(campaign, number, stays_gm=False).delete()
        return reply()


def _dispensable_member(campaign: UUID, number: int, stays_gm: bool) -> Member:
    # The lock keeps two GMs from removing each other at once.
    member = Campaign.objects.select_for_update().get(pk=campaign).members.filter(number=number)
    if not (found := member.first()):
        raise not_found("member")
    if found.is_last_gm() and not stays_gm:
        raise Problem(409, "last_gm", LAST_GM)
    return found
