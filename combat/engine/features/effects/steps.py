"""Resisting an affliction, a poison or a gas."""

from combat.engine.core.steps import OnBlow, OnCharacter
from combat.engine.values.rolls import Score
from rules.damage.effects import Rider, Symptom


class Afflict(OnBlow, frozen=True, tag="afflict"):
    """One that `is_the_blow` stands for the blow's own damage, which is resisted or cyclic."""

    rider: Rider
    penetrated: bool
    scratched: bool  # it got through all but Tough Skin
    points: int = 0  # that penetrated
    is_the_blow: bool = False


class ShakeOff(OnCharacter, frozen=True, tag="shake_off"):
    effect: int


class ResistSymptom(OnCharacter, frozen=True, tag="resist_symptom"):
    symptom: Symptom
    score: Score | None  # None if it cannot be resisted
