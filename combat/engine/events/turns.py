"""Encounters, turns, and what they are spent on."""

from typing import Literal

from combat.engine.events.base import GameEvent
from combat.engine.values import Edge, Lodging, Roll, WrestlingMove
from rules.fighting.maneuvers import Maneuver


class OrderRolled(GameEvent, frozen=True, tag="order_rolled"):
    character: int
    roll: Roll


class EncounterStarted(GameEvent, frozen=True, tag="encounter_started"):
    name: str
    order: tuple[int, ...]


class OrderChanged(GameEvent, frozen=True, tag="order_changed"):
    """`characters` are whom the `change` is about. `order` is the whole of the new one."""

    change: Literal["joined", "left", "moved", "skipped", "resumed"]
    characters: tuple[int, ...]
    order: tuple[int, ...]


class EncounterEnded(GameEvent, frozen=True, tag="encounter_ended"):
    name: str
    departed: tuple[int, ...]


class TurnStarted(GameEvent, frozen=True, tag="turn_started"):
    character: int
    round: int
    passed_over: tuple[int, ...] = ()


class TurnEnded(GameEvent, frozen=True, tag="turn_ended"):
    character: int


class ManeuverTaken(GameEvent, frozen=True, tag="maneuver_taken"):
    version = 2

    character: int
    maneuver: Maneuver
    defenseless: bool = False
    attacks: int = 0  # how many it allows
    interrupts: bool = False  # it ends a Wait
    target: int | None = None
    weapon: str | None = None
    shots: int = 0  # of suppression fire
    trigger: str = ""  # of a Wait
    move: WrestlingMove | None = None
    forfeit: bool = False  # the turn went to a beam contest
    after_moving: bool = False  # on the map, this turn


class EdgeChanged(GameEvent, frozen=True, tag="edge_changed"):
    character: int
    edge: Edge | None


class DistancesStated(GameEvent, frozen=True, tag="distances_stated"):
    """Without a map: the yards from him to each of these."""

    character: int
    distances: dict[int, int]


class WeaponLodged(GameEvent, frozen=True, tag="weapon_lodged"):
    character: int
    weapon: str
    lodging: Lodging


class WeaponJammed(GameEvent, frozen=True, tag="weapon_jammed"):
    """A fumbled pull leaves a pick stuck until the fight ends (B405)."""

    character: int
    weapon: str


class RuleWaived(GameEvent, frozen=True, tag="rule_waived"):
    character: int
    code: str
    message: str


TurnEvent = (
    OrderRolled
    | EncounterStarted
    | OrderChanged
    | EncounterEnded
    | TurnStarted
    | TurnEnded
    | ManeuverTaken
    | EdgeChanged
    | DistancesStated
    | WeaponLodged
    | WeaponJammed
    | RuleWaived
)
