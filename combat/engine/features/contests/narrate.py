"""What a card says of a contest, beneath its headline."""

from combat.engine.features.contests.events import ContestBegan, ContestLapsed
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg


def contest_began(seen: Seen[ContestBegan], story: Story) -> Words | None:
    spender = seen.event.turn_spent_by
    return msg("contests.card.takes_a_turn", who=seen.name(spender)) if spender else None


def contest_lapsed(seen: Seen[ContestLapsed], story: Story) -> Words:
    return msg("contests.card.lapses", who=seen.who)
