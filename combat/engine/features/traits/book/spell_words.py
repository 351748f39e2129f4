"""All that a spell will do, in sentences, for whoever is making it."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.features.effects.describing import what_it_does
from combat.engine.features.spells import caster
from combat.engine.features.spells.choosing.describing import in_full
from rules.character.sheet import Spell
from rules.core.message import Words, duration, msg, semicolons
from rules.damage.conditions import is_timed_by_dice
from rules.damage.effects import Effect
from rules.magic import levels, played, spell_text
from rules.magic.made import MadeSpell
from rules.magic.spells import SpellUse


def will_do(made: MadeSpell) -> tuple[Words, ...]:
    """At its least cost. It has been vetted."""
    return tuple(msg("spell_book.does.sentence", told=each) for each in _told(made))


def _told(made: MadeSpell) -> Iterator[Words]:
    use = made.use
    energies = levels.energies(Spell("", 0, cost=made.cost), use, magery=0)
    energy = max(energies.least if energies else 0, 1)
    sized = caster.use_with(use, energy)
    if at_once := in_full(replace(sized, effect=None), energy):
        yield msg("spell_book.does.with_energy", energy=energy, what=at_once)
    if sized.effect:
        yield _lasting(sized.effect, made.duration)
    elif not played.is_played(use):
        yield msg("spell_book.does.nothing")
    yield from _where(made)
    yield from _terms(use)
    if made.cost.strip() and not energies:
        yield msg("spell_book.does.asks_cost")
    if spell_text.read_seconds(made.time) is None and use.reach != "missile" and not use.timed_by:
        yield msg("spell_book.does.asks_time")


def _lasting(effect: Effect, column: str) -> Words:
    does, name = what_it_does(effect), effect.name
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
