"""What the GM's cards say of his book."""

from combat.engine.features.traits.book.events import (
    SpellBound,
    SpellDefined,
    SpellForgotten,
    TraitBound,
    TraitDefined,
    TraitForgotten,
)
from combat.engine.features.traits.book.spell_words import will_do
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.catalog.describing import describe
from rules.core.message import Words, msg, semicolons, sentences


def defined(seen: Seen[TraitDefined], story: Story) -> Words:
    does = semicolons(describe(each, as_written=True) for each in seen.event.elements)
    return msg("trait_book.card.defined", name=seen.event.name, does=does)


def spell_defined(seen: Seen[SpellDefined], story: Story) -> Words:
    does = sentences(will_do(seen.event.spell))
    return msg("spell_book.card.defined", name=seen.event.name, does=does)


def bound(seen: Seen[TraitBound] | Seen[SpellBound], story: Story) -> Words:
    if seen.event.means is None:
        return msg("trait_book.card.no_bearing", name=seen.event.name)
    return msg("trait_book.card.bound", name=seen.event.name, means=seen.event.means)


def forgotten(seen: Seen[TraitForgotten] | Seen[SpellForgotten], story: Story) -> Words:
    return msg("trait_book.card.forgotten", name=seen.event.name)
