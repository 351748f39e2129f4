"""Damage rolls, wounds, and changes to HP, FP, posture and condition."""

from typing import Literal

from combat.engine.core.events import FightEvent, Numbers, Outline
from combat.engine.features.injury.arithmetic import Arithmetic, Prevented
from combat.engine.values.fighting import Condition
from combat.engine.values.rolls import Roll
from rules.core.message import Words
from rules.core.scores import Posture
from rules.health.fatigue import Fatigue

Severity = Literal["none", "damage", "minor", "major"]  # an object takes `damage`, and no wound


class DamageRuled(FightEvent, frozen=True, tag="damage_ruled"):
    attack: Outline[int | None]
    hit: Outline[int]
    target: Outline[int]
    damage: Numbers[str | None]


class DamageRolled(FightEvent, frozen=True, tag="damage_rolled"):
    version = 2

    attack: Outline[int | None]
    hit: Outline[int]
    damage: Numbers[str]
    roll: Numbers[Roll]
    half_damage: Numbers[bool]
    basic: Numbers[int]
    notes: Numbers[tuple[Words, ...]] = ()  # what else changed the roll


class Slammed(FightEvent, frozen=True, tag="slammed"):
    attack: Outline[int | None]
    attacker: Outline[int]
    target: Outline[int]
    speed: Outline[int]
    speed_kept: Outline[int]


class WoundTaken(FightEvent, frozen=True, tag="wound_taken"):
    version = 5

    attack: Outline[int | None]
    hit: Outline[int]
    attacker: Outline[int | None]
    target: Outline[int]
    cause: Outline[Words]
    location: Outline[str]
    location_name: Outline[str]
    severity: Outline[Severity]
    crippled: Outline[bool]
    arithmetic: Numbers[Arithmetic]
    injury: Numbers[int]
    fatigue: Numbers[int]
    hp: Numbers[int]
    fp: Numbers[int | None]
    shock: Numbers[int]
    grazes: Outline[int] = 0
    secondary: Outline[bool] = False  # poison, a fire, his own blade: not the blow that was aimed
    bleeds: Numbers[bool] = False
    dismembered: Outline[bool] = False
    by: Outline[Literal["blow", "blast", "fragment"]] = "blow"
    prevented: Numbers[Prevented] = Prevented()
    conditions: Outline[tuple[Condition, ...] | None] = None  # his, before it. None in older logs
    beyond_regeneration: Numbers[bool] = False


class VitalsChanged(FightEvent, frozen=True, tag="vitals_changed"):
    """HP or FP that are lost without a wound, or regained."""

    version = 3

    character: Outline[int]
    cause: Outline[Words]
    hp_change: Numbers[int]
    fp_change: Numbers[int]
    hp: Numbers[int]
    fp: Numbers[int | None]
    healed: Numbers[bool]
    regenerated: Numbers[bool] = False


class StatusChanged(FightEvent, frozen=True, tag="status_changed"):
    character: Outline[int]
    posture: Outline[Posture | None] = None
    gained: Outline[tuple[Condition, ...]] = ()
    lost: Outline[tuple[Condition, ...]] = ()


class FatigueChanged(FightEvent, frozen=True, tag="fatigue_changed"):
    character: int
    fatigue: Fatigue
