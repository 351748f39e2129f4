"""What the GM's cards say of his book."""

from combat.engine.features.traits.book.events import TraitBound, TraitDefined, TraitForgotten
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.catalog.describing import describe
from rules.core.message import Words, msg, semicolons


def defined(seen: Seen[TraitDefined], story: Story) -> Words:
    does = semicolons(describe(each, as_written=True) for each in seen.event.elements)
    return msg("trait_book.card.defined", name=seen.event.name, does=does)


def bound(seen: Seen[TraitBound], story: Story) -> Words:
    if seen.event.means is None:
        return msg("trait_book.card.no_bearing", name=seen.event.name)
    return msg("trait_book.card.bound", name=seen.event.name, means=seen.event.means)


def forgotten(seen: Seen[TraitForgotten], story: Story) -> Words:
    return msg("trait_book.card.forgotten", name=seen.event.name)
