"""What a card says of objects."""

from combat.engine.features.campaign.events import CharacterAdded
from combat.engine.features.objects.events import ObjectFailed
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen, known
from rules.core.message import Words, msg


def object_added(seen: Seen[CharacterAdded], story: Story) -> Words | None:
    is_alone = len(story.all(CharacterAdded)) == 1 and known(seen.event.inanimate)
    return msg("objects.card.added", name=seen.event.name) if is_alone else None


def object_failed(seen: Seen[ObjectFailed], story: Story) -> Words:
    return msg(
        "objects.card.destroyed" if seen.event.destroyed else "objects.card.disabled", who=seen.who
    )
