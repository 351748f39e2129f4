"""What a card says of traits."""

from collections.abc import Sequence

from msgspec import Struct

from combat.engine.features.traits.events import Reminded, Reminder, ShruggedOff
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg, semicolons


class Reminding(Struct, frozen=True):
    """What the GM is to keep in mind of one character. The card's `note` says it in a sentence."""

    character: int
    name: Words
    traits: tuple[Reminder, ...]
    note: int  # its place among the notes


def remindings(story: Story, first_note: int) -> list[Reminding]:
    """Each trait once, however often it came up."""
    names, traits = dict[int, Words](), dict[int, dict[Reminder, None]]()
    for seen in story.all(Reminded):
        names[seen.event.character] = seen.who
        traits.setdefault(seen.event.character, {}).update(dict.fromkeys(seen.event.reminders))
    return [
        Reminding(id, name, tuple(traits[id]), note)
        for note, (id, name) in enumerate(names.items(), first_note)
    ]


def reminded(seen: Seen[Reminded], story: Story) -> Words:
    return in_a_sentence(seen.who, seen.event.reminders)


def in_a_sentence(who: Words, reminders: Sequence[Reminder]) -> Words:
    return msg("traits.card.reminder", who=who, reminders=semicolons(map(_reminder, reminders)))


def _reminder(it: Reminder) -> Words:
    named = msg("traits.card.on_page", trait=it.trait, page=it.page) if it.page else it.trait
    return msg("traits.card.says", trait=named, text=it.text.rstrip(".")) if it.text else named


def shrugged_off(seen: Seen[ShruggedOff], story: Story) -> Words | None:
    if not seen.has_numbers:
        return None
    if not seen.event.trait:
        return msg("traits.card.spared", what=seen.event.what, who=seen.who)
    return msg("traits.card.immune", what=seen.event.what, who=seen.who, trait=seen.event.trait)
