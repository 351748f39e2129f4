"""Rolls outside combat, and rewards."""

from msgspec import Struct

from combat.engine.events.base import GameEvent
from combat.engine.values import OutcomeName, Roll, Score, Secrecy

DISMISSED = "dismissed"  # why a roll was skipped, if its own player thought better of it


class ChecksCalled(GameEvent, frozen=True):
    name: str
    modifier: int
    reason: str
    secrecy: Secrecy


class CheckMade(GameEvent, frozen=True):
    character: int
    name: str
    secrecy: Secrecy
    score: Score
    roll: Roll
    outcome: OutcomeName
    margin: int
    reason: str = ""


class CheckSkipped(GameEvent, frozen=True):
    character: int
    why: str


class FrightRolled(GameEvent, frozen=True):
    """`total` is the row of the Fright Check Table (B360)."""

    character: int
    roll: Roll
    total: int


class Prize(Struct, frozen=True):
    name: str
    quantity: int


class Awarded(GameEvent, frozen=True):
    character: int
    points: int
    loot: tuple[Prize, ...]
    reason: str


PartyEvent = ChecksCalled | CheckMade | CheckSkipped | FrightRolled | Awarded
