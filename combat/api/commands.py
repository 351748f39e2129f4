"""The routes that write to a log."""

import re
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.throttling import UserRateThrottle

from campaigns.api.access import member_of
from campaigns.api.bodies import read_json, read_query, read_upload, reply
from campaigns.api.problems import Problem
from campaigns.api.schema import documented, publish
from campaigns.importers import UnreadableFile, read_character
from campaigns.models import Member
from combat.api.base import Events, TableView
from combat.engine.commands import AnyCommand, Command
from combat.engine.commands.base import Copies
from combat.engine.commands.campaign import ImportCharacter
from combat.engine.values import Kind
from combat.log.writer import execute, viewer_of

KEY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    description="Sent again with the same command, it returns the same events and does nothing.",
)
FILE_FORM = {"type": "object", "properties": {"file": {"type": "string", "format": "binary"}}}


class Arrival(Struct):
    kind: Kind | None = None
    count: Copies = 1


def carry_out(request: Request, member: Member, command: AnyCommand) -> HttpResponse:
    key = request.headers.get("Idempotency-Key")
    if key is not None and not re.fullmatch(r"[ -~]{1,200}", key):
        message = "An Idempotency-Key is 1 to 200 printable ASCII characters."
        raise Problem(400, "invalid", message, "Idempotency-Key")
    records, viewer = execute(member, command, key), viewer_of(member)
    return reply(Events(records[-1].entry.seq, [record.seen_by(viewer) for record in records]))


class CommandsView(TableView):
    throttle_classes = (UserRateThrottle,)

    @documented(
        "send_command",
        Events,
        body={"application/json": publish(Command, "Command")},
        headers=(KEY,),
    )
    def post(self, request: Request, campaign: UUID) -> HttpResponse:
        """Do something. The answer has the events that it made, and the last one's `seq`."""
        return carry_out(request, member_of(request, campaign), read_json(request, Command))


class UploadView(TableView):
    throttle_classes = (UserRateThrottle,)

    @documented(
        "upload_character",
        Events,
        body={"multipart/form-data": FILE_FORM},
        query=Arrival,
        headers=(KEY,),
    )
    def post(self, request: Request, campaign: UUID) -> HttpResponse:
        """Add a character from a GCS file. Its id is the `seq` of the `character_added` event."""
        member, arrival = member_of(request, campaign), read_query(request, Arrival)
        try:
            sheet = read_character(read_upload(request))
        except UnreadableFile as error:
            raise Problem(422, error.code, str(error), "file") from None
        return carry_out(request, member, ImportCharacter(sheet, arrival.kind, arrival.count))
