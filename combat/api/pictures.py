"""Storing and serving pictures, and the route for the map's."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from uuid import UUID

from django.db import transaction
from django.http import HttpResponse, HttpResponseNotModified
from rest_framework.request import Request

from campaigns.api.access import gm_of
from campaigns.api.bodies import read_upload
from campaigns.api.problems import Problem, not_found
from campaigns.api.schema import documented
from combat.api.base import Events, UploadView, scene_of
from combat.api.commands import FILE_FORM, KEY, carry_out
from combat.api.queries import Moment, scene_at
from combat.engine.commands.maps import SetPicture
from combat.engine.map_values import Backdrop
from combat.engine.map_view import fog_for, map_view
from combat.engine.survey import require_map
from combat.models import Picture
from combat.pictures import (
    MAX_PICTURES,
    MEDIA_TYPE,
    STORED_SIDE,
    BadPicture,
    Stored,
    digest_of,
    read_picture,
    without_fog,
)
from rules.terrain import Terrain


def uploaded_picture(request: Request, side: int = STORED_SIDE) -> Stored:
    try:
        return read_picture(read_upload(request), side)
    except BadPicture as error:
        raise Problem(422, error.code, str(error), "file") from None


@contextmanager
def stored(campaign: UUID, content: bytes | None) -> Iterator[None]:
    """The picture stays only if the command inside is carried out."""
    with transaction.atomic():
        if content:
            digest = digest_of(content)
            if Picture.objects.filter(log=campaign).exclude(digest=digest).count() >= MAX_PICTURES:
                raise Problem(
                    422, "too_many", f"A campaign holds {MAX_PICTURES:,} pictures at most."
                )
            picture = Picture(log_id=campaign, digest=digest, content=content)
            Picture.objects.bulk_create([picture], ignore_conflicts=True)
        yield


def content_of(campaign: UUID, digest: str) -> bytes:
    if picture := Picture.objects.filter(log=campaign, digest=digest).first():
        return bytes(picture.content)
    raise not_found("picture")


def served(request: Request, version: str, content: Callable[[], bytes]) -> HttpResponse:
    headers = {"ETag": f'"{version}"', "Cache-Control": "private, no-cache"}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return HttpResponseNotModified(headers=headers)
    return HttpResponse(content(), content_type=MEDIA_TYPE, headers=headers)


class PictureRoute(UploadView):
    @documented("upload_picture", Events, body={"multipart/form-data": FILE_FORM}, headers=(KEY,))
    def post(self, request: Request, campaign: UUID) -> HttpResponse:
        """GM only. Put a PNG, JPEG or WebP behind the map."""
        member = gm_of(request, campaign)
        require_map(scene_of(request, campaign))
        content, aspect = uploaded_picture(request)
        with stored(campaign, content):
            return carry_out(request, member, SetPicture(digest_of(content), aspect))

    @documented("get_picture", MEDIA_TYPE, query=Moment)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        """The picture, now or `at` a `seq`. For players, what is under the fog is cut out."""
        scene = scene_at(request, campaign)
        view, picture = map_view(scene), scene.game.map and scene.game.map.picture
        if not (view and view.picture and picture):
            raise not_found("picture")
        return served(
            request, view.picture.version, lambda: _content(campaign, picture, fog_for(scene))
        )


@lru_cache(maxsize=8)
def _content(campaign: UUID, picture: Backdrop, fog: Terrain | None) -> bytes:
    content = content_of(campaign, picture.digest)
    return without_fog(content, picture, fog) if fog else content
