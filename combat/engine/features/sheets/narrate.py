"""What a card says of a sheet."""

from combat.engine.core.events import SheetRecorded
from combat.engine.features.sheets.events import SheetChanged
from combat.engine.narration.phrases import stopped
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen, known
from rules.core.message import Words, msg


def sheet_changed(seen: Seen[SheetChanged], story: Story) -> Words:
    changed = msg(
        "sheets.card.read_anew" if known(seen.event.arrived) else "sheets.card.edited", who=seen.who
    )
    return stopped(changed, known(seen.event.changes))


def recorded_line(seen: Seen[SheetRecorded], story: Story) -> Words | None:
    sheet = known(seen.event.sheet)
    return msg("sheets.card.recorded", who=sheet.name) if sheet else None
