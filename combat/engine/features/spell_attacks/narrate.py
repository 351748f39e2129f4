"""What a card says of a Ward."""

from combat.engine.features.spell_attacks.events import WardTried
from combat.engine.narration.story import Story
from combat.engine.narration.workings import Working
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg


def ward_tried(seen: Seen[WardTried], story: Story) -> Words:
    if seen.event.stopped:
        return msg("spell_attack.card.ward_holds", who=seen.who)
    return msg("spell_attack.card.ward_fails", who=seen.who)


def ward_workings(seen: Seen[WardTried], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    own, other = seen.event.margins
    sums = msg("spell_attack.working.margins", own=own, other=other)
    return [Working(msg("spell_attack.working.ward"), sums, str(own - other), "M122")]
