"""Steps that only arrange others."""

from combat.engine.core import unions
from combat.engine.core.steps import Step


class Together(Step, frozen=True, tag="together"):
    """None of these waits for another's prompt. What follows waits for them all."""

    steps: "tuple[unions.AnyStep, ...]" = ()


class InTurn(Step, frozen=True, tag="in_turn"):
    steps: "tuple[unions.AnyStep, ...]"
