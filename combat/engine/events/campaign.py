"""The rules, and who is in the campaign."""

from msgspec import Struct

from combat.engine.events.base import GameEvent
from combat.engine.events.gear import GearChanged, Outfitted
from combat.engine.values import Kind, Veil
from rules.character.sheet import Sheet
from rules.house_rules.ruleset import RulesetSpec


class RulesChanged(GameEvent, frozen=True, tag="rules_changed"):
    rules: RulesetSpec


class SheetRecorded(GameEvent, frozen=True, tag="sheet_recorded"):
    version = 2

    sheet: Sheet


class CharacterAdded(GameEvent, frozen=True, tag="character_added"):
    version = 2

    name: str
    kind: Kind
    sheet: int
    owner: int | None
    hp: int
    fp: int | None
    toughness: int
    prepared: str | None = None  # the prepared encounter that he is a foe of


class Pools(Struct, frozen=True):
    hp: int
    fp: int | None


class SheetChanged(GameEvent, frozen=True, tag="sheet_changed"):
    character: int
    sheet: int
    changes: str
    toughness: int
    name: str | None = None  # if he is renamed
    pools: Pools | None = None  # they move with their maximums, so that wounds stay as deep
    arrived: int | None = None  # the sheet as a new file had it


class CharacterRemoved(GameEvent, frozen=True, tag="character_removed"):
    character: int


class VeilChanged(GameEvent, frozen=True, tag="veil_changed"):
    characters: tuple[int, ...]
    veil: Veil | None


CampaignEvent = (
    RulesChanged
    | SheetRecorded
    | CharacterAdded
    | SheetChanged
    | CharacterRemoved
    | VeilChanged
    | GearChanged
    | Outfitted
)
