"""The arithmetic that a card opens into, with the rule beside each step."""

from msgspec import Struct

from combat.engine.values.rolls import Roll, Score
from rules.core.message import Words, msg

HOUSE_RULE = msg("working.house_rule")


class Working(Struct, frozen=True):
    label: Words
    text: Words
    result: Words
    source: Words
    faces: tuple[int, ...] = ()


def dice_roll(
    label: Words, text: Words, result: Words, source: Words, roll: Roll | None
) -> Working:
    """None is a roll that the viewer may not see."""
    if roll is None:
        return Working(label, text, result, source)
    return Working(label, with_dice(text, roll), result, source, roll.faces or ())


def with_dice(text: Words, roll: Roll) -> Words:
    if roll.faces == ():
        return text
    if not text:
        return msg("working.real_dice" if roll.entered else "working.rolled", total=roll.total)
    return msg(
        "working.then_real_dice" if roll.entered else "working.then_rolled",
        sums=text,
        total=roll.total,
    )


def sums_of(score: Score | None) -> Words:
    """Broadsword 14, -3 location = 11. None is a score that the viewer may not see."""
    if score is None:
        return msg("working.withheld")
    if not score.modifiers:
        return msg("working.score", label=score.label, base=score.base)
    terms = tuple(
        msg("working.modifier", value=each.value, label=each.label) for each in score.modifiers
    )
    return msg(
        "working.modified_score", label=score.label, base=score.base, terms=terms, total=score.total
    )
