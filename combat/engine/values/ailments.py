"""A poison's course in someone, and the care that he gets. The log stores these."""

from typing import Literal

from msgspec import Struct

from combat.engine.values.rolls import Modifier
from rules.core.message import Words
from rules.damage.effects import Stage, Stages

Procedure = Literal["vomiting", "antitoxin", "surgery", "resuscitation"]


class Ailment(Struct, frozen=True, omit_defaults=True):
    """It goes by the `name` of its effect and of its wounds, and outlasts them while it shows."""

    name: Words
    stages: Stages = ()
    swallowed: bool = False
    lost: int = 0  # HP, to it
    stage: Stage | None = None
    aids: tuple[Modifier, ...] = ()  # to his rolls to resist


class Tried(Struct, frozen=True):
    procedure: Procedure
    clock: int  # at the latest
    times: int


class Care(Struct, frozen=True):
    physician: int
    tech_level: int
