"""Two beams, from the shot back to what gets through."""

from combat.engine.core import unions
from combat.engine.core.steps import OnBlow
from combat.engine.values.blows import Meeting


class OnMeeting(OnBlow, frozen=True):
    meeting: Meeting


class ResistClash(OnMeeting, frozen=True, tag="resist_clash"):
    """A Will roll not to be drawn in."""

    passed: "tuple[unions.AnyStep, ...]"


class FireBack(OnMeeting, frozen=True, tag="fire_back"):
    pass


class Meet(OnMeeting, frozen=True, tag="meet"):
    """The two beams meet."""


class Weaken(OnBlow, frozen=True, tag="weaken"):
    """Its damage is rolled, and only a `share` of that, less what is `stopped`, goes on."""

    stopped: int = 0
    share: float = 1
    alone: bool = True  # no other hit of its burst gets through
    meeting: Meeting | None = None  # of a Power Parry
