"""A counter's changes, and rewards."""

from msgspec import Struct

from combat.engine.core.events import FightEvent, GameEvent, Numbers, Outline
from rules.core.message import Words


class ResourceChanged(FightEvent, frozen=True, tag="resource_changed"):
    version = 3

    character: Outline[int]
    resource: Numbers[str]
    cause: Numbers[Words]
    change: Numbers[int]
    count: Numbers[int]
    was_full: bool = False


class Prize(Struct, frozen=True):
    name: str
    quantity: int


class Awarded(GameEvent, frozen=True, tag="awarded"):
    character: Outline[int]
    points: Numbers[int]
    loot: Numbers[tuple[Prize, ...]]
    reason: Numbers[str]
