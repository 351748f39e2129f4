"""Whom a poison, a gas or a condition leaves untouched (B80)."""

from collections.abc import Iterable

from combat.engine.core.scene import Scene
from combat.engine.features.traits import asking
from combat.engine.features.traits.events import ShruggedOff
from combat.engine.secrecy.audiences import discreetly
from combat.engine.table import Table
from rules.catalog import entries
from rules.core.message import Words
from rules.damage.body import Part
from rules.damage.effects import Effect, Sources
from rules.damage.notation import readable
from rules.damage.types import sources_of
from rules.elements.facts import DamageSource, Facts, family
from rules.fighting.exposure import blow_facts


def shrugs_off(
    table: Table, id: int, what: Words, sources: Iterable[DamageSource], true: Facts = 0
) -> bool:
    """It is logged, if he does."""
    trait = asking.cause_of(table, id, "immune", true | family("source", sources))
    if trait is not None:
        table.emit(ShruggedOff(id, what, trait), id, audience=discreetly(table, id))
    return trait is not None


def is_untouchable(scene: Scene, id: int, sources: Iterable[DamageSource] = ()) -> bool:
    """Immune to what does no damage and has no source, as the insubstantial are (B62)."""
    return asking.has(scene, id, "immune", family("source", {*sources} & {"magic", "mind"}))


def is_proof_against(scene: Scene, id: int, harm: str | None, sources: Sources) -> bool:
    """Whether an immunity leaves nothing of this damage."""
    damage = readable(harm or "")
    if damage is None or damage.type is None:
        return False
    made_of = sources_of(damage.type, (*damage.sources, *sources))
    return asking.has(scene, id, "immune", blow_facts(damage.type, Part.TORSO, made_of))


def is_spared(table: Table, id: int, effect: Effect) -> bool:
    """By an immunity, or for want of a heart to stop or eyes to blind."""
    if effect.sources and shrugs_off(table, id, effect.name, effect.sources):
        return True
    entry = entries.conditions().get(effect.entry)
    if entry is None or entry.when.holds(asking.facts_about(table, id)):
        return False
    table.emit(ShruggedOff(id, effect.name, ""), id, audience=discreetly(table, id))
    return True
