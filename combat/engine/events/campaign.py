"""The rules, and who is in the campaign."""

from combat.engine.events.base import GameEvent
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


class SheetChanged(GameEvent, frozen=True):
    character: int
    sheet: int
    changes: str
    toughness: int


class CharacterRemoved(GameEvent, frozen=True):
    character: int


CampaignEvent = RulesChanged | SheetRecorded | CharacterAdded | SheetChanged | CharacterRemoved
