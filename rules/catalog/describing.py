"""A short plain sentence for any element. Its words are in `rules/elements/en.po`."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, cast, get_args

from msgspec.structs import replace

from rules.catalog import entries
from rules.core.message import Message, Words, duration, listed, msg, semicolons
from rules.elements.facts import FACTS
from rules.elements.hooks import RATIOS, Flag, Hook, Key, Moment
from rules.elements.kinds import (
    BonusElement,
    Element,
    FlagElement,
    Happening,
    LimitElement,
    PeriodicElement,
    Resisted,
    ScaleElement,
    Status,
    When,
    key_of,
)

# Those with words of their own. The rest are worded as their flags are.
NamedFact = cast(Any, Literal)[tuple(each for each in FACTS if not each.startswith("has:"))]
_PIERCING = {f"damage:{each}" for each in ("pi-", "pi", "pi+", "pi++")}
_PHYSICAL = _PIERCING | {f"damage:{each}" for each in ("imp", "cut", "cr")}
# Nobody takes an immunity to one of these for an immunity to the blade that carries it.
_CARRIED = {f"source:{it}" for it in ("fire", "cold", "acid", "electricity", "poison", "disease")}
_WEAPONS: dict[tuple[str, ...], Message] = {
    ("attack:melee", "attack:held"): msg("describe.melee_weapons"),
    ("attack:ranged", "attack:held"): msg("describe.ranged_weapons"),
}
_UNITS = {
    1: msg("describe.second"),
    60: msg("describe.minute"),
    3600: msg("describe.hour"),
    86400: msg("describe.day"),
}


def describe(element: Element, as_written: bool = False) -> Message:
    """On a sheet, a bonus has been multiplied by its level. `as_written`, it has not."""
    told = _sentence(element, as_written)
    if element.switched:
        return msg("describe.switched", told=told)
    return msg("describe.sentence", told=told)


def hook_name(hook: Hook) -> Message:
    return msg(f"hook.{hook}")


def flag_name(flag: Flag) -> Message:
    """It follows "he"."""
    return msg(f"flag.{flag}")


def moment_name(moment: Moment) -> Message:
    return msg(f"moment.{moment}")


def roll_name(roll: Resisted) -> Message:
    return msg(f"describe.roll.{roll}")


def fact_name(fact: str) -> Message:
    family, _, name = fact.partition(":")
    return flag_name(cast(Flag, name)) if family == "has" else msg(f"fact.{fact}")


def condition_name(id: str) -> Words:
    """Of a named condition, or a `Status`."""
    if id in get_args(Status):
        return msg(f"describe.status.{id}")
    entry = entries.conditions().get(id)
    return Message(entry.title) if entry else id


def _sentence(element: Element, as_written: bool) -> Message:
    key, when = key_of(element), element.when
    match element:
        case BonusElement():
            return _bonus(element, as_written)
        case ScaleElement():
            return _but(_scale(element), key, when)
        case LimitElement():
            return _but(_only(_limit(element), key, when), key, when)
        case FlagElement():
            return _flag(element)
        case PeriodicElement(heal=heal) if heal:
            told = msg("describe.heals", hp=heal, often=how_often(element.every))
            return _but(_only(told, key, when), key, when)
    moment = (
        how_often(element.every)
        if isinstance(element, PeriodicElement)
        else moment_name(element.on)
    )
    occasion = _but(_only(moment, key, when), key, when)
    if isinstance(element, Happening):
        return msg("describe.happens", occasion=occasion, what=_happening(element))
    told = msg("describe.reminds_once" if element.once else "describe.reminds", occasion=occasion)
    if as_written and element.text:
        return msg("describe.saying", told=told, text=element.text)
    return told


def _bonus(it: BonusElement, as_written: bool) -> Message:
    what, when = _subject(it.at, it.when)
    what = msg("describe.in_pain") if it.at == "pain" else what
    is_each = it.per_level and as_written
    told = msg("describe.per_level" if is_each else "describe.bonus", value=it.value, what=what)
    if it.at == "fire_injury" and not is_each:
        told = msg("describe.fire_injury", value=it.value)
    if it.places:
        places = tuple(each.replace("_", " ") for each in it.places)
        told = msg("describe.at_places", told=told, places=places)
    is_narrowed = when != it.when and it.at in map(_family, when.all)
    told = _but(_only(told, it.at, when, is_narrowed), it.at, when)
    return msg("describe.in_sheet", told=told) if it.in_sheet else told


def _flag(it: FlagElement) -> Message:
    flag, when = it.flag, it.when
    if flag == "immune":
        names_harm = "harm" in map(_family, (*when.all, *when.any))
        told = msg("describe.immune" if names_harm else "describe.immune_to_all")
        if set(when.none) == _PHYSICAL and _CARRIED.intersection(when.all):
            when = replace(when, none=())
        return _but(_only(told, flag, when), flag, when)
    told = _only(flag_name(flag), flag, when)
    # Many are negative already, and "but not" would turn them round.
    clauses = tuple(_clauses(flag, when.none))
    return msg("describe.except", told=told, clauses=clauses) if clauses else told


def _scale(it: ScaleElement) -> Message:
    subject, when = _subject(it.at, it.when)
    if it.times == 0:
        return _only(msg("describe.none", what=subject), it.at, when)
    if it.at in RATIOS:  # "Injury from silver ×2", but "Move ÷2 while he is below 0 HP"
        return _scaled(_only(subject, it.at, when), it)
    return _only(_scaled(subject, it), it.at, when)


def _scaled(what: Message, it: ScaleElement) -> Message:
    if it.over == 1:
        return msg("describe.times", what=what, times=it.times)
    if it.times == 1:
        return msg("describe.over", what=what, over=it.over)
    return msg("describe.times_over", what=what, times=it.times, over=it.over)


def _limit(it: LimitElement) -> Message:
    what = hook_name(it.at)
    match it.at, it.least, it.most:
        case "death", int(least), None:
            return msg("describe.lives_until", times=least)
        case "death", None, int(most):
            return msg("describe.dies_at", times=most)
        case "darkness", int(least), None:
            return msg("describe.lights", least=least)
        case "luck", None, int(most):
            return msg("describe.lucky", minutes=most)
        case _, int(least), int(most) if least == most:
            return msg("describe.exactly", what=what, value=least)
        case _, int(least), int(most):
            return msg("describe.between", what=what, least=least, most=most)
        case _, int(least), None:
            return msg("describe.at_least", what=what, least=least)
        case _, None, int(most):
            return msg("describe.at_most", what=what, most=most)
    return what


def _subject(hook: Hook, when: When) -> tuple[Message, When]:
    """Fright Checks, and not "rolls, for Fright Checks". What is left of `when` comes with it."""
    if named := next((each for each in when.all if _family(each) == hook), None):
        rest = tuple(each for each in when.all if each != named)
        return fact_name(named), replace(when, all=rest)
    if when.any and all(_family(each) == hook for each in when.any):
        return listed(map(fact_name, when.any)), replace(when, any=())
    if hook == "check" and [*map(_family, when.all)] == ["against"]:
        return msg("describe.rolls_of", attribute=fact_name(when.all[0])), replace(when, all=())
    return hook_name(hook), when


def _only(told: Message, key: Key, when: When, is_narrowed: bool = False) -> Message:
    clauses = [each for fact in when.all for each in _clauses(key, [fact])]
    if weapons := _WEAPONS.get(when.all):
        clauses = [msg("describe.for", names=(weapons,))]
    if when.any:
        clauses.append(msg("describe.either", clauses=tuple(_clauses(key, when.any))))
    heals_some = key == "periodic" and "harm" in map(_family, (*when.all, *when.any))
    for place, clause in enumerate(clauses):
        is_further = place or heals_some or is_narrowed
        told = msg("describe.and_only" if is_further else "describe.with", told=told, clause=clause)
    return told


def _but(told: Message, key: Key, when: When) -> Message:
    if not when.none:
        return told
    return msg("describe.but_not", told=told, clauses=tuple(_clauses(key, when.none)))


def _family(fact: str) -> str:
    """A damage type and a source are told alike."""
    family = fact.partition(":")[0]
    return "harm" if family in ("damage", "source") else family


def _clauses(key: Key, facts: Sequence[str]) -> Iterator[Message]:
    """One for each family, of which any fact will do."""
    for family in dict.fromkeys(map(_family, facts)):
        names = tuple(_names([each for each in facts if _family(each) == family]))
        match family:
            case "harm":
                yield _of_harm(key, names)
            case "part":
                yield msg("describe.at_part", names=names)
            case "wound":
                yield msg("describe.if_wound", names=names)
            case "against":
                yield msg("describe.based_on", names=names)
            case "self":
                yield msg("describe.while_he", names=names)
            case "has":
                yield msg("describe.if_he", names=names)
            case "attack" if key in ("defense", "attacked"):
                yield msg("describe.against", names=names)
            case _:
                yield msg("describe.for", names=names)


def _of_harm(key: Key, names: tuple[Message, ...]) -> Message:
    if key == "immune":
        return msg("describe.to", names=names)
    if key == "wounded":
        return msg("describe.by", names=names)
    if key == "periodic":
        return msg("describe.injury_from", names=names)
    if key in ("check", "resisting", "hardening") or key.endswith("dr"):
        return msg("describe.against", names=names)
    return msg("describe.from", names=names)


def _names(facts: list[str]) -> Iterator[Message]:
    for group, name in ((_PHYSICAL, msg("describe.physical")), (_PIERCING, msg("describe.pierce"))):
        if group.issubset(facts):
            facts = [each for each in facts if each not in group]
            yield name
    yield from map(fact_name, facts)


def how_often(seconds: int) -> Message:
    return msg("describe.every", time=_UNITS.get(seconds) or duration(seconds))


def _happening(it: Happening) -> Message:
    failed = [_gains(it.gives)] if it.gives else []
    if it.fp:
        failed.append(msg("describe.loses_fp", fp=it.fp))
    if it.harm:
        failed.append(
            msg("describe.takes_past_dr" if it.ignores_dr else "describe.takes", harm=it.harm)
        )
    passed = [msg("describe.recovers", condition=condition_name(it.cures))] if it.cures else []
    if not it.roll:
        return listed([*passed, *failed])
    if it.otherwise:
        passed.append(_gains(it.otherwise))
    roll = roll_name(it.roll)
    if it.modifier:
        roll = msg("describe.modified", roll=roll, modifier=it.modifier)
    if it.cap:
        roll = msg("describe.capped", roll=roll, cap=it.cap)
    parts = [msg("describe.rolls", roll=roll)]
    if failed:
        parts.append(msg("describe.if_failed", outcome=listed(failed)))
    if passed:
        parts.append(msg("describe.if_passed", outcome=listed(passed)))
    return semicolons(parts)


def _gains(id: str) -> Message:
    name = condition_name(id)
    return msg("describe.ends_up" if id in get_args(Status) else "describe.gains", condition=name)
