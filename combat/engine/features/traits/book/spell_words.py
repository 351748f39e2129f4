"""All that a spell will do, in sentences, for whoever is making it."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.features.effects.describing import what_it_does
from combat.engine.features.spells import caster
from combat.engine.features.spells.choosing.describing import in_brief, in_full
from rules.casting import levels, played
from rules.catalog.describing import fact_name
from rules.character.sheet import Spell
from rules.core.message import Words, duration, msg, semicolons
from rules.damage.conditions import is_timed_by_dice
from rules.damage.effects import Effect
from rules.magic import spell_text
from rules.magic.areas import SpellArea
from rules.magic.attack_spells import SpellAttack
from rules.magic.made import MadeSpell
from rules.magic.outcomes import SpellCure
from rules.magic.spells import SpellUse


def will_do(made: MadeSpell) -> tuple[Words, ...]:
    """At its least cost. It has been vetted."""
    return tuple(msg("spell_book.does.sentence", told=each) for each in _told(made))


def _told(made: MadeSpell) -> Iterator[Words]:
    use = made.use
    energies = levels.energies(Spell("", 0, cost=made.cost), use, magery=0)
    energy = max(energies.least if energies else 0, 1)
    sized = caster.use_with(use, energy)
    yield from _at_once(use, energy)
    if use.reach != "direct":
        yield in_full(SpellUse(reach=use.reach), energy)
    if use.attack:
        yield from _attacking(use.attack)
    if sized.effect:
        yield _lasting(sized.effect, use.ground, made.duration)
    elif not played.is_played(use):
        yield msg("spell_book.does.nothing")
    yield from _where(made)
    yield from _terms(use)
    if made.cost.strip() and not energies:
        yield msg("spell_book.does.asks_cost")
    if spell_text.read_seconds(made.time) is None and use.reach != "missile" and not use.timed_by:
        yield msg("spell_book.does.asks_time")


def _at_once(use: SpellUse, energy: int) -> Iterator[Words]:
    """Damage is told apart, since it may grow by another step than healing does, or not at all."""
    if use.damage:
        step = spell_text.points_per_level(use.damage)
        one, two = (caster.use_with(use, step * times).damage for times in (1, 2))
        yield in_brief(SpellUse(damage=one), step, None if one == two else step)
    if use.damage and use.ignores_dr:
        yield msg("spell_book.does.ignores_dr")
    if rest := in_brief(replace(use, damage="", effect=None), energy, 1 if use.heals else None):
        yield rest
    if use.cure and use.cure.also_ends and use.cure.also_at > energy:
        more = in_brief(SpellUse(cure=SpellCure(ends=use.cure.also_ends)), energy)
        yield msg("spell_book.does.with_more", what=more, energy=use.cure.also_at)


def _attacking(it: SpellAttack) -> Iterator[Words]:
    if it.max_yards:
        yield msg("spell_book.does.range", accuracy=it.accuracy, yards=it.max_yards)
    if it.parts:
        yield msg("spell_book.does.parts", parts=tuple(fact_name(f"part:{p}") for p in it.parts))
    if it.conducted:
        yield msg("spell_book.does.conducted")
    if it.stuns is not None and it.stun_yards:
        yield msg("spell_book.does.stuns_near", yards=it.stun_yards, modifier=it.stuns)
    elif it.stuns is not None:
        yield msg("spell_book.does.stuns", modifier=it.stuns)


def _lasting(effect: Effect, ground: SpellArea | None, column: str) -> Words:
    does, name = what_it_does(effect, ground), effect.name
    what = semicolons(does) if does else msg("spell_book.does.marked")
    if seconds := effect.seconds or spell_text.read_seconds(column):
        return msg("spell_book.does.effect", name=name, time=duration(seconds), what=what)
    if is_timed_by_dice(effect):
        return msg("spell_book.does.rolled_effect", name=name, what=what)
    return msg("spell_book.does.open_effect", name=name, what=what)


def _where(made: MadeSpell) -> Iterator[Words]:
    area = made.use.area
    if area and area.within:
        yield msg("spell_book.does.within", yards=area.within)
    elif area and area.shape != "circle":
        yield msg("spell_book.does.wall" if area.shape == "wall" else "spell_book.does.ring")
    elif area or (made.use.reach == "direct" and "area" in made.kind.lower()):
        yield msg("spell_book.does.circle")
    if area and area.lingers:
        yield msg("spell_book.does.lingers")


def _terms(use: SpellUse) -> Iterator[Words]:
    if use.effect and use.points_per_level:
        yield msg("spell_book.does.grows", energy=use.points_per_level)
    if use.most_levels:
        yield msg("spell_book.does.most_levels", most=use.most_levels)
    if use.jolt and use.jolt.distracts:
        yield msg("spell_book.does.distracts")
    if use.one_defense:
        yield msg("spell_book.does.one_defense")
    if use.tires:
        yield msg("spell_book.does.tires", fp=use.tires)
    if use.lasting:
        yield msg("spell_book.does.lasting")
    if use.repeat_penalty:
        yield msg("spell_book.does.repeated", penalty=use.repeat_penalty)
    if use.once_a_day:
        yield msg("spell_book.does.once_a_day")
    if use.full_cost:
        yield msg("spell_book.does.full_cost")
