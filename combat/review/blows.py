"""What the figures make of an exchange's blows."""

from combat.engine.features.attacks.events import AttackRolled
from combat.engine.features.blasts.events import Landed
from combat.engine.features.defenses.events import DefenseRolled
from combat.engine.features.injury.events import WoundTaken
from combat.engine.narration.story import Story
from combat.review.history import Told
from rules.core.message import Words


def is_withdrawn(told: Told) -> bool:
    """An attack that rolled a hit, and was cut short before anything came of it."""
    story = told.story
    hit = any(each.event.hits for each in story.all(AttackRolled))
    ended = story.has(WoundTaken) or any(each.event.avoided for each in story.all(DefenseRolled))
    card = told.card if hit and not (ended or told.waiting) else None
    return card is not None and card.tone == "unfinished"


def traced_cause(seq: int, wound: WoundTaken, story: Story) -> Words:
    """A fragment's wound is put down to the explosive that threw it."""
    landings = reversed(story.before(seq, Landed)) if wound.by == "fragment" else ()
    causes = (each.event.cause for each in landings if each.event.attack == wound.attack)
    return next(causes, wound.cause)
