"""HP over time, and how each of the fallen came to fall."""

from collections import defaultdict, deque
from typing import Literal, get_args

from msgspec import Struct

from combat.engine.features.campaign.events import Adjusted
from combat.engine.features.checks.events import CheckRolled
from combat.engine.features.encounters.events import EncounterStarted
from combat.engine.features.injury.events import StatusChanged, VitalsChanged, WoundTaken
from combat.engine.features.injury.phrases import SOMETHING, harm, hp_of, placed
from combat.engine.features.prompts.questions import AIMS
from combat.engine.features.sheets.events import SheetChanged
from combat.engine.narration.phrases import capital, owned, remarked, stopped
from combat.engine.narration.workings import sums_of, with_dice
from combat.engine.secrecy.visibility import AnySeen, known
from combat.engine.values.fighting import A_COLLISION
from combat.review.blows import traced_cause
from combat.review.history import Told
from rules.core.message import Words, msg

MOST_POINTS = 400
MOST_FALLS = 100
MOST_LOSSES = 12
_PARTS = {"blast": msg("review.by_blast"), "fragment": msg("review.by_fragment")}

# The gravest first.
Fate = Literal["dead", "mortally_wounded", "unconscious"]


class Point(Struct, frozen=True):
    seq: int
    hp: int


class Course(Struct):
    """He had `start` HP until the first point. A long one keeps only its highs and lows."""

    character: int
    name: Words
    start: int
    points: list[Point]

    def thinned(self) -> "Course":
        size = -(-2 * len(self.points) // MOST_POINTS)
        runs = (self.points[start : start + size] for start in range(0, len(self.points), size))
        kept = {pick(run, key=lambda point: point.hp) for run in runs for pick in (min, max)}
        in_order = sorted({*kept, self.points[-1]}, key=lambda point: point.seq)
        return Course(self.character, self.name, self.start, in_order)


class Loss(Struct, frozen=True):
    card: int
    cause: Words
    harm: Words
    hp: int | None  # left


class Downfall(Struct, frozen=True):
    """`losses` are his latest in that fight."""

    seq: int
    card: int
    character: int
    name: Words
    fate: Fate
    reason: Words
    losses: list[Loss]


class Health:
    """The falls are the `chosen` character's, or everyone's."""

    def __init__(self, chosen: int | None) -> None:
        self.chosen = chosen
        self.courses: dict[int, Course] = {}
        self.falls: deque[Downfall] = deque(maxlen=MOST_FALLS)
        self.losses: dict[int, deque[Loss]] = defaultdict(lambda: deque(maxlen=MOST_LOSSES))

    def read(self, told: Told) -> None:
        """What "Someone" suffers is not put down to whoever it proves to be."""
        events = told.story.events
        for before, seen in zip([None, *events], events, strict=False):
            match event := seen.event:
                case EncounterStarted():
                    self.losses.clear()
                case WoundTaken() if event.severity != "none" and seen.is_named(event.target):
                    self._wound(told, seen, event)
                case VitalsChanged() | Adjusted() if known(event.hp_change):
                    self._change(told.id, seen, event)
                case SheetChanged() if (
                    pools := known(event.pools)
                ) and event.character in self.courses:
                    self.courses[event.character].points.append(Point(seen.seq, pools.hp))
                case StatusChanged() if seen.is_named(event.character):
                    self._fall(told.id, seen, event, before)

    def _chart(self, id: int, seen: AnySeen, change: int, hp: int) -> None:
        course = self.courses.setdefault(id, Course(id, seen.name(id), hp - change, []))
        course.points.append(Point(seen.seq, hp))

    def _wound(self, told: Told, seen: AnySeen, wound: WoundTaken) -> None:
        if known(wound.injury):
            self._chart(wound.target, seen, -wound.injury, wound.hp)
        cause = _blow(seen, wound, traced_cause(seen.seq, wound, told.story))
        self.losses[wound.target].append(Loss(told.id, cause, harm([wound]), known(wound.hp)))

    def _change(self, card: int, seen: AnySeen, change: VitalsChanged | Adjusted) -> None:
        self._chart(change.character, seen, change.hp_change, change.hp)
        if change.healed:
            self.losses.pop(change.character, None)
        elif change.hp_change < 0:
            why = change.reason if isinstance(change, Adjusted) else change.cause
            cause = capital(why or msg("review.gms_word"))
            self.losses[change.character].append(
                Loss(card, cause, hp_of(-change.hp_change), change.hp)
            )

    def _fall(
        self, card: int, seen: AnySeen, status: StatusChanged, before: AnySeen | None
    ) -> None:
        id = status.character
        fate = next((each for each in get_args(Fate) if each in status.gained), None)
        if fate is None or self.chosen not in (None, id):
            return
        if self.falls and (self.falls[-1].card, self.falls[-1].character) == (card, id):
            self.falls.pop()  # it has grown worse
        losses = list(self.losses[id])
        self.falls.append(Downfall(seen.seq, card, id, seen.name(id), fate, _why(before), losses))


def _blow(seen: AnySeen, wound: WoundTaken, cause: Words) -> Words:
    blow, attacker = cause or SOMETHING, seen.name(wound.attacker)
    if wound.attacker and not wound.secondary:
        collision = msg("review.collision", who=attacker)
        blow = collision if cause == A_COLLISION else owned(attacker, blow)
    blow = placed(remarked(blow, _PARTS.get(wound.by)), [wound])
    return capital(msg("review.as_a_graze", blow=blow) if wound.grazes else blow)


def _why(before: AnySeen | None) -> Words:
    if before is None or isinstance(before.event, Adjusted):
        return msg("review.the_gm_said_so")
    if not isinstance(rolled := before.event, CheckRolled):
        return msg("review.too_great")
    failed = msg("review.failed_the_roll", aim=AIMS[rolled.check])
    return stopped(
        failed, with_dice(sums_of(rolled.score), rolled.roll) if before.has_numbers else None
    )
