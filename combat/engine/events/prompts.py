"""An exchange that waits for someone."""

from combat.engine.events.base import GameEvent
from combat.engine.steps import Step
from combat.engine.values import Entered, PromptKind, Purpose, Score
from rules.ruleset import RulesetSpec


class PromptOpened(GameEvent, frozen=True):
    """The exchange waits here. It goes on with `steps`, under `rules`, using up `entered`."""

    character: int
    kind: PromptKind
    purpose: Purpose | None
    dice: int
    steps: tuple[Step, ...]
    rules: RulesetSpec
    entered: tuple[Entered, ...]
    score: Score | None = None


class PromptClosed(GameEvent, frozen=True):
    prompt: int
    cancelled: bool


PromptEvent = PromptOpened | PromptClosed
