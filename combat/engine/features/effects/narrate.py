"""What a card says of lasting effects."""

from combat.engine.features.blasts.events import Landed
from combat.engine.features.effects.events import EffectBegan, EffectEnded
from combat.engine.narration.phrases import stopped
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, duration, msg


def effect_began(seen: Seen[EffectBegan], story: Story) -> Words | None:
    began = seen.event
    if began.quiet or _is_a_fuse(began.name, story):
        return None
    bearer = seen.who if began.character else msg("effects.card.the_scene")
    seconds = began.effect.seconds if seen.has_numbers else None
    # The shortest last until a turn, which the name tells better than a number.
    if seconds is None or seconds <= 2:
        return stopped(bearer, began.name)
    return msg("effects.card.lasts", bearer=bearer, effect=began.name, time=duration(seconds))


def effect_ended(seen: Seen[EffectEnded], story: Story) -> Words | None:
    name = seen.event.name
    if _is_a_fuse(name, story):
        return None
    if seen.event.character:
        return msg("effects.card.ends_for", effect=name, who=seen.who)
    return msg("effects.card.ends", effect=name)


def _is_a_fuse(name: Words, story: Story) -> bool:
    return any(each.event.cause == name for each in story.all(Landed))
