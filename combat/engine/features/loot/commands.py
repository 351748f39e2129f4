"""The party's stash, and the spoils of its fights. A `lot` is an id from `GET /stash`."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import BaseCommand, Party, Text
from combat.engine.core.limits import MAX_SPOILS
from combat.engine.features.gear.commands import Count, Notes, Protection, Value, Weight, WorksAs
from rules.character.sheet import Sheet
from rules.character.stats import Name, PassiveDefense

LotId = Annotated[int, Meta(ge=1, le=2**53)]
Lots = Annotated[tuple[LotId, ...], Meta(max_length=MAX_SPOILS)]


class TakeLoot(BaseCommand, frozen=True, tag="take_loot"):
    """He takes a `count` of it, or else all, from the stash or the spoils. Not in a fight."""

    character: int
    lot: LotId
    count: Count | None = None


class StashItem(BaseCommand, frozen=True, tag="stash_item"):
    """He puts a `count` of it in the stash, or else all, with its contents. Not in a fight."""

    character: int
    item: Text
    count: Count | None = None


class ShareOut(BaseCommand, frozen=True, tag="share_out"):
    """Each of them gets an equal share, as of coins. What is left over stays."""

    lot: LotId
    characters: Party


class KeepSpoils(BaseCommand, frozen=True, tag="keep_spoils"):
    """Put these in the stash: by default, all the spoils that the party has found."""

    lots: Lots = ()


class LeaveSpoils(BaseCommand, frozen=True, tag="leave_spoils"):
    """Leave these behind for good: by default, all the spoils that you can see."""

    lots: Lots = ()


class Search(BaseCommand, frozen=True, tag="search"):
    """An NPC's gear joins the spoils. A player may search only the beaten, after the fight."""

    character: int


class AddLoot(BaseCommand, frozen=True, tag="add_loot"):
    """GM only. It goes in the stash. The places that `armor` covers are a humanoid's."""

    name: Name
    quantity: Count = 1
    pounds: Weight = 0
    value: Value = 0
    armor: Protection | None = None
    flexible: bool = False
    db: PassiveDefense = 0
    notes: Notes = ""
    works_as: WorksAs = ""


class EditLoot(BaseCommand, frozen=True, tag="edit_loot"):
    """GM only. Change what is given. New `notes` are for the players too."""

    lot: LotId
    name: Name | None = None
    quantity: Count | None = None
    pounds: Weight | None = None
    value: Value | None = None
    armor: Protection | None = None
    flexible: bool | None = None
    db: PassiveDefense | None = None
    notes: Notes | None = None
    works_as: WorksAs | None = None


class RemoveLoot(BaseCommand, frozen=True, tag="remove_loot"):
    """GM only."""

    lot: LotId


class ImportLoot(BaseCommand, frozen=True, tag="import_loot"):
    """The items of a sheet that was read from an equipment list."""

    sheet: Sheet
