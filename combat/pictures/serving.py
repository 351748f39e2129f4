"""A map's picture as one viewer may see it. Those asked for lately are kept."""

import io
from collections import OrderedDict
from contextlib import nullcontext
from threading import Lock
from typing import NamedTuple
from uuid import UUID

from campaigns.api.problems import not_found
from campaigns.errands.lanes import Lane
from combat.engine.map_values import Backdrop
from combat.models import Picture
from combat.pictures import Cut
from combat.pictures.studio import PICTURES, paint
from rules.terrain import Terrain

_KEY_BYTES = 64 * 1024  # the largest fog


class Wanted(NamedTuple):
    campaign: UUID
    picture: Backdrop
    fog: Terrain | None


class Shelf:
    """When it is full, what was asked for longest ago goes."""

    def __init__(self, most_bytes: int) -> None:
        self.room = most_bytes
        self.kept = OrderedDict[Wanted, bytes]()
        self.lock = Lock()

    def get(self, wanted: Wanted) -> bytes | None:
        with self.lock:
            if wanted in self.kept:
                self.kept.move_to_end(wanted)
            return self.kept.get(wanted)

    def keep(self, wanted: Wanted, content: bytes) -> bytes:
        with self.lock:
            if wanted not in self.kept:
                self.kept[wanted] = content
                self.room -= len(content) + _KEY_BYTES
            while self.room < 0:
                self.room += len(self.kept.popitem(last=False)[1]) + _KEY_BYTES
        return content


# Replays have their own shelf and queue: however many there are, a live table waits for one cut.
_LIVE, _PAST = Shelf(16 << 20), Shelf(4 << 20)
_REPLAYS = Lane("replays' pictures", in_all=1, for_each=1)


def content_of(campaign: UUID, digest: str) -> bytes:
    if picture := Picture.objects.filter(log=campaign, digest=digest).first():
        return bytes(picture.content)
    raise not_found("picture")


def seen(wanted: Wanted, user: int, is_past: bool) -> bytes:
    campaign, picture, fog = wanted
    shelf = _PAST if is_past else _LIVE
    if kept := _LIVE.get(wanted) or shelf.get(wanted):
        return kept
    if fog is None:
        return shelf.keep(wanted, content_of(campaign, picture.digest))
    with _REPLAYS.turn(user) if is_past else nullcontext(), PICTURES.turn(user):
        if kept := shelf.get(wanted):  # cut for a player who was ahead of him
            return kept
        whole = io.BytesIO(content_of(campaign, picture.digest))
        return shelf.keep(wanted, paint(Cut(picture, fog), whole).content)
