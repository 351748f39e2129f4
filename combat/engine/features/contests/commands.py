"""The call for a contest."""

from typing import Annotated

from msgspec import Meta, Struct

from combat.engine.core.commands import (
    BaseCommand,
    Bonus,
    RealDice,
    Text,
)


class ContestSide(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A `character` with the `name` of an attribute or a skill on his sheet, or any `score`."""

    character: int | None = None
    name: Text = ""
    score: Annotated[int, Meta(ge=-1000, le=100_000)] | None = None
    modifier: Bonus = 0


class CallContest(BaseCommand, frozen=True, tag="contest"):
    """A Quick Contest, or a `regular` one. Those who play its sides are asked to roll.

    A player may call only a Quick Contest between two scores, with the server's dice.
    `at_once` asks nobody. A Regular Contest uses Extreme Scores (B349) unless told not to.
    """

    first: ContestSide
    second: ContestSide
    regular: bool = False
    extreme_scores: bool = True
    at_once: bool = False
    title: Text = ""
    dice: RealDice = ()
