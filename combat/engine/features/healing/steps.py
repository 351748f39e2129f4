"""The healer's roll."""

from combat.engine.core.steps import OnCharacter
from combat.engine.values.rolls import Score


class RollFirstAid(OnCharacter, frozen=True, tag="roll_first_aid"):
    patient: int
    score: Score
    tech_level: int

    @property
    def cast(self) -> tuple[int, ...]:
        return self.character, self.patient
