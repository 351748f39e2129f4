"""Rolls outside combat, and rewards."""

from msgspec import Struct

from combat.engine.events.base import GameEvent
from combat.engine.values import OutcomeName, Roll, Score, Secrecy

DISMISSED = "dismissed"  # why a roll was skipped, if its own player thought better of it


class ChecksCalled(GameEvent, frozen=True, tag="checks_called"):
    name: str
    modifier: int
    reason: str
    secrecy: Secrecy


class CheckMade(GameEvent, frozen=True, tag="check_made"):
    character: int
    name: str
    secrecy: Secrecy
    score: Score
    roll: Roll
    outcome: OutcomeName
    margin: int
    reason: str = ""


class CheckSkipped(GameEvent, frozen=True, tag="check_skipped"):
    character: int
    why: str


class FrightRolled(GameEvent, frozen=True, tag="fright_rolled"):
    """`total` is the row of the Fright Check Table (B360)."""

    character: int
    roll: Roll
    total: int


class Prize(Struct, frozen=True):
    name: str
    quantity: int


class Awarded(GameEvent, frozen=True, tag="awarded"):
    character: int
    points: int
    loot: tuple[Prize, ...]
    reason: str


PartyEvent = ChecksCalled | CheckMade | CheckSkipped | FrightRolled | Awarded
