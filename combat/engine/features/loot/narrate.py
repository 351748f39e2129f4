"""What a card says of the stash and the spoils."""

from combat.engine.features.loot.events import LootMoved
from combat.engine.narration.phrases import copies
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg

_MOST_NAMED = 12


def loot_moved(seen: Seen[LootMoved], story: Story) -> Words | None:
    moved = seen.event
    things = [copies(each.name, each.quantity) for each in moved.things[:_MOST_NAMED]]
    if (more := len(moved.things) - _MOST_NAMED) > 0:
        things.append(msg("loot.card.more", count=more))
    if moved.change == "shared":
        shares = story.all(LootMoved)
        names = tuple(each.who for each in shares)
        said = msg("party.card.gets", names=names, count=len(names), prizes=tuple(things))
        return msg("loot.card.shared", shares=said) if seen.seq == shares[0].seq else None
    if moved.character:
        return msg(f"loot.card.his.{moved.change}", who=seen.who, things=tuple(things))
    return msg(f"loot.card.change.{moved.change}", things=tuple(things))
