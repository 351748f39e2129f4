"""What a trait or a condition is about to do to its bearer."""

from combat.engine.core.steps import OnCharacter
from rules.core.message import Words
from rules.elements.kinds import GrantElement, PeriodicElement


class Befall(OnCharacter, frozen=True, tag="befall"):
    cause: Words
    happening: GrantElement | PeriodicElement
    self_control: int | None = None
    is_secret_cause: bool = False
    entry: str = ""  # none for a trait of the GM's own

    @property
    def is_secret(self) -> bool:
        return self.is_secret_cause
