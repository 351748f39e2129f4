"""Every roll whose dice the viewer may see, once each, and whose dice they were."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import msgspec

from combat.engine.values import Roll
from combat.engine.visibility import SeenEvent
from combat.review.witness import Told

NPCS = "NPCs"


class Throw(NamedTuple):
    event: SeenEvent
    roll: Roll
    player: str


class Throws:
    """Luck keeps the best of three, so all three count, and the one that is kept does not again."""

    def __init__(self, members: Mapping[int, str]) -> None:
        self.members = members
        self.kept: tuple[int | None, str, int] | None = None

    def read(self, told: Told) -> Iterator[Throw]:
        for event in told.events:
            for roll in self._rolls(event):
                yield Throw(event, roll, self._player(told, event, roll))

    def _rolls(self, event: SeenEvent) -> list[Roll]:
        data = event.data
        if event.type == "roll_changed" and data.get("rerolls"):
            rerolls = msgspec.convert(data["rerolls"], list[Roll])
            self.kept = (data["roller"], data["purpose"], data["total"])
            return [msgspec.structs.replace(rerolls[0], total=data["was"], faces=None), *rerolls]
        if not isinstance(data.get("roll"), dict):
            return []
        roll = msgspec.convert(data["roll"], Roll)
        if self.kept == (roll.roller, roll.purpose, roll.total):
            self.kept = None
            return []
        return [roll] if roll.dice else []

    def _player(self, told: Told, event: SeenEvent, roll: Roll) -> str:
        if roll.purpose == "free":
            return self.members.get(event.author or 0) or event.author_name or ""
        owner = told.owners.get(roll.roller or 0)
        return self.members.get(owner, f"Member {owner}") if owner else NPCS
