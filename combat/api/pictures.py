"""The map's background picture."""

from functools import lru_cache
from hashlib import sha256
from uuid import UUID

from django.db import transaction
from django.http import HttpResponse, HttpResponseNotModified
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle, UserRateThrottle

from campaigns.api.access import gm_of
from campaigns.api.bodies import read_upload
from campaigns.api.problems import Problem, not_found
from campaigns.api.schema import documented
from combat.api.base import Events, TableView, scene_of
from combat.api.commands import FILE_FORM, KEY, carry_out
from combat.api.queries import Moment, scene_at
from combat.engine.commands.maps import SetPicture
from combat.engine.map_values import Backdrop
from combat.engine.map_view import fog_for, map_view
from combat.engine.survey import require_map
from combat.models import Picture
from combat.pictures import MEDIA_TYPE, BadPicture, read_picture, without_fog
from rules.terrain import Terrain

MAX_PICTURES = 500  # in one campaign. None is ever deleted, since a replay may need it


class PictureRoute(TableView):
    def get_throttles(self) -> list[BaseThrottle]:
        return [UserRateThrottle()] if self.request.method == "POST" else []

    @documented("upload_picture", Events, body={"multipart/form-data": FILE_FORM}, headers=(KEY,))
    def post(self, request: Request, campaign: UUID) -> HttpResponse:
        """GM only. Put a PNG, JPEG or WebP behind the map."""
        member = gm_of(request, campaign)
        require_map(scene_of(request, campaign))
        try:
            content, aspect = read_picture(read_upload(request))
        except BadPicture as error:
            raise Problem(422, error.code, str(error), "file") from None
        digest, stored = sha256(content).hexdigest(), Picture.objects.filter(log=campaign)
        if stored.exclude(digest=digest).count() >= MAX_PICTURES:
            raise Problem(422, "too_many", f"A campaign holds {MAX_PICTURES} pictures at most.")
        with transaction.atomic():
            Picture.objects.bulk_create(
                [Picture(log_id=campaign, digest=digest, content=content)], ignore_conflicts=True
            )
            return carry_out(request, member, SetPicture(digest, aspect))

    @documented("get_picture", MEDIA_TYPE, query=Moment)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        """The picture, now or `at` a `seq`. For players, what is under the fog is cut out."""
        scene = scene_at(request, campaign)
        view, picture = map_view(scene), scene.game.map and scene.game.map.picture
        if not (view and view.picture and picture):
            raise not_found("picture")
        headers = {"ETag": f'"{view.picture.version}"', "Cache-Control": "private, no-cache"}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return HttpResponseNotModified(headers=headers)
        content = _content(campaign, picture, fog_for(scene))
        return HttpResponse(content, content_type=MEDIA_TYPE, headers=headers)


@lru_cache(maxsize=8)
def _content(campaign: UUID, picture: Backdrop, fog: Terrain | None) -> bytes:
    content = bytes(Picture.objects.get(log=campaign, digest=picture.digest).content)
    return without_fog(content, picture, fog) if fog else content
