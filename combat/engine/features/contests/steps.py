"""A contest that is under way."""

from combat.engine.core import unions
from combat.engine.core.steps import Step
from combat.engine.values.blows import Contestant
from combat.engine.values.fighting import Stake


class RollContest(Step, frozen=True, tag="roll_contest"):
    """One roll of it: the first side's, and once that is `rolled`, the second's."""

    stake: Stake
    first: Contestant
    second: Contestant
    scores: tuple[int, int]  # as they are rolled against
    regular: bool = False
    standing: tuple[int, ...] = ()  # who was up when it began, and ends it if he falls
    rolled: int | None = None
    round: int = 1
    won: "tuple[unions.AnyStep, ...]" = ()  # if a spell or a Sweep overcomes its subject
    extreme: bool = False  # whether Extreme Scores apply

    @property
    def cast(self) -> tuple[int, ...]:
        return tuple(each.character for each in (self.first, self.second) if each.character)
