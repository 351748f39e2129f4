"""The healer's roll."""

from combat.engine.core.steps import OnCharacter
from combat.engine.values.rolls import Score


class OnPatient(OnCharacter, frozen=True):
    patient: int
    score: Score

    @property
    def cast(self) -> tuple[int, ...]:
        return self.character, self.patient


class RollFirstAid(OnPatient, frozen=True, tag="roll_first_aid"):
    tech_level: int


class RollHealing(OnPatient, frozen=True, tag="roll_healing"):
    hp: int
