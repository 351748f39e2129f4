"""Spending a turn on something other than an attack, and ending it."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import (
    MAX_COMBATANTS,
    BaseCommand,
    RealDice,
    Shots,
    Text,
    Unspent,
)
from rules.character.stats import Yards
from rules.core.scores import Posture
from rules.fighting.maneuvers import OtherManeuver
from rules.gear.loads import Ammunition


class TakeManeuver(BaseCommand, frozen=True, tag="maneuver"):
    """Spend the turn on something other than an attack. `GET /maneuvers` lists what is possible.

    `attack` names the weapon to Ready, Aim or suppress with. `reload` loads it instead.
    Without a map, `distances` are the yards to any of his foes, by id, for his next attacks.
    A Concentrate right after a missile spell enlarges it, by `energy` or else by all that it can.
    """

    character: int
    maneuver: OtherManeuver
    posture: Posture | None = None
    target: int | None = None
    attack: Text | None = None
    reload: bool = False
    ammunition: Ammunition | None = None
    braced: bool = False
    shots: Shots | None = None
    trigger: Text = ""
    distances: Annotated[dict[int, Yards], Meta(max_length=MAX_COMBATANTS)] = {}
    dice: RealDice = ()
    turn: Unspent = None
    energy: Annotated[int, Meta(ge=1, le=1000)] | None = None


class EndTurn(BaseCommand, frozen=True, tag="end_turn"):
    """Pass the turn on. With `turn`, only if that turn is still the current one."""

    turn: int | None = None
