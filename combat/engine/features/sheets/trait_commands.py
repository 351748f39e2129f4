"""Switching a trait on and off, and a trait as it is typed."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import BaseCommand
from combat.engine.features.sheets.shown import ShownTrait
from rules.catalog.reading import Support
from rules.catalog.trait import TraitModifier
from rules.character.sheet_limits import LONGEST_NAME, LONGEST_NOTES

MOST_MODIFIERS = 200


class KnownTrait(ShownTrait, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """It sets `name`, `level` and `self_control`, and if they are given, `notes` and `modifiers`.

    All else stays as it is on the trait of that name, and namesakes match in order. So a sheet's
    own row can be sent back: its other fields change nothing, and another `means` or `elements`
    is refused.
    """

    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    level: Annotated[int, Meta(ge=-100, le=5000)] = 1
    self_control: Annotated[int, Meta(ge=3, le=18)] | None = None
    notes: Annotated[str, Meta(max_length=LONGEST_NOTES)] | None = None  # type: ignore[assignment]
    modifiers: Annotated[tuple[TraitModifier, ...], Meta(max_length=MOST_MODIFIERS)] | None = None
    support: Support = "none"


class SwitchTrait(BaseCommand, frozen=True, tag="switch_trait"):
    """For a trait that counts only at times, such as a Weakness. `trait` is its `switch`.

    In a fight, a player switches only on his own turn. Only the GM switches off one that harms.
    """

    character: int
    trait: Annotated[str, Meta(min_length=1, max_length=2 * LONGEST_NAME)]
    on: bool
