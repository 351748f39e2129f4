"""Invitation links: making them, revoking them and following them."""

from datetime import datetime, timedelta
from typing import Annotated, cast
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils import timezone
from msgspec import Meta, Struct
from msgspec.structs import asdict
from rest_framework.exceptions import NotAuthenticated
from rest_framework.request import Request
from rest_framework.views import APIView

from campaigns import storage
from campaigns.api.access import gm_of, user_of
from campaigns.api.accounts import Credentials, OpenView, draft_account, log_in, save_account
from campaigns.api.bodies import Input, read_body, reply
from campaigns.api.campaigns import CampaignInfo, RoleName, campaign_info
from campaigns.api.problems import Problem, not_found
from campaigns.api.schema import documented
from campaigns.api.throttles import PostThrottle
from campaigns.links import home_origins_for
from campaigns.models import EmptySeat, Invitation, Member, User
from rules.core.message import msg
from wording.text import text

MAX_INVITATIONS = 200  # that still work


class InvitationRequest(Input, frozen=True):
    """With the number of an empty `seat`, it is for that seat and its role, and works once."""

    seat: Annotated[int, Meta(ge=1, le=10**9)] | None = None
    role: RoleName = "player"
    days: Annotated[int, Meta(ge=1, le=365)] = 7


class Acceptance(Input, frozen=True):
    new_account: Credentials | None = None


class InvitationInfo(Struct):
    id: UUID
    campaign_name: str
    role: RoleName
    expires: datetime
    token: str
    seat_of: str | None  # the name that its member had, if it is for an empty seat


class OpenedInvitation(InvitationInfo):
    """A `member_of` its campaign keeps the role that he has there, whatever it offers."""

    member_of: CampaignInfo | None


class InvitationList(Struct):
    """`home_origins` are where phones can reach the server, if you ask from its own machine."""

    results: list[InvitationInfo]
    home_origins: list[str]


def _info(invitation: Invitation) -> InvitationInfo:
    role = cast(RoleName, invitation.role)
    name, seat_of = invitation.campaign.name, invitation.seat.username if invitation.seat else None
    return InvitationInfo(invitation.id, name, role, invitation.expires, invitation.token, seat_of)


def _open_invitation(token: str) -> Invitation:
    invitation = Invitation.with_token(token)
    if invitation is None:
        raise not_found("invitation")
    if invitation.revoked:
        raise Problem(410, "invitation_revoked", msg("invitation.revoked"))
    if invitation.expires <= timezone.now():
        raise Problem(410, "invitation_expired", msg("invitation.expired"))
    return invitation


def _save_guest(user: User, invitation: Invitation) -> None:
    """A guest's guests have the same host as he has."""
    maker = invitation.maker
    user.host = maker and (storage.shared_through(maker) or maker)
    save_account(user)
    storage.require_room(user, storage.SEAT_BYTES)


def _seat(invitation: Invitation, user: User) -> Member:
    members = invitation.campaign.members
    if invitation.seat_id is None:
        try:
            member, is_new = members.get_or_create(user=user, defaults={"role": invitation.role})
        except ValidationError as error:
            raise Problem(422, "too_many", " ".join(error.messages)) from None
        if is_new:
            storage.charge(user.pk, invitation.campaign_id, storage.SEAT_BYTES)
        return member
    if members.filter(user=user).exists():
        raise Problem(409, "already_seated", msg("invitation.already_seated"))
    if seat := EmptySeat.objects.select_for_update().filter(pk=invitation.seat_id).first():
        return seat.give_to(user)
    raise not_found("invitation")


def _working(campaign: UUID) -> QuerySet[Invitation]:
    return Invitation.objects.filter(campaign=campaign, revoked=False, expires__gt=timezone.now())


class InvitationsView(APIView):
    throttle_classes = (PostThrottle,)

    @documented("list_invitations", InvitationList)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        """The invitations that still work."""
        gm_of(request, campaign)
        working = _working(campaign).select_related("campaign", "seat").order_by("-expires")
        origins = home_origins_for(request._request)
        return reply(InvitationList([_info(each) for each in working], origins))

    @documented("create_invitation", InvitationInfo, body=InvitationRequest, status=201)
    def post(self, request: Request, campaign: UUID) -> HttpResponse:
        """The link to send is `/join/{token}`."""
        gm = gm_of(request, campaign)
        given = read_body(request, InvitationRequest)
        expires = timezone.now() + timedelta(days=given.days)
        seat = gm.campaign.empty_seats.filter(number=given.seat or 0).first()
        if given.seat and not seat:
            raise not_found("empty_seat")
        role = seat.role if seat else given.role
        with transaction.atomic():
            storage.spend(gm.user, campaign, storage.ROW_BYTES)
            if _working(campaign).count() >= MAX_INVITATIONS:
                raise Problem(422, "too_many", msg("invitation.too_many", most=MAX_INVITATIONS))
            invitations = gm.campaign.invitations
            made = invitations.create(role=role, expires=expires, seat=seat, maker=gm.user)
        return reply(_info(made), 201)


class InvitationView(APIView):
    @documented("revoke_invitation")
    def delete(self, request: Request, campaign: UUID, id: UUID) -> HttpResponse:
        if not gm_of(request, campaign).campaign.invitations.filter(id=id).update(revoked=True):
            raise not_found("invitation")
        return reply()


class JoinView(OpenView):
    @documented("get_invitation", OpenedInvitation)
    def get(self, request: Request, token: str) -> HttpResponse:
        invitation = _open_invitation(token)
        member = invitation.campaign.members.filter(user=request.user.pk or 0).first()
        member_of = campaign_info(member) if member else None
        return reply(OpenedInvitation(**asdict(_info(invitation)), member_of=member_of))

    @documented("accept_invitation", CampaignInfo, body=Acceptance)
    def post(self, request: Request, token: str) -> HttpResponse:
        """Join as whoever is logged in, or with a new account. A member keeps his role."""
        invitation = _open_invitation(token)
        credentials = read_body(request, Acceptance).new_account
        if not credentials and not request.user.is_authenticated:
            raise NotAuthenticated(text(msg("invitation.needs_account")))
        user = draft_account(credentials) if credentials else user_of(request)
        with transaction.atomic():
            if credentials:
                _open_invitation(token)  # it may have been revoked during the hashing
                _save_guest(user, invitation)
            member = _seat(invitation, user)
        if credentials:
            log_in(request, user)
        return reply(campaign_info(member))
