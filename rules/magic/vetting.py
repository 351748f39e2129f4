"""Checks what a person has typed for a spell: nothing in it may be unplayable, or cancel out."""

from collections.abc import Iterator

from msgspec import json
from msgspec.structs import replace

from rules.catalog import entries
from rules.core.message import Message, Words, msg
from rules.damage import conditions, effects
from rules.damage.effects import Effect, EffectError
from rules.damage.notation import NotationError, read_damage
from rules.damage.vetting import OF_AN_EFFECT, faults_in_an_effect
from rules.elements.kinds import Element, GrantElement, PeriodicElement
from rules.magic import grimoire, spell_text
from rules.magic.areas import SpellArea
from rules.magic.attack_spells import SpellAttack
from rules.magic.made import MadeSpell
from rules.magic.outcomes import SpellCure
from rules.magic.spells import SpellUse

Fault = tuple[str, Words]  # a path, such as "area.passing", and what is wrong there

MAX_KILOBYTES = 8
MOST_REPEATS = 600
_LONGEST = 100  # characters
_MOST = 1000
_RANGES = dict.fromkeys(
    ("heals", "points_per_level", "most_levels", "tires", "daylight_at"), (0, _MOST)
) | {"repeat_penalty": (-100, 0)}
_DEEDS = ("heals", "damage", "resisted_by", "effect", "area", "dispels", "cure", "jolt")
_OF_ITS_BEARER = ("has:", "self:")  # families of facts


def faults_of(use: SpellUse) -> Iterator[Fault]:
    for field, (least, most) in _RANGES.items():
        if not least <= getattr(use, field) <= most:
            yield field, msg("spell_fault.out_of_range", least=least, most=most)
    yield from _in_its_damage(use.damage)
    yield from _in_its_delivery(use)
    if use.attack:
        yield from _under("attack", _in_its_attack(use.attack))
    if use.area:
        yield from _under("area", _in_its_area(use.area, use.effect))
    if use.cure:
        yield from _under("cure", _in_its_cure(use.cure, use))
    if use.effect:
        yield from _under("effect", _in_its_effect(use.effect, use))


def faults_of_made(made: MadeSpell) -> Iterator[Fault]:
    for field, text in made.columns.items():
        if not text.isprintable():
            yield field, msg("spell_fault.one_line")
    yield from _under("use", faults_of(made.use))


def prying(use: SpellUse, known: SpellUse) -> Iterator[Fault]:
    """What asks about its bearer would tell a player of a foe's traits and HP, and so is the GM's.

    He may keep what the spell has already, and copy what the catalog has.
    """
    if use.effect is None:
        return
    if use.effect.secret and not (known.effect and known.effect.secret):
        yield "effect.secret", msg("spell_fault.gm_only")
    given = (known.effect, *(each.use.effect for each in grimoire.spells().values()))
    usual = (*filter(None, given), *map(conditions.condition, entries.conditions()))
    allowed = {element for effect in usual for element in effect.elements}
    for place, element in enumerate(use.effect.elements):
        for part in element.when.__struct_fields__ if element not in allowed else ():
            if any(fact.startswith(_OF_ITS_BEARER) for fact in getattr(element.when, part)):
                yield f"effect.elements[{place}].when.{part}", msg("spell_fault.pries")


def most_repeats(use: SpellUse) -> int:
    """On the ground, each of them may be rolled for a crowd."""
    return MOST_REPEATS // 10 if use.ground else MOST_REPEATS


def repeats_too_often(effect: Effect, most: int = MOST_REPEATS) -> bool:
    """Each time is rolled and logged as time passes. A named condition has its own way to end."""
    usual = conditions.condition(effect.entry) if effect.entry else Effect("")
    own = (each for each in effect.elements if each not in usual.elements)
    gaps = [each.every for each in own if isinstance(each, PeriodicElement) and not each.heal]
    timing = (effect.harm, effect.every, effect.resist)
    if effect.harm and timing != (usual.harm, usual.every, usual.resist):
        gaps.append(effect.every)
    if effect.seconds is None:
        return any(each < effects.HOUR for each in gaps)
    return sum(effect.seconds // each for each in gaps) > most


def _under(part: str, faults: Iterator[Fault]) -> Iterator[Fault]:
    return ((f"{part}.{field}", fault) for field, fault in faults)


def _in_its_damage(text: str) -> Iterator[Fault]:
    if len(text) > _LONGEST:
        yield "damage", msg("spell_fault.too_long", most=_LONGEST)
    elif text:
        try:
            spell_text.damage_for(text, 1)
        except NotationError as error:
            yield "damage", msg("spell_fault.bad_damage", fault=error.message)


def _in_its_delivery(use: SpellUse) -> Iterator[Fault]:
    if use.reach == "direct" and use.attack:
        yield "attack", msg("spell_fault.only_held")
    for field in ("area", "blocks", "dispels") if use.reach != "direct" else ():
        if getattr(use, field):
            yield field, msg("spell_fault.not_held")
    for field in _DEEDS if use.blocks else ():
        if getattr(use, field):
            yield field, msg("spell_fault.only_blocks")
    if use.speeds_rest and any(getattr(use, each) for each in (*_DEEDS, "blocks", "attack")):
        yield "speeds_rest", msg("spell_fault.never_cast")
    if use.dispels == "one" and use.area:
        yield "dispels", msg("spell_fault.counters_one")


def _in_its_attack(it: SpellAttack) -> Iterator[Fault]:
    if not it.specialty.isprintable():
        yield "specialty", msg("spell_fault.one_line")
    if 0 < it.max_yards < it.half_damage_yards:
        yield "half_damage_yards", msg("spell_fault.past_its_range")
    if it.stun_yards and it.stuns is None:
        yield "stuns", msg("spell_fault.needs_a_stun")


def _in_its_area(it: SpellArea, effect: Effect | None) -> Iterator[Fault]:
    if it.lingers and effect is None:
        yield "lingers", msg("spell_fault.needs_an_effect")
    for field in ("passing", "thickens", "blocks") if not it.lingers else ():
        if getattr(it, field):
            yield field, msg("spell_fault.needs_to_linger")
    if it.within and (it.shape != "circle" or it.least_radius > 1):
        yield "within", msg("spell_fault.around_him")
    if it.shape == "wall" and it.least_radius > 1:
        yield "least_radius", msg("spell_fault.no_radius")
    if it.passing:
        try:
            read_damage(it.passing)
        except NotationError as error:
            yield "passing", error.message
        if not (effect and effect.harm):
            yield "passing", msg("spell_fault.needs_harm")


def _in_its_cure(it: SpellCure, use: SpellUse) -> Iterator[Fault]:
    for field in ("lent", "shared") if not use.heals or use.restores != "hp" else ():
        if getattr(it, field):
            yield field, msg("spell_fault.needs_hp")
    if it.shared and (it.lent or it.all_hp):
        yield "shared", msg("spell_fault.shared_alone")
    if it.all_hp and use.heals and use.restores == "fp":
        yield "all_hp", msg("spell_fault.hp_or_fp")


def _in_its_effect(it: Effect, use: SpellUse) -> Iterator[Fault]:
    for field in ("harm", "location"):
        if len(getattr(it, field) or "") > _LONGEST:
            yield field, msg("spell_fault.too_long", most=_LONGEST)
            return
    if it.trait:
        yield "trait", msg("spell_fault.no_trait")
    for field in (each for each in it.__struct_fields__ if each != "elements"):
        try:
            effects.vet(replace(Effect("-"), **{field: getattr(it, field)}))
        except (EffectError, NotationError) as error:
            yield field, error.message
    lingers = bool(use.area and use.area.lingers)
    for place, fault in enumerate(faults_in_an_effect(it.elements)):
        if fault := fault or _on_the_ground(it.elements[place], lingers):
            yield f"elements[{place}].{fault[0]}", fault[1]
    if len(json.encode(it)) > MAX_KILOBYTES * 1024:
        yield "elements", msg("spell_fault.too_large", most=MAX_KILOBYTES)


def _on_the_ground(element: Element, lingers: bool) -> tuple[str, Message] | None:
    if lingers and isinstance(element, GrantElement) and element.on in OF_AN_EFFECT:
        return "on", msg("spell_fault.no_bearer")
    return None
