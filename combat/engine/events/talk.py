"""What goes on around the game. Undo never rewinds these."""

from typing import Any

from combat.engine.events.base import Versioned
from combat.engine.values import Objection, Options, OutcomeName, Purpose, Roll
from rules.space.hexes import Hex


class Said(Versioned, frozen=True, tag="said"):
    text: str
    to: str | None


class Rolled(Versioned, frozen=True, tag="rolled"):
    """A roll outside any attack."""

    text: str
    label: str
    to: str | None
    blind: bool
    roll: Roll
    result: int
    against: int | None
    outcome: OutcomeName | None
    location: str = ""  # that damage is meant for


class ExplosionRolled(Versioned, frozen=True, tag="explosion_rolled"):
    """One that hurts nobody. Its rolls follow, and what they come to at each distance."""

    damage: str


class BlastMeasured(Versioned, frozen=True, tag="blast_measured"):
    """Basic damage. Each is None beyond its radius."""

    yards: int
    blast: int | None
    fragments: tuple[int, ...] | None


class Pinged(Versioned, frozen=True, tag="pinged"):
    hex: Hex


class ControlChanged(Versioned, frozen=True, tag="control_changed"):
    character: int
    owner: int | None
    owner_name: str | None
    automatic: bool
    real_dice: bool


class OptionsChanged(Versioned, frozen=True, tag="options_changed"):
    options: Options


class OverrideAsked(Versioned, frozen=True, tag="override_asked"):
    character: int
    what: str
    objections: tuple[Objection, ...]
    command: dict[str, Any]

    @property
    def is_adjustment(self) -> bool:
        return self.command.get("type") == "adjust"


class OverrideAnswered(Versioned, frozen=True, tag="override_answered"):
    request: int
    granted: bool


class RollChanged(Versioned, frozen=True, tag="roll_changed"):
    """The roll at `seq` is played again as `total`: corrected, or the best that Luck gave."""

    seq: int
    roller: int | None
    purpose: Purpose
    lucky: int | None  # whose Luck it was
    was: int
    rerolls: tuple[Roll, ...]
    total: int


class Undone(Versioned, frozen=True, tag="undone"):
    """The game is again as it was at `to`."""

    to: int
    exchanges: tuple[int, ...]
    replayed: bool = False  # they are played again at once, with something changed
    kept: tuple[Roll, ...] = ()  # the dice that they are played with


class Redone(Versioned, frozen=True, tag="redone"):
    to: int
    exchanges: tuple[int, ...]


TalkEvent = (
    Said
    | Rolled
    | ExplosionRolled
    | BlastMeasured
    | Pinged
    | ControlChanged
    | OptionsChanged
    | OverrideAsked
    | OverrideAnswered
    | RollChanged
    | Undone
    | Redone
)
