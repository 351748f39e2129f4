"""Placing and ending effects by hand."""

from combat.engine.core.commands import BaseCommand, Characters
from rules.damage.effects import Effect


class AddEffect(BaseCommand, frozen=True, tag="add_effect"):
    """GM only. On these `characters`, or with none, on the scene."""

    effect: Effect
    characters: Characters = ()


class EndEffect(BaseCommand, frozen=True, tag="end_effect"):
    """GM only."""

    effect: int
