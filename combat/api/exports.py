"""What can be taken away as a file, and the way back in for a whole campaign."""

from collections.abc import Callable, Iterator
from functools import partial
from uuid import UUID

from django.conf import settings
from django.http import HttpResponse, StreamingHttpResponse
from django.utils.text import slugify
from msgspec import Struct
from rest_framework.request import Request

from campaigns.api.access import gm_of, user_of
from campaigns.api.bodies import read_query, reply, uploaded
from campaigns.api.campaigns import CampaignInfo, campaign_info, require_room_for_a_campaign
from campaigns.api.problems import Problem
from campaigns.api.schema import documented
from combat.api.characters import UPLOAD
from combat.api.review import ReviewView, Scope, witness_of
from combat.engine.values import Viewer
from combat.log.export.format import Seat
from combat.log.export.importing import import_campaign
from combat.log.export.reading import BadExport, ExportFile
from combat.log.export.writing import MEDIA_TYPE, export
from combat.review.recap import recap
from combat.review.spreadsheets import rolls_csv, wounds_csv
from combat.review.witness import Witness
from combat.streams import download

_CSV, _MARKDOWN = "text/csv; charset=utf-8", "text/markdown; charset=utf-8"
_ONLOOKER = Viewer(0, "spectator")
_UNPACKED = 10  # times the largest upload


class RecapScope(Scope, kw_only=True):
    secrets: bool = False


class Seating(Struct):
    seat: int | None = None


def _download(
    request: Request,
    witness: Witness,
    write: Callable[[Witness], Iterator[bytes]],
    kind: str,
    ending: str,
) -> StreamingHttpResponse:
    """The `ending` says whose secrets are in it, after a dot, which no title can put there."""
    viewer, whose = witness.lens.viewer, ""
    if viewer.is_gm:
        whose = ".GM-SECRETS"
    elif viewer != _ONLOOKER:
        whose = f".private-{slugify(witness.reader.members()[viewer.member], allow_unicode=True)}"
    work, title = partial(write, witness), witness.stretch.title
    return download(request._request, work, kind, title, ending.format(whose), witness.lane)


class RecapView(ReviewView):
    @documented("get_recap", "text/markdown", query=RecapScope)
    def get(self, request: Request, campaign: UUID) -> StreamingHttpResponse:
        """It has only what everyone at the table may see, or with `secrets`, all that you may."""
        is_own = read_query(request, RecapScope).secrets
        witness = witness_of(request, campaign, None if is_own else _ONLOOKER)
        return _download(request, witness, recap, _MARKDOWN, "{}.md")


class RollsView(ReviewView):
    @documented("get_rolls", "text/csv", query=Scope)
    def get(self, request: Request, campaign: UUID) -> StreamingHttpResponse:
        """A row for each roll whose dice you may see."""
        witness = witness_of(request, campaign)
        return _download(request, witness, rolls_csv, _CSV, "-rolls{}.csv")


class WoundsView(ReviewView):
    @documented("get_wounds", "text/csv", query=Scope)
    def get(self, request: Request, campaign: UUID) -> StreamingHttpResponse:
        """A row for each hit that landed."""
        witness = witness_of(request, campaign)
        return _download(request, witness, wounds_csv, _CSV, "-wounds{}.csv")


class ExportView(ReviewView):
    @documented("export_campaign", MEDIA_TYPE)
    def get(self, request: Request, campaign: UUID) -> StreamingHttpResponse:
        """GM only. The whole campaign, with its secrets and pictures."""
        whole = gm_of(request, campaign).campaign
        return download(request._request, partial(export, whole), MEDIA_TYPE, whole.name, ".zip")


class ImportView(ReviewView):
    @documented("import_campaign", CampaignInfo, body=UPLOAD, query=Seating, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Make a new campaign from an export. You take a GM's `seat`, and the others stay empty.

        By default it is the seat with your username, or else the first GM's.
        """
        user, most = user_of(request), settings.MAX_IMPORT_BYTES
        require_room_for_a_campaign(user)
        try:
            file = ExportFile(uploaded(request, most))
            if file.unpacked_bytes > _UNPACKED * most:
                message = f"An export may unpack to {_UNPACKED * most >> 20:,} MB at most."
                raise Problem(413, "too_large", message, "file")
            seat = _seat(file.contents.members, read_query(request, Seating).seat, user.username)
            campaign = import_campaign(file, {seat.number: user})
        except BadExport as error:
            raise Problem(422, error.code, str(error), "file") from None
        return reply(campaign_info(campaign.members.get()), 201)


def _seat(seats: list[Seat], number: int | None, username: str) -> Seat:
    gms = [each for each in seats if each.role == "gm" and number in (None, each.number)]
    if not gms:
        raise Problem(422, "no_gm", "The export has no such GM's seat.", "seat")
    return next((each for each in gms if each.username == username), gms[0])
