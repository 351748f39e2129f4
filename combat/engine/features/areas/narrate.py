"""What a card says of a spell that someone would dispel."""

from combat.engine.features.areas.events import SpellContested
from combat.engine.narration.story import Story
from combat.engine.narration.workings import Working, dice_roll
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg


def spell_contested(seen: Seen[SpellContested], story: Story) -> Words | None:
    """That it ends is told by its effects."""
    return None if seen.event.ended else msg("areas.card.holds", spell=seen.event.name)


def contest_workings(seen: Seen[SpellContested], story: Story) -> list[Working]:
    event = seen.event
    if not (seen.has_numbers and event.roll):
        return []
    result = msg("areas.working.loses" if event.ended else "areas.working.holds")
    level = msg("areas.working.cast_at", level=event.level)
    return [dice_roll(event.name, level, result, "M126", event.roll)]
