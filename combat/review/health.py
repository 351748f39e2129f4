"""HP over time, and how each of the fallen came to fall."""

from collections import defaultdict, deque
from typing import Literal, get_args

from msgspec import Struct

from combat.engine.features.prompts.questions import AIMS
from combat.engine.narration.words import capital, harm, name, where
from combat.engine.narration.workings import workings
from combat.engine.secrecy.visibility import SeenEvent
from combat.engine.values.fighting import A_COLLISION
from combat.review.blows import traced
from combat.review.history import Told, named

MOST_POINTS = 400
MOST_FALLS = 100
MOST_LOSSES = 12

# The gravest first.
Fate = Literal["dead", "mortally_wounded", "unconscious"]


class Point(Struct, frozen=True):
    seq: int
    hp: int


class Course(Struct):
    """He had `start` HP until the first point. A long one keeps only its highs and lows."""

    character: int
    name: str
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
    cause: str
    harm: str
    hp: int | None  # left


class Downfall(Struct, frozen=True):
    """`losses` are his latest in that fight."""

    seq: int
    card: int
    character: int
    name: str
    fate: Fate
    reason: str
    losses: list[Loss]


class Health:
    """The falls are the `chosen` character's, or everyone's."""

    def __init__(self, chosen: int | None) -> None:
        self.chosen = chosen
        self.courses: dict[int, Course] = {}
        self.falls: deque[Downfall] = deque(maxlen=MOST_FALLS)
        self.losses: dict[int, deque[Loss]] = defaultdict(lambda: deque(maxlen=MOST_LOSSES))

    def read(self, told: Told) -> None:
        for before, event in zip([None, *told.events], traced(told.events), strict=False):
            data = event.data
            match event.type:
                case "encounter_started":
                    self.losses.clear()
                case "wound_taken" if data["severity"] != "none" and (id := named(event, "target")):
                    self._chart(id, event, -data.get("injury", 0))
                    loss = Loss(told.id, _blow(event), harm([data]), data.get("hp"))
                    self.losses[id].append(loss)
                case "vitals_changed" | "adjusted" if data.get("hp_change"):
                    self._change(told.id, event)
                case "sheet_changed" if data.get("pools") and data["character"] in self.courses:
                    point = Point(event.seq, data["pools"]["hp"])
                    self.courses[data["character"]].points.append(point)
                case "status_changed" if id := named(event, "character"):
                    self._fall(id, told, event, before)

    def _chart(self, id: int, event: SeenEvent, change: int) -> None:
        if change:
            hp, who = event.data["hp"], event.names[id]
            course = self.courses.setdefault(id, Course(id, who, hp - change, []))
            course.points.append(Point(event.seq, hp))

    def _change(self, card: int, event: SeenEvent) -> None:
        data, id = event.data, event.data["character"]
        self._chart(id, event, data["hp_change"])
        if data["healed"]:
            self.losses.pop(id, None)
        elif data["hp_change"] < 0:
            cause = capital(data.get("cause") or data.get("reason") or "the GM's word")
            self.losses[id].append(Loss(card, cause, f"{-data['hp_change']} HP", data["hp"]))

    def _fall(self, id: int, told: Told, event: SeenEvent, before: SeenEvent | None) -> None:
        fate = next((each for each in get_args(Fate) if each in event.data["gained"]), None)
        if fate is None or self.chosen not in (None, id):
            return
        if self.falls and (self.falls[-1].card, self.falls[-1].character) == (told.id, id):
            self.falls.pop()  # it has grown worse
        losses = list(self.losses[id])
        self.falls.append(
            Downfall(event.seq, told.id, id, event.names[id], fate, _why(before), losses)
        )


def _blow(event: SeenEvent) -> str:
    data = event.data
    whose = f"{name(event, 'attacker')}'s " if data["attacker"] and not data["secondary"] else ""
    part = {"blow": "", "blast": " (blast)", "fragment": " (a fragment)"}[data["by"]]
    how = f"{where([data])}{', a graze' * bool(data['grazes'])}"
    if whose and data["cause"] == A_COLLISION:
        return f"A collision with {name(event, 'attacker')}{how}"
    return capital(f"{whose}{data['cause'] or 'something'}{part}{how}")


def _why(before: SeenEvent | None) -> str:
    if before and before.type == "check_rolled":
        failed = f"Failed the roll {AIMS[before.data['check']]}"
        (working,) = workings(before)
        numbers = working.text.removeprefix(f"{name(before, 'character')}: ")
        return f"{failed}: {numbers}." if "score" in before.data else f"{failed}."
    if before and before.type != "adjusted":
        return "The harm was too great for any roll."
    return "The GM said so."
