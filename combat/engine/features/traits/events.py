"""What the GM is told of traits."""

from msgspec import Struct

from combat.engine.core.events import FightEvent, Numbers, Outline
from rules.core.message import Words
from rules.elements.hooks import Moment


class Reminder(Struct, frozen=True):
    trait: Words
    text: str  # in its file's own words
    page: str


class Reminded(FightEvent, frozen=True, tag="reminded"):
    """Of what may matter now and is not automated. What is said only `once` is listed by topic."""

    character: int
    moment: Moment
    reminders: tuple[Reminder, ...]
    once: tuple[str, ...]


class ShruggedOff(FightEvent, frozen=True, tag="shrugged_off"):
    """He is immune to `what`, by this `trait` if it is one."""

    character: Outline[int]
    what: Numbers[Words]
    trait: Numbers[Words]
