"""What a card says of a prompt, and of what there was no room for."""

from combat.engine.core.prompts import PromptClosed, PromptOpened
from combat.engine.features.prompts.events import LeftOut
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen, known
from rules.core.message import Words, msg


def opened_line(seen: Seen[PromptOpened], story: Story) -> Words:
    return msg(f"prompts.card.waits.{seen.event.kind}", who=seen.who)


def prompt_closed(seen: Seen[PromptClosed], story: Story) -> Words | None:
    if not seen.event.cancelled:
        return None
    return msg("prompts.card.withdrawn", who=seen.name(next(iter(seen.names), None)))


def closed_line(seen: Seen[PromptClosed], story: Story) -> Words | None:
    return None if seen.event.cancelled else msg("prompts.card.answers", member=seen.author_name)


def left_out(seen: Seen[LeftOut], story: Story) -> Words | None:
    left = seen.event
    if known(left.most) is None:
        return None
    if left.character:
        return msg("prompts.card.no_room_for", name=left.name, who=seen.who, limit=_limit(left))
    return msg("prompts.card.no_room", name=left.name, limit=_limit(left))


def _limit(left: LeftOut) -> Words:
    if left.what == "effects":
        return msg("prompts.card.most_effects", count=left.most)
    if left.what == "holds":
        return msg("prompts.card.most_holds", count=left.most)
    return msg("prompts.card.most_dropped_items", count=left.most)
