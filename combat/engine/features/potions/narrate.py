"""What a card says of potions and scrolls. What an NPC has is not named to the players."""

from combat.engine.features.potions.events import PotionDrunk, PotionReadied, ScrollRead
from combat.engine.narration.phrases import copies
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg


def potion_readied(seen: Seen[PotionReadied], story: Story) -> Words | None:
    if not seen.has_numbers:
        return None
    it = seen.event
    if it.needed - it.readies == 1:
        return msg("potions.card.opens", who=seen.who, item=it.item)
    return msg("potions.card.gets_out", who=seen.who, item=it.item)


def potion_drunk(seen: Seen[PotionDrunk], story: Story) -> Words:
    it = seen.event
    what = copies(it.item, it.count) if seen.has_numbers else msg("potions.card.something")
    if it.to:
        return msg("potions.card.gives", who=seen.who, what=what, drinker=seen.name(it.to))
    return msg("potions.card.drinks", who=seen.who, what=what)


def scroll_read(seen: Seen[ScrollRead], story: Story) -> Words | None:
    if not seen.has_numbers:
        return None
    return msg("potions.card.reads", who=seen.who, item=seen.event.item)
