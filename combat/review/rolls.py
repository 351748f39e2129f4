"""Every roll whose dice the viewer may see, once each, and whose dice they were."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from combat.engine.secrecy.visibility import SeenEvent
from combat.engine.values.rolls import Roll
from combat.review.history import Told, VisibleHistory

NPCS = "NPCs"


class Throw(NamedTuple):
    event: SeenEvent
    roll: Roll
    player: str


class Throws:
    """Luck throws three and keeps one. The other two count if the exchange that it made stands."""

    def __init__(self, history: VisibleHistory) -> None:
        self.history, self.members = history, history.reader.seats()
        self.passed_over: list[Throw] = []

    def read(self, told: Told) -> Iterator[Throw]:
        for event in told.events:
            data = event.data
            if event.type == "roll_changed" and data.get("rerolls"):
                self.passed_over += (self._throw(told, event, e) for e in self._not_kept(data))
            elif event.type == "undone" and not data["replayed"]:
                self.passed_over.clear()
            elif (roll := _roll_in(event)) and roll.dice:
                if roll.purpose != "free":
                    yield from self.passed_over
                    self.passed_over.clear()
                yield self._throw(told, event, roll)

    def _not_kept(self, luck: dict[str, Any]) -> list[Roll]:
        reader, lens, head, _ = self.history
        entry = lens.find(reader, luck["seq"], head.seq)
        first = _roll_in(lens.see(entry)) if entry else None
        rolls = [*filter(None, [first]), *msgspec.convert(luck["rerolls"], list[Roll])]
        return sorted(rolls, key=lambda each: each.total == luck["total"], reverse=True)[-2:]

    def _throw(self, told: Told, event: SeenEvent, roll: Roll) -> Throw:
        if roll.purpose == "free":
            player = self.members.get(event.author or 0) or event.author_name or ""
        else:
            owner = told.owners.get(roll.roller or 0)
            player = self.members.get(owner, f"Member {owner}") if owner else NPCS
        return Throw(event, roll, player)


def _roll_in(event: SeenEvent) -> Roll | None:
    roll = event.data.get("roll")
    return msgspec.convert(roll, Roll) if isinstance(roll, dict) else None
