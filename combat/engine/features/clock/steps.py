"""Time that is still to pass."""

from combat.engine.core.steps import Step
from combat.engine.values.ailments import Care


class PassTime(Step, frozen=True, tag="pass_time"):
    seconds: int
    resting: bool
    bleeding: bool
    stops: bool = False  # when someone falls
    watched: tuple[tuple[int, int], ...] = ()  # each character, and how grave his state was
    care: Care | None = None
