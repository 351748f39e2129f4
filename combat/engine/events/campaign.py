"""The rules, and who is in the campaign."""

from msgspec import Struct

from combat.engine.events.base import GameEvent
from combat.engine.events.gear import GearChanged, Outfitted
from combat.engine.values import Kind
from rules.ruleset import RulesetSpec
from rules.sheet import Sheet


class RulesChanged(GameEvent, frozen=True):
    rules: RulesetSpec


class SheetRecorded(GameEvent, frozen=True):
    sheet: Sheet


class CharacterAdded(GameEvent, frozen=True):
    name: str
    kind: Kind
    sheet: int
    owner: int | None
    hp: int
    fp: int | None
    toughness: int


class Pools(Struct, frozen=True):
    hp: int
    fp: int | None


class SheetChanged(GameEvent, frozen=True):
    character: int
    sheet: int
    changes: str
    toughness: int
    name: str | None = None  # if he is renamed
    pools: Pools | None = None  # they move with their maximums, so that wounds stay as deep
    arrived: int | None = None  # the sheet as a new file had it


class CharacterRemoved(GameEvent, frozen=True):
    character: int


CampaignEvent = (
    RulesChanged
    | SheetRecorded
    | CharacterAdded
    | SheetChanged
    | CharacterRemoved
    | GearChanged
    | Outfitted
)
