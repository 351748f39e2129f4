"""What a card says of objects."""

from combat.engine.features.objects.events import ObjectFailed
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg


def object_failed(seen: Seen[ObjectFailed], story: Story) -> Words:
    return msg(
        "objects.card.destroyed" if seen.event.destroyed else "objects.card.disabled", who=seen.who
    )
