"""Rolls outside combat, counters and rewards."""

from typing import Annotated

from msgspec import Meta

from combat.engine.commands.base import MAX_COMBATANTS, Bonus, Change, Costs, Order, RealDice, Text
from combat.engine.commands.gear import Loot
from combat.engine.commands.spells import Listed
from rules.character.ratings import Group

Party = Annotated[tuple[int, ...], Meta(min_length=1, max_length=MAX_COMBATANTS)]


class MakeCheck(Order, frozen=True, tag="check"):
    """Roll against a `name` from `GET /characters/{id}/checks`.

    Only you and the GM see a `private` roll. Only the GM sees the result of a `blind` one.
    Any `costs` are paid as the dice fall.
    """

    character: int
    name: Listed
    modifier: Bonus = 0
    private: bool = False
    blind: bool = False
    dice: RealDice = ()
    group: Annotated[Group | None, Meta(description="Where two groups have that name.")] = None
    reason: Text = ""
    costs: Costs = ()


class CallChecks(Order, frozen=True, tag="call_checks"):
    """GM only. Each of them is asked to roll against `name`, and the results share a card.

    One who lacks it rolls a `default` such as "DX-5". `at_once` asks nobody. With `private`, a
    player sees only his own result. No player is asked for a `blind` roll, or sees any of it.
    """

    characters: Party
    name: Listed
    modifier: Bonus = 0
    default: Text = ""
    reason: Text = ""
    private: bool = False
    blind: bool = False
    at_once: bool = False
    dice: RealDice = ()


class AdjustResource(Order, frozen=True, tag="adjust_resource"):
    """Spend from one of a sheet's `resources`, or add to it."""

    character: int
    resource: Text
    change: Change


class Award(Order, frozen=True, tag="award"):
    """GM only. Each of them gets these character `points`, and this `loot` in his gear.

    Negative points record what was spent on the character.
    """

    characters: Party
    points: Annotated[int, Meta(ge=-10_000, le=10_000)] = 0
    loot: Annotated[tuple[Loot, ...], Meta(max_length=50)] = ()
    reason: Text = ""


Checking = MakeCheck | CallChecks
Bookkeeping = AdjustResource | Award
