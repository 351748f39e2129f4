"""Who fights, and in what order."""

from typing import Annotated

from msgspec import Meta

from combat.engine.commands.base import MAX_COMBATANTS, Characters, Order, RealDice
from rules.stats import Name


class StartEncounter(Order, frozen=True):
    """GM only. The `surprised` begin mentally stunned."""

    characters: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MAX_COMBATANTS)]
    name: Name = "Encounter"
    dice: RealDice = ()
    surprised: Characters = ()


class JoinEncounter(Order, frozen=True):
    """GM only. They take their places by Basic Speed. `owner` hands them to a player."""

    characters: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MAX_COMBATANTS)]
    owner: int | None = None
    surprised: bool = False


class LeaveEncounter(Order, frozen=True):
    """GM only. He stays in the campaign."""

    character: int


class Reorder(Order, frozen=True):
    """GM only. Put a character just `before` another, or last."""

    character: int
    before: int | None = None


class Skip(Order, frozen=True):
    """GM only. Pass over a character's turns, until `skipped` is false."""

    character: int
    skipped: bool = True


class EndEncounter(Order, frozen=True):
    """GM only. Its mooks leave the campaign."""

    dice: RealDice = ()


Staging = StartEncounter | JoinEncounter | LeaveEncounter | Reorder | Skip | EndEncounter
