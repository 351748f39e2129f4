"""Talk and free rolls. Undo never rewinds these."""

from combat.engine.core.events import BaseEvent, Numbers, Outline
from combat.engine.values.rolls import OutcomeName, Roll
from rules.core.message import Words


class Said(BaseEvent, frozen=True, tag="said"):
    text: Outline[str]
    to: Outline[str | None]


class DiceRolled(BaseEvent, frozen=True, tag="rolled"):
    """A roll outside any attack."""

    version = 2

    text: Outline[str]
    label: Outline[Words]
    to: Outline[str | None]
    blind: Outline[bool]
    roll: Numbers[Roll]
    result: Numbers[int]
    against: Outline[int | None]
    outcome: Numbers[OutcomeName | None]
    location: Outline[str] = ""  # that damage is meant for
