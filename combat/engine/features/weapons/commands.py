"""Drawing a weapon, setting what it holds, and handing out grenades."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from combat.engine.core.commands import (
    MAX_COMBATANTS,
    BaseCommand,
    Copies,
    RealDice,
    Text,
    Unspent,
)
from combat.engine.values.fighting import Readiness
from rules.character.stats import Points
from rules.gear.grenades import GrenadeName
from rules.gear.loads import Ammunition


class FastDraw(BaseCommand, frozen=True, tag="fast_draw"):
    """Ready a weapon, or `reload` a second sooner, for free. A failure spends the turn.

    A `quick_shot` is a Heroic Archer's: the last second of a reload, by a roll against his Bow-3.
    He shoots at -3 that turn.
    """

    character: int
    attack: Text
    reload: bool = False
    dice: RealDice = ()
    turn: Unspent = None
    quick_shot: bool = False


class HandOut(BaseCommand, frozen=True, tag="hand_out"):
    """GM only. Give each of them `count` more of a `grenade` from `GET /rules`."""

    characters: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MAX_COMBATANTS)]
    grenade: GrenadeName
    count: Copies = 1


class SetWeapon(BaseCommand, frozen=True, tag="set_weapon"):
    """Say where a weapon is and what it holds. In a fight, a player may only drop one."""

    character: int
    attack: Text
    state: Readiness | None = None
    shots: Points | None = None
    spare: Points | UnsetType | None = UNSET
    ammunition: Ammunition | None = None
