"""Letting time pass between fights."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import (
    BaseCommand,
    RealDice,
)
from rules.character.stats import TechLevel
from rules.damage.effects import DAY


class AdvanceTime(BaseCommand, frozen=True, tag="advance_time"):
    """GM only, between fights. Wounds bleed, effects run out, and the `resting` recover.

    `GET /dangers` says whom it could kill. With `stop_at_a_fall`, a `time_stopped` event ends it
    early when anyone drops to 0 HP or a further multiple below, passes out, or dies.

    With `care`, a `physician` tends the party: by default its best, at his own `tech_level`.
    """

    seconds: Annotated[int, Meta(ge=1, le=366 * DAY)]
    resting: bool = True
    bleeding: bool = True
    dice: RealDice = ()
    stop_at_a_fall: bool = True
    care: bool = True
    physician: int | None = None
    tech_level: TechLevel | None = None
