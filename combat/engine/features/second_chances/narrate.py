"""What a card says of requests, Luck, corrections and undo."""

from combat.engine.core.events import RuleWaived
from combat.engine.features.second_chances.events import (
    FleshWoundBought,
    OverrideAnswered,
    OverrideAsked,
    Redone,
    RollChanged,
    Undone,
)
from combat.engine.narration.phrases import stopped
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from combat.engine.values.rolls import purpose_name
from rules.core.message import Words, msg


def flesh_wound_bought(seen: Seen[FleshWoundBought], story: Story) -> Words:
    return msg("second_chances.card.flesh_wound", who=seen.who)


def override_asked(seen: Seen[OverrideAsked], story: Story) -> Words:
    return msg("second_chances.card.asks", who=seen.who, what=seen.event.what)


def override_answered(seen: Seen[OverrideAnswered], story: Story) -> Words:
    if _is_withdrawn(seen, story):
        return msg("second_chances.card.withdrawn")
    return msg(
        "second_chances.card.allowed" if seen.event.granted else "second_chances.card.refused"
    )


def is_refused(story: Story) -> bool:
    answers = story.all(OverrideAnswered)
    return any(not (each.event.granted or _is_withdrawn(each, story)) for each in answers)


def _is_withdrawn(answer: Seen[OverrideAnswered], story: Story) -> bool:
    return answer.author == story.events[0].author


def waived_line(seen: Seen[RuleWaived], story: Story) -> Words:
    return msg("second_chances.card.overruled", objection=seen.event.message)


def roll_changed(seen: Seen[RollChanged], story: Story) -> Words:
    changed, purpose = seen.event, purpose_name(seen.event.purpose)
    if changed.roller:
        roll = msg("second_chances.card.his_roll", who=seen.name(changed.roller), purpose=purpose)
    else:
        roll = msg("second_chances.card.the_roll", purpose=purpose)
    if changed.lucky is None:
        deed = msg("second_chances.card.corrects", member=seen.author_name, roll=roll)
    else:
        deed = msg("second_chances.card.uses_luck", who=seen.name(changed.lucky), roll=roll)
    return stopped(deed, _change(changed) if seen.has_numbers else None)


def _change(changed: RollChanged) -> Words:
    if changed.lucky is None:
        return msg("second_chances.card.becomes", old=changed.was, new=changed.total)
    rerolls = tuple(each.total for each in changed.rerolls)
    return msg(
        "second_chances.card.becomes_by_luck", old=changed.was, new=changed.total, rerolls=rerolls
    )


def undone(seen: Seen[Undone], story: Story) -> Words | None:
    return None if seen.event.replayed else msg("second_chances.card.undo", member=seen.author_name)


def redone(seen: Seen[Redone], story: Story) -> Words:
    return msg("second_chances.card.redo", member=seen.author_name)
