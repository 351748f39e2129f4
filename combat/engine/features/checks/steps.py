"""A success roll that is still to be made."""

from combat.engine.core import unions
from combat.engine.core.steps import OnCharacter
from combat.engine.values.rolls import CheckName, Cost, Score, Secrecy
from rules.core.message import Words


class RollCheck(OnCharacter, frozen=True, tag="roll_check"):
    check: CheckName
    score: Score
    about: Words = ""
    passed: "tuple[unions.AnyStep, ...]" = ()
    failed: "tuple[unions.AnyStep, ...]" = ()


class RollSheetCheck(OnCharacter, frozen=True, tag="roll_sheet_check"):
    score: Score
    secrecy: Secrecy
    called: bool = False  # by the GM
    asked: bool = False
    reason: str = ""
    costs: tuple[Cost, ...] = ()
    voluntary: bool = False  # his player began it

    @property
    def is_secret(self) -> bool:
        return self.secrecy != "open"

    @property
    def is_voluntary(self) -> bool:
        return self.voluntary
