"""What a card says of gear."""

from combat.engine.features.gear.events import GearChanged, Outfitted
from combat.engine.features.potions.events import PotionDrunk, PotionReadied
from combat.engine.narration.phrases import copies, stopped
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen, known
from rules.core.message import Words, msg


def gear_changed(seen: Seen[GearChanged], story: Story) -> Words:
    changed = seen.event
    what = copies(changed.item, changed.count)
    if changed.to:
        return msg("gear.card.hands_to", who=seen.who, what=what, taker=seen.name(changed.to))
    return msg(f"gear.card.change.{changed.change}", who=seen.who, what=what)


def outfitted(seen: Seen[Outfitted], story: Story) -> Words | None:
    changes = known(seen.event.changes)
    return stopped(seen.who, changes) if changes else None


def tells_of(story: Story, character: int, item: Words | None) -> bool:
    """Whether the card says what he did with this item, or with None, with any."""
    readying = (each.event.character for each in story.all(PotionReadied) if each.has_numbers)
    if character in (*readying, *(each.event.character for each in story.all(PotionDrunk))):
        return item is None
    changes = (each.event for each in story.all(GearChanged))
    return any(each.character == character and item in (None, each.item) for each in changes)
