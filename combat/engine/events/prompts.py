"""An exchange that waits for someone."""

from combat.engine.events.base import GameEvent
from combat.engine.steps import RollSheetCheck, Step
from combat.engine.values import Entered, PromptKind, Purpose, Roll, Score
from rules.house_rules.ruleset import RulesetSpec


class PromptOpened(GameEvent, frozen=True, tag="prompt_opened"):
    """The exchange waits here. It goes on with `steps`, under `rules`, using up `entered`."""

    version = 2

    character: int
    kind: PromptKind
    purpose: Purpose | None
    dice: int
    steps: tuple[Step, ...]
    rules: RulesetSpec
    entered: tuple[Entered, ...]
    score: Score | None = None
    held: Roll | None = None  # an NPC's, for the GM to look at

    @property
    def is_secret(self) -> bool:
        """A held roll is the GM's alone, and a private one is his and its roller's."""
        step = self.steps[0]
        return bool(self.held) or (isinstance(step, RollSheetCheck) and step.secrecy != "open")

    @property
    def is_voluntary(self) -> bool:
        """Nobody has asked for this roll and no die has fallen, so its player may drop it."""
        step = self.steps[0]
        return isinstance(step, RollSheetCheck) and step.voluntary and not self.held


class PromptClosed(GameEvent, frozen=True, tag="prompt_closed"):
    prompt: int
    cancelled: bool


PromptEvent = PromptOpened | PromptClosed
