"""What a turn does by itself as it begins, and what may cut into it."""

from combat.engine.core.steps import OnCharacter


class LosePreparation(OnCharacter, frozen=True, tag="lose_edge"):
    pass


class Interrupt(OnCharacter, frozen=True, tag="interrupt"):
    """His Wait may be triggered by what the foe has just declared."""

    foe: int

    @property
    def cast(self) -> tuple[int, ...]:
        return self.character, self.foe


class Tick(OnCharacter, frozen=True, tag="tick"):
    """A second goes by for his effects."""


class BeginTurn(OnCharacter, frozen=True, tag="begin_turn"):
    pass
