"""What an effect does, in sentences, and the conditions that the GM is offered."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct

from combat.engine.values.spells import Sustained
from rules.catalog import entries
from rules.catalog.describing import describe, how_often
from rules.catalog.entries import ConditionEntry
from rules.core.message import Words, duration, listed, msg
from rules.damage import conditions
from rules.damage.effects import Effect, Resistance
from rules.elements.facts import DamageSource
from rules.elements.hooks import Moment
from rules.elements.kinds import BonusElement
from rules.magic.areas import SpellArea

Severity = Literal["helpful", "hindering", "harmful", "incapacitating", "mortal"]
_OF_ITS_OWN: tuple[Moment, ...] = ("begins", "ends", "runs_out")


class OfferedCondition(Struct, frozen=True):
    """`entry` is for `add_effect`. An immunity to one of its `sources` spares a character.

    One that `needs_bearer` does something as it begins or ends, which it cannot on the scene.
    """

    entry: str
    name: Words
    group: Severity
    does: tuple[Words, ...]
    lasts: Words
    sources: tuple[DamageSource, ...]
    page: str
    needs_bearer: bool


@lru_cache(maxsize=1024)
def what_it_does(effect: Effect, ground: SpellArea | None = None) -> tuple[Words, ...]:
    """To its bearer, or to whoever is on the `ground` where it lies."""
    rows = (row for filed in effect.makeup.filed.values() for row in filed)
    return (*(describe(row.element) for row in rows), *_besides_its_elements(effect, ground))


def ground_of(bearer: int | None, spell: Sustained | None) -> SpellArea | None:
    """An effect that has no bearer lies on the ground, whether or not it is a spell."""
    return None if bearer else (spell and spell.area) or SpellArea(lingers=True)


def _besides_its_elements(effect: Effect, ground: SpellArea | None) -> Iterator[Words]:
    if effect.sight and ground and ground.thickens:
        yield msg("effects.does.sight_by_the_yard", value=effect.sight)
    elif effect.sight and ground:
        yield msg("effects.does.sight_through", value=effect.sight)
    elif effect.sight:
        yield msg("effects.does.sight", value=effect.sight)
    if effect.disables:
        yield msg("effects.does.disables")
    if effect.symptoms:
        symptoms = listed(msg(f"symptom.{each}") for each in effect.symptoms)
        if roll := effect.resist:
            yield msg("effects.does.symptoms_resisted", symptoms=symptoms, roll=_roll(roll))
        else:
            yield msg("effects.does.symptoms", symptoms=symptoms)
    if effect.harm:
        yield msg(
            "effects.does.harm_past_dr" if effect.ignores_dr else "effects.does.harm",
            harm=effect.harm,
            often=how_often(effect.every),
        )
    if effect.harm and effect.resist:
        yield msg(
            "effects.does.resisted_each_time" if ground else "effects.does.resisted",
            roll=_roll(effect.resist),
        )


def _roll(resist: Resistance) -> Words:
    attribute = msg(f"attribute.{resist.attribute}")
    if not resist.modifier:
        return attribute
    return msg("effects.does.roll", attribute=attribute, modifier=resist.modifier)


@cache
def offered_conditions() -> tuple[OfferedCondition, ...]:
    return tuple(_offered(each, entries.conditions()[each.entry]) for each in conditions.offered())


def _offered(effect: Effect, entry: ConditionEntry) -> OfferedCondition:
    return OfferedCondition(
        entry=effect.entry,
        name=effect.name,
        group=_severity(effect, entry),
        does=what_it_does(effect),
        lasts=_lasts(entry),
        sources=entry.sources,
        page=entry.page,
        needs_bearer=any(map(effect.touches, _OF_ITS_OWN)),
    )


def _severity(effect: Effect, entry: ConditionEntry) -> Severity:
    if effect.touches("no_waking"):
        return "mortal"
    if effect.touches("no_action"):
        return "incapacitating"
    if effect.harm:
        return "harmful"
    helps = (isinstance(each, BonusElement) and each.value > 0 for each in entry.elements)
    return "helpful" if all(helps) else "hindering"


def _lasts(entry: ConditionEntry) -> Words:
    lasts = entry.lasts or entries.Duration()
    if entry.seconds:
        return duration(entry.seconds)
    if lasts.per_ht < 0:
        return msg("effects.lasts.less_ht", dice=lasts.dice, per_ht=-lasts.per_ht)
    if lasts.per_ht:
        return msg("effects.lasts.by_ht", per_ht=lasts.per_ht)
    if lasts.dice != "0":
        return msg("effects.lasts.rolled", dice=lasts.dice)
    return msg("effects.lasts.until_ended")
