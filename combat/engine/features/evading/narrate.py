"""What a card says of evading."""

from combat.engine.features.contests.events import ContestDecided
from combat.engine.features.evading.events import Evaded, EvasionBegan
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg


def evasion_began(seen: Seen[EvasionBegan], story: Story) -> Words:
    return msg("evading.card.tries", who=seen.who, foe=seen.name(seen.event.foe))


def evaded(seen: Seen[Evaded], story: Story) -> Words:
    return msg("evading.card.evades", who=seen.who)


def stopped(seen: Seen[ContestDecided], story: Story) -> Words | None:
    if seen.event.stake != "evade" or seen.event.won:
        return None
    return msg("evading.card.stopped", who=seen.who, foe=seen.name(seen.event.target))
