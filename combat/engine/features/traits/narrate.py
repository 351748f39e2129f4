"""What a card says of traits."""

from combat.engine.features.traits.events import Reminded, Reminder, ShruggedOff
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg, semicolons


def reminded(seen: Seen[Reminded], story: Story) -> Words:
    told = semicolons(map(_reminder, seen.event.reminders))
    return msg("traits.card.reminder", who=seen.who, reminders=told)


def _reminder(it: Reminder) -> Words:
    named = msg("traits.card.on_page", trait=it.trait, page=it.page) if it.page else it.trait
    return msg("traits.card.says", trait=named, text=it.text.rstrip(".")) if it.text else named


def shrugged_off(seen: Seen[ShruggedOff], story: Story) -> Words | None:
    if not seen.has_numbers:
        return None
    if not seen.event.trait:
        return msg("traits.card.spared", what=seen.event.what, who=seen.who)
    return msg("traits.card.immune", what=seen.event.what, who=seen.who, trait=seen.event.trait)
