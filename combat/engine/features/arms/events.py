"""What befalls a weapon or a shield, and a shot that goes through."""

from typing import Literal

from combat.engine.core.events import FightEvent, GameEvent, Numbers, Outline
from combat.engine.features.injury.arithmetic import Arithmetic
from combat.engine.values.fighting import Jamming
from combat.engine.values.rolls import Roll
from rules.gear.malfunctions import Malfunction

Harmed = Literal["unharmed", "damaged", "badly_damaged", "failing", "destroyed", "torn_off"]


class ItemStruck(FightEvent, frozen=True, tag="item_struck"):
    """A shield stops `cover_dr` of the blow, and the rest goes `through`."""

    character: Outline[int]
    item: Outline[str]
    shield: Outline[bool]
    result: Outline[Harmed]
    arithmetic: Numbers[Arithmetic]
    hp: Numbers[int]
    max_hp: Numbers[int]
    cover_dr: Numbers[int] = 0
    through: Numbers[int] = 0
    knockback: Numbers[int] = 0  # of its bearer


class ItemMended(GameEvent, frozen=True, tag="item_mended"):
    character: Outline[int]
    item: Outline[str]
    weapons: Numbers[tuple[str, ...]]  # what its attacks call it


class BreakageRolled(FightEvent, frozen=True, tag="breakage_rolled"):
    """After a Parry. It breaks on `chance` or less. Weights are in hundredths of a pound."""

    character: Outline[int]
    weapon: Outline[str]
    broke: Outline[bool]
    roll: Numbers[Roll]
    chance: Numbers[int]
    weight: Numbers[int]
    parried: Numbers[int]
    quality: Numbers[int]


class Malfunctioned(FightEvent, frozen=True, tag="malfunctioned"):
    character: Outline[int]
    weapon: Outline[str]
    result: Outline[Malfunction]
    malf: Numbers[int]
    roll: Numbers[Roll]


class JamChanged(FightEvent, frozen=True, tag="jam_changed"):
    """None once the gun works again."""

    character: Outline[int]
    weapon: Outline[str]
    jam: Outline[Jamming | None]


class Overpenetrated(FightEvent, frozen=True, tag="overpenetrated"):
    """`dr` is of both sides of him and of all that was before him. `hp` is his body's share."""

    character: Outline[int]
    basic: Numbers[int]
    dr: Numbers[int]
    hp: Numbers[int]
    divisor: Numbers[str]
    stopped: Numbers[int]
