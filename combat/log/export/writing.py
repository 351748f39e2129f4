"""Writes an export, a piece at a time."""

import io
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.utils import timezone

from campaigns.api.campaigns import role_of
from campaigns.models import Campaign
from campaigns.progress import report
from combat.log import sql
from combat.log.export.format import (
    EVENTS,
    FORMAT,
    MANIFEST,
    VERSION,
    Contents,
    Line,
    Manifest,
    Seat,
    picture_path,
)
from combat.log.folding import BATCH
from combat.models import Log, Picture

MEDIA_TYPE = "application/zip"

_lines = msgspec.json.Encoder()


class _Pipe(io.RawIOBase):
    """It cannot seek, so ZipFile never goes back over what has been sent."""

    def __init__(self) -> None:
        self.held = bytearray()

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.held += data
        return len(data)

    def drain(self) -> bytes:
        held, self.held = self.held, bytearray()
        return bytes(held)


def export(campaign: Campaign) -> Iterator[bytes]:
    """The campaign as it stands when this begins. Play may go on meanwhile."""
    contents, pipe = contents_of(campaign), _Pipe()
    manifest = Manifest(FORMAT, VERSION, contents, contents.checksum)
    with ZipFile(pipe, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)) + b"\n")
        with archive.open(EVENTS, "w", force_zip64=True) as events:
            for after in range(0, contents.events, BATCH):
                rows = sql.select_events(campaign.pk, after, min(BATCH, contents.events - after))
                events.write(_lines.encode_lines(Line(h, msgspec.Raw(body)) for body, h in rows))
                report("reading_log", after + len(rows), contents.events)
                yield pipe.drain()
        for digest in contents.pictures:
            picture = Picture.objects.get(log=campaign.pk, digest=digest)
            archive.writestr(picture_path(digest), bytes(picture.content))
            yield pipe.drain()
    Campaign.objects.get(pk=campaign.pk)  # if it has been purged meanwhile, the file must not end
    yield pipe.drain()


def contents_of(campaign: Campaign) -> Contents:
    # The head comes first: whatever its events refer to was there by then.
    log = Log.objects.filter(pk=campaign.pk).first() or Log()
    members = campaign.members.select_related("user")
    seats = {each.number: (each.username, role_of(each)) for each in campaign.empty_seats.all()}
    seats |= {each.number: (each.user.username, role_of(each)) for each in members}
    campaign.refresh_from_db()
    return Contents(
        name=campaign.name,
        exported=timezone.now().replace(microsecond=0),
        events=log.seq,
        hash=log.hash,
        last_member_number=campaign.last_member_number,
        members=[Seat(number, *seat) for number, seat in sorted(seats.items())],
        pictures=sorted(Picture.objects.filter(log=campaign.pk).values_list("digest", flat=True)),
    )
