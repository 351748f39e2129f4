"""The ledger of character points and loot."""

from datetime import datetime

from msgspec import Struct

from campaigns.errands.lanes import Lane
from combat.engine.core.audience import Sight
from combat.engine.features.party.events import Awarded, Prize
from combat.engine.features.second_chances.events import FleshWoundBought
from combat.engine.narration.words import name
from combat.engine.secrecy.lens import Lens
from combat.log import cards, paging
from combat.log.reader import Reader
from combat.review.reading_cost import lane_for, of_kinds

PAGE = 5000

_KINDS = (Awarded, FleshWoundBought)


class LedgerLine(Struct, frozen=True):
    seq: int
    time: datetime
    character: int
    name: str
    points: int
    loot: tuple[Prize, ...]
    reason: str


class Ledger(Struct, frozen=True):
    """Oldest first, without what was undone. Unless `before` is null, it gives earlier lines."""

    lines: list[LedgerLine]
    before: int | None


def ledger_lane(reader: Reader) -> Lane | None:
    return lane_for(skimmed=of_kinds(reader, _KINDS))


def ledger_of(reader: Reader, lens: Lens, head: int, before: int | None) -> Ledger:
    struck, lines = cards.undone(reader, 0, head), []
    for entry in reader.entries_of(_KINDS, 0, head if before is None else min(before - 1, head)):
        event = entry.event
        if isinstance(event, FleshWoundBought):
            event = Awarded(event.character, -1, (), "A flesh wound")
        assert isinstance(event, Awarded)
        if entry.exchange not in struck and lens.sight(entry) >= Sight.NUMBERS:
            who = name(lens.see(entry), "character")
            about = (entry.seq, entry.time, event.character, who)
            lines.append(LedgerLine(*about, event.points, event.loot, event.reason))
    page = paging.latest(lines, PAGE)
    return Ledger(page, page[0].seq if len(page) < len(lines) else None)
