"""The party's stash, and what the GM can put in it."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar
from uuid import UUID

from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.request import Request

from campaigns import errands
from campaigns.api.access import gm_of, user_of
from campaigns.api.bodies import Unread, read_query, reply
from campaigns.api.problems import Problem
from campaigns.api.schema import documented
from campaigns.errands.lanes import FILES
from campaigns.importers.equipment_lists import Ware, read_equipment, wares_in
from campaigns.importers.errors import UnreadableFile
from campaigns.progress import report
from combat.api.base import Events, TableView, UploadView
from combat.api.characters import UPLOAD
from combat.api.commands import KEY
from combat.api.pictures import carry_out_with
from combat.api.previewing import preview
from combat.engine.core.scene import Scene
from combat.engine.features.loot.commands import ImportLoot
from combat.engine.features.loot.preview import Looter, StashView, stash_of
from combat.engine.features.potions.preview import Consumables, listed
from combat.engine.features.traits.book.projection import book_of

T = TypeVar("T")
_PICK = "[0-9]{1,5}(x[1-9][0-9]{0,5})?"


class Wares(Struct, frozen=True):
    rows: list[Ware]


class Picks(Struct):
    rows: Annotated[str, Meta(pattern=f"^({_PICK}(,{_PICK})*)?$", max_length=3000)] = ""


def _reading(read: Callable[[bytes], T], file: Callable[[], bytes]) -> T:
    report("reading_file")
    try:
        return read(file())
    except UnreadableFile as error:
        raise Problem(422, error.code, error.message, "file") from None


def _read(request: Request, read: Callable[[bytes], T]) -> T:
    return errands.run(FILES, user_of(request).pk, _reading, read, Unread(request))


class StashRoute(TableView):
    @documented("get_stash", StashView, query=Looter)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        """The stash and the spoils. A weapon is shown as that `character` would wield it."""
        return preview(request, campaign, stash_of, Looter)


class EquipmentRoute(UploadView):
    @documented("upload_equipment", Events, body=UPLOAD, query=Picks, headers=(KEY,))
    def post(self, request: Request, campaign: UUID) -> HttpResponse:
        """GM only. Stash a GCS equipment list, or only its `rows`: "4,7x3" has three of row 7."""
        member, picks = gm_of(request, campaign), read_query(request, Picks).rows.strip()
        pairs = (each.partition("x") for each in picks.split(",") if each)
        counts = {int(row): int(count or 1) for row, _, count in pairs}
        sheet = _read(request, partial(read_equipment, counts=counts))
        return carry_out_with(request, member, ImportLoot(sheet), None)


class WaresRoute(UploadView):
    @documented("preview_equipment", Wares, body=UPLOAD)
    def post(self, request: Request, campaign: UUID) -> HttpResponse:
        """GM only. The rows of a GCS equipment list. Nothing is stored."""
        gm_of(request, campaign)
        return reply(Wares(_read(request, wares_in)))


class ConsumablesRoute(TableView):
    @documented("get_consumables", Consumables)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        """The potions and scrolls that are known by name."""
        return preview(request, campaign, _listed)


def _listed(scene: Scene) -> Consumables:
    return listed(book_of(scene.archive) if scene.viewer.is_gm else None)
