"""Who fights, and in what order."""

from typing import Annotated

from msgspec import Meta

from combat.engine.commands.base import MAX_COMBATANTS, Characters, Order, RealDice
from rules.character.stats import Name


class StartEncounter(Order, frozen=True, tag="start_encounter"):
    """GM only. The `surprised` begin mentally stunned, and the `hidden` NPCs hidden.

    That surprise is partial. The `totally_surprised` first freeze, for a 1d `duration` roll.
    On a map with fog, an NPC with no token is secret until he is placed in sight.
    """

    characters: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MAX_COMBATANTS)]
    name: Name = "Encounter"
    dice: RealDice = ()
    surprised: Characters = ()
    hidden: Characters = ()
    totally_surprised: Characters = ()


class JoinEncounter(Order, frozen=True, tag="join_encounter"):
    """GM only. They take their places by Basic Speed. `owner` hands them to a player.

    `hidden` hides or shows the NPCs among them. Left out, it is as for `start_encounter`.
    """

    characters: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MAX_COMBATANTS)]
    owner: int | None = None
    surprised: bool = False
    hidden: bool | None = None
    totally_surprised: bool = False
    dice: RealDice = ()


class SetHidden(Order, frozen=True, tag="set_hidden"):
    """GM only. Hide NPCs from the players, or show them, with or without a fight or a map."""

    characters: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MAX_COMBATANTS)]
    hidden: bool = True


class LeaveEncounter(Order, frozen=True, tag="leave_encounter"):
    """GM only. He stays in the campaign."""

    character: int


class Reorder(Order, frozen=True, tag="reorder"):
    """GM only. Put a character just `before` another, or last."""

    character: int
    before: int | None = None


class Skip(Order, frozen=True, tag="skip"):
    """GM only. Pass over a character's turns, until `skipped` is false."""

    character: int
    skipped: bool = True


class EndEncounter(Order, frozen=True, tag="end_encounter"):
    """GM only. Its mooks leave the campaign."""

    dice: RealDice = ()


Staging = (
    StartEncounter | JoinEncounter | SetHidden | LeaveEncounter | Reorder | Skip | EndEncounter
)
