"""The routes that write to a log."""

import re
from collections.abc import Callable
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from msgspec.structs import replace
from rest_framework.request import Request

from campaigns.api.access import member_of
from campaigns.api.bodies import read_json, reply
from campaigns.api.problems import Problem
from campaigns.api.schema import documented, publish
from campaigns.api.throttles import UserThrottle
from campaigns.giving_way import giving_way, naps, politely
from campaigns.models import Member
from combat.api.base import Events, TableView
from combat.engine.core import unions
from combat.engine.core.commands import BaseCommand
from combat.engine.features.bestiary.commands import ImportBeast
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.sheets.commands import Reimport
from combat.engine.features.sheets.shown import shown
from combat.engine.secrecy.lens import Lens
from combat.engine.secrecy.visibility import SeenEvent
from combat.log.writer import execute, viewer_of
from rules.character.sheet import Sheet
from rules.core.message import msg

KEY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    description="Sent again with the same command, it returns the same events and does nothing.",
)
FILE_FORM = {"type": "object", "properties": {"file": {"type": "string", "format": "binary"}}}
_UPLOADS = (ImportCharacter, ImportBeast, Reimport)


def carry_out(
    request: Request, member: Member, command: BaseCommand, alongside: Callable[[], object] = object
) -> HttpResponse:
    key = request.headers.get("Idempotency-Key")
    if key is not None and not re.fullmatch(r"[ -~]{1,200}", key):
        raise Problem(400, "invalid", msg("log.bad_key"), "Idempotency-Key")
    naps.note_a_command(member.campaign_id)
    with giving_way():
        records, lens = execute(member, command, key, alongside=alongside), Lens(viewer_of(member))
        events = [record.seen_through(lens) for record in politely(records)]
        if isinstance(command, _UPLOADS):
            events = list(map(_with_sheet_shown, events))
        return reply(Events(records[-1].entry.seq, events))


def _with_sheet_shown(event: SeenEvent) -> SeenEvent:
    sheet = event.data.get("sheet")
    data = event.data | {"sheet": shown(sheet)} if isinstance(sheet, Sheet) else event.data
    return replace(event, data=data)


class CommandsView(TableView):
    throttle_classes = (UserThrottle,)

    @documented(
        "send_command",
        Events,
        body={"application/json": publish(unions.PublicCommand, "Command")},
        headers=(KEY,),
    )
    def post(self, request: Request, campaign: UUID) -> HttpResponse:
        """Do something. The answer has the events that it made, and the last one's `seq`."""
        with giving_way():
            return carry_out(
                request, member_of(request, campaign), read_json(request, unions.PublicCommand)
            )
