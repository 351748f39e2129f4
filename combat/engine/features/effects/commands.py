"""Placing and ending effects by hand."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import BaseCommand, Characters, Text
from rules.damage.effects import MONTH, Effect


class AddEffect(BaseCommand, frozen=True, tag="add_effect"):
    """GM only. On these `characters`, or with none, on the scene.

    In place of an `effect`, it may name a `condition`, by its `entry` among the rules' effects.
    With `seconds`, it lasts that long and not as usual. Of one that is `secret`, only those are
    told who may know its bearer's numbers.
    """

    effect: Effect | None = None
    characters: Characters = ()
    condition: Text | None = None
    seconds: Annotated[int, Meta(ge=1, le=120 * MONTH)] | None = None
    secret: bool = False


class EndEffect(BaseCommand, frozen=True, tag="end_effect"):
    """GM only."""

    effect: int
