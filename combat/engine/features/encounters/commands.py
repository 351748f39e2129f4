"""Who fights, and in what order."""

from typing import Annotated, Literal

from msgspec import Meta

from combat.engine.core.commands import (
    MAX_COMBATANTS,
    BaseCommand,
    Characters,
    RealDice,
)
from rules.character.stats import Name


class DeployEncounter(BaseCommand, frozen=True, tag="deploy_encounter"):
    """GM only. Add a prepared encounter's foes as mooks. With `against`, the fight starts.

    Its foes are then those who were added earlier, if any are waiting. `hidden` hides them.
    One side may begin `surprised`, or `totally_surprised`.
    """

    name: Name
    against: Annotated[tuple[int, ...], Meta(max_length=MAX_COMBATANTS)] = ()
    hidden: bool = False
    surprised: Literal["party", "foes"] | None = None
    totally_surprised: Literal["party", "foes"] | None = None


class StartEncounter(BaseCommand, frozen=True, tag="start_encounter"):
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


class JoinEncounter(BaseCommand, frozen=True, tag="join_encounter"):
    """GM only. They take their places by Basic Speed. `owner` hands them to a player.

    `hidden` hides or shows the NPCs among them. Left out, it is as for `start_encounter`.
    """

    characters: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MAX_COMBATANTS)]
    owner: int | None = None
    surprised: bool = False
    hidden: bool | None = None
    totally_surprised: bool = False
    dice: RealDice = ()


class SetHidden(BaseCommand, frozen=True, tag="set_hidden"):
    """GM only. Hide NPCs from the players, or show them, with or without a fight or a map."""

    characters: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MAX_COMBATANTS)]
    hidden: bool = True


class LeaveEncounter(BaseCommand, frozen=True, tag="leave_encounter"):
    """GM only. He stays in the campaign."""

    character: int


class Reorder(BaseCommand, frozen=True, tag="reorder"):
    """GM only. Put a character just `before` another, or last."""

    character: int
    before: int | None = None


class Skip(BaseCommand, frozen=True, tag="skip"):
    """GM only. Pass over a character's turns, until `skipped` is false."""

    character: int
    skipped: bool = True


class EndEncounter(BaseCommand, frozen=True, tag="end_encounter"):
    """GM only. Its mooks leave the campaign.

    The gear of the beaten ones becomes the spoils, as does that of any NPC who is `captured`.
    After more than 10 seconds, `fatigue` costs those who fought FP, and more on a `hot_day`.
    """

    dice: RealDice = ()
    captured: Characters = ()
    fatigue: bool = True
    hot_day: bool = False
