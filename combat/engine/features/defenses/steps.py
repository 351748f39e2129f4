"""An active defense, from hearing the attacker to the roll."""

from typing import Literal

from combat.engine.core.steps import OnBlow
from combat.engine.values.blows import Meeting
from combat.engine.values.fighting import Defense
from combat.engine.values.rolls import Score
from rules.space.hexes import Hex


class ChooseDefense(OnBlow, frozen=True, tag="choose_defense"):
    pass


class Listen(OnBlow, frozen=True, tag="listen"):
    """For an unseen attacker, before he chooses."""


class Forgo(OnBlow, frozen=True, tag="forgo"):
    """He has chosen no defense."""


class RollDefense(OnBlow, frozen=True, tag="roll_defense"):
    defense: Defense
    weapon: str | None
    retreat: bool
    score: Score
    attack_id: str | None = None  # what parries or blocks
    drop: bool = False
    takes_the_hit: bool = False
    acrobatics: Literal["no", "to_roll", "rolled"] = "no"
    to: Hex | None = None  # of a Retreat
    meeting: Meeting | None = None  # of a Power Parry
