"""A map's picture as one viewer may see it. Those asked for lately are kept."""

from contextlib import nullcontext
from functools import partial
from typing import NamedTuple
from uuid import UUID

from campaigns.api.problems import not_found
from campaigns.errands.lanes import Lane
from combat.engine.values.maps import Backdrop
from combat.memory_cache import MemoryCache
from combat.models import Picture
from combat.pictures import Cut
from combat.pictures.painters import paint
from rules.core.message import msg
from rules.space.terrain import Terrain

_KEY_BYTES = 64 * 1024  # the largest fog


class Wanted(NamedTuple):
    campaign: UUID
    picture: Backdrop
    fog: Terrain | None


# Replays have their own cache and queue: however many there are, a live table waits for one cut.
_LIVE, _PAST = MemoryCache[bytes](16 << 20), MemoryCache[bytes](4 << 20)
_REPLAYS = Lane(msg("errand.replay_pictures"), in_all=1, for_each=1)


def content_of(campaign: UUID, digest: str) -> bytes:
    if picture := Picture.objects.filter(log=campaign, digest=digest).first():
        return bytes(picture.content)
    raise not_found("picture")


def seen(wanted: Wanted, user: int, is_past: bool) -> bytes:
    if kept := _LIVE.get(wanted):
        return kept
    make = partial(_made, wanted, user, is_past)
    return (_PAST if is_past else _LIVE).made_once(wanted, make, lambda it: len(it) + _KEY_BYTES)


def _made(wanted: Wanted, user: int, is_past: bool) -> bytes:
    campaign, picture, fog = wanted
    whole = partial(content_of, campaign, picture.digest)
    if fog is None:
        return whole()
    with _REPLAYS.turn(user) if is_past else nullcontext():
        return paint(Cut(picture, fog), whole, user).content
