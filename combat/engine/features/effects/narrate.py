"""What a card says of lasting effects."""

from itertools import takewhile
from typing import TypeGuard

from combat.engine.core.audience import Sight
from combat.engine.features.blasts.events import Landed
from combat.engine.features.effects.describing import ground_of, what_it_does
from combat.engine.features.effects.events import EffectBegan, EffectEnded
from combat.engine.features.spells.events import SpellCast, SpellRecited
from combat.engine.narration.phrases import as_written, stopped
from combat.engine.narration.story import Story
from combat.engine.narration.workings import Working
from combat.engine.secrecy.visibility import Seen, known
from rules.core.message import Message, Words, duration, msg, semicolons


def effect_began(seen: Seen[EffectBegan], story: Story) -> Words | None:
    began = seen.event
    if began.quiet or _is_a_fuse(began.name, story):
        return None
    if _is_wear(began.name):
        is_latest = not _wears_later(seen.seq, began.character, story)
        return msg("effects.card.worn", who=seen.who, worn=began.name) if is_latest else None
    name = began.name
    if seen.sight == Sight.EVERYTHING and began.effect.secret and not began.effect.trait:
        name = msg("effects.card.secret", effect=name)
    place = msg("effects.card.the_area" if _is_a_casting(story) else "effects.card.the_scene")
    bearer = seen.who if began.character else place
    seconds = began.effect.seconds if seen.has_numbers else None
    # The shortest last until a turn, which the name tells better than a number.
    if seconds is None or seconds <= 2:
        return stopped(bearer, name)
    return msg("effects.card.lasts", bearer=bearer, effect=name, time=duration(seconds))


def effect_workings(seen: Seen[EffectBegan], story: Story) -> list[Working]:
    """What a spell has come to, since its name does not say how strong it is."""
    if not (seen.has_numbers and seen.event.by_spell and _is_a_casting(story)):
        return []
    began = seen.event
    does = what_it_does(began.effect, ground_of(began.character, known(began.spell)))
    return [Working(as_written(seen.event.name), semicolons(does), "", "")] if does else []


def _is_a_casting(story: Story) -> bool:
    return story.has(SpellCast, SpellRecited)


def effect_ended(seen: Seen[EffectEnded], story: Story) -> Words | None:
    name = seen.event.name
    if _is_a_fuse(name, story):
        return None
    if _is_wear(name):
        is_whole = not _wears_later(seen.seq, seen.event.character, story)
        return msg("effects.card.unworn", who=seen.who) if is_whole else None
    if _is_named(name, "effect_name.switched"):
        return msg("effects.card.switched_off", who=seen.who, trait=name.args["trait"])
    if seen.event.character:
        return msg("effects.card.ends_for", effect=name, who=seen.who)
    return msg("effects.card.ends", effect=name)


def _is_named(name: Words, key: str) -> TypeGuard[Message]:
    """The end of an effect is logged with nothing but its name."""
    return isinstance(name, Message) and name.key == key


def _is_wear(name: Words) -> bool:
    return _is_named(name, "effect_name.worn_away")


def _wears_later(seq: int, id: int | None, story: Story) -> bool:
    """Each new total of worn DR is an effect that takes the place of the last."""
    later = takewhile(lambda each: each.seq > seq, reversed(story.all(EffectBegan)))
    return any(each.event.character == id and _is_wear(each.event.name) for each in later)


def _is_a_fuse(name: Words, story: Story) -> bool:
    return any(each.event.cause == name for each in story.all(Landed))
