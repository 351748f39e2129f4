"""Paying for a spell, and keeping it on (B237-238)."""

from combat.engine.core.refusal import Refusal, Stale
from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.effects import conditions
from combat.engine.features.effects.lasting import end_effect
from combat.engine.features.injury import condition, fatigue
from combat.engine.features.party import spending
from combat.engine.features.party.resources import require_resource
from combat.engine.features.spells.caster import can_afford, payment, spells_on
from combat.engine.features.spells.commands import EndSpell, KeepSpell
from combat.engine.features.spells.events import SpellKept, SpellMaintained
from combat.engine.features.spells.release import let_go
from combat.engine.secrecy.audiences import privately
from combat.engine.secrecy.guards import require_own
from combat.engine.table import Table
from combat.engine.values.spells import Sustained
from rules.core.message import Words, msg
from rules.magic.spells import ENDING_EARLY, Energy


def pay(table: Table, id: int, cause: Words, energy: Energy, pool: str | None) -> Steps:
    """What a caster with no FP cannot pay otherwise comes from his HP."""
    if pool and energy.pool:
        resource = require_resource(table, id, pool, "pool")
        spending.change(table, id, resource, -energy.pool, cause)
    burned = energy.hp + energy.fp * (condition.fp_to_spend(table, id) is None)
    steps = fatigue.fuel(table, id, cause, energy.fp)
    return steps + (rolls.hurt(table, id, cause, burned) if burned else ())


def _is_maintained(scene: Scene, spell: Sustained) -> bool:
    caster = scene.game.characters.get(spell.caster)
    if not (spell.kept and spell.upkeep is not None and caster is not None):
        return False
    return not (caster.is_down or conditions.borne(scene, caster.id, "sleep"))  # B238


def costs_nothing(scene: Scene, lasting: Lasting) -> bool:
    """Then its time need not be counted."""
    spell = lasting.spell
    return spell is not None and spell.upkeep == 0 and _is_maintained(scene, spell)


def maintain(table: Table, lasting: Lasting) -> bool:
    """Whether it goes on. It lapses rather than take its caster below 0 FP."""
    spell = lasting.spell
    if spell is None or not _is_maintained(table, spell):
        return False
    energy = payment(table, spell.caster, spell.upkeep or 0, spell.pool)
    if not can_afford(table, spell.caster, energy):
        return False
    table.emit(SpellMaintained(spell.caster, spell.spell, spell.cast), spell.caster)
    pay(table, spell.caster, spell.spell, energy, spell.pool)
    return True


def _effects_of(table: Table, id: int, cast: int) -> list[Lasting]:
    found = spells_on(table, require_own(table, id, "character").id).get(cast)
    if not found:
        raise Stale("stale_effect", msg("spell.not_on", name=table[id].name), "cast")
    return found


def keep(table: Table, command: KeepSpell) -> Steps:
    spell = _effects_of(table, command.character, command.cast)[0].spell
    assert spell
    if spell.upkeep is None:
        raise Refusal("no_upkeep", msg("spell.no_upkeep", spell=spell.spell), "cast")
    if spell.kept == command.kept:
        raise Refusal("no_change", msg("spell.no_change", spell=spell.spell), "kept")
    set_kept(table, spell, command.kept)
    return ()


def set_kept(table: Table, spell: Sustained, kept: bool) -> None:
    if spell.caster in table.game.characters:
        event = SpellKept(spell.caster, spell.spell, spell.cast, kept)
        table.emit(event, spell.caster, audience=privately(table, spell.caster))


def end(table: Table, command: EndSpell) -> Steps:
    caster = require_own(table, command.character, "character")
    if command.cast is not None:
        return _cancel(table, _effects_of(table, caster.id, command.cast))
    if not caster.spell_under_way:
        raise Stale("stale_effect", msg("spell.none_under_way", name=caster.name))
    let_go(table, caster.id, "dismissed")
    return ()


def _cancel(table: Table, effects: list[Lasting]) -> Steps:
    spell = effects[0].spell
    assert spell
    caster = table[spell.caster]
    if caster.is_down:
        table.enforce(caster.id, [Refusal("down", msg("spell.too_hurt_to_end", name=caster.name))])
    steps = tuple(step for each in effects for step in conditions.lift(table, each))
    energy = payment(table, caster.id, ENDING_EARLY, spell.pool)
    cause = msg("spell.cause_ending", spell=spell.spell)
    return steps + pay(table, caster.id, cause, energy, spell.pool)


def use_up_wards(table: Table, id: int) -> None:
    """Those that were good for the defense that he has just rolled."""
    for each in list(table.game.effects.values()):
        if each.spell and each.spell.one_defense and each.character == id:
            end_effect(table, each.id)
