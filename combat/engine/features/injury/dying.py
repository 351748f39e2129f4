"""When injury kills, and what is left of the Fragile (B136, B419)."""

from combat.engine.core.scene import Scene
from combat.engine.core.state import Character
from combat.engine.core.steps import Steps
from combat.engine.features.blasts.steps import Arrive
from combat.engine.features.injury import status
from combat.engine.features.traits import asking
from combat.engine.table import Table
from combat.engine.values.blows import Blast
from rules.core.message import Words, msg
from rules.damage.types import damage_text
from rules.elements.facts import Facts
from rules.health import injury
from rules.health.injury import Fate


def is_dead(scene: Scene, before: Character, true: Facts) -> bool:
    """Outright, by his fall in HP since `before`. `true` are the facts of the wound."""
    id, hp, most = before.id, scene[before.id].hp, scene.sheet(before.id).hp
    if hp > -most:
        return False
    if asking.has(scene, id, "undying", true):
        return before.hp - hp >= injury.DESTROYED_AT * most
    dead_at = asking.amount(scene, id, "death", injury.DEAD_AT, true)
    return injury.multiples_below_zero(hp, most) >= dead_at


def rolls_due(scene: Scene, before: Character, true: Facts) -> int:
    id = before.id
    due = injury.death_rolls(before.hp, scene[id].hp, scene.sheet(id).hp)
    return due if due > 0 and makes_death_rolls(scene, id, true) else 0


def makes_death_rolls(scene: Scene, id: int, true: Facts = 0) -> bool:
    return not (
        asking.has(scene, id, "undying", true) or asking.has(scene, id, "no_death_rolls", true)
    )


def after_a_failed_roll(table: Table, id: int, margin: int) -> Steps:
    """Against death."""
    if margin <= -injury.EXPLODES_BY and asking.has(table, id, "explosive"):
        return explode(table, id)
    if trait := asking.cause_of(table, id, "brittle"):
        _destroy(table, id, trait)
    return ()


def explode(table: Table, id: int) -> Steps:
    cause, token = msg("injury.cause.explosion"), table[id].token
    _destroy(table, id, cause)
    hex, damage = token.hex if token else None, damage_text(injury.blast_of(table.sheet(id).hp))
    return (Arrive(Blast(cause=cause, damage=damage, origin=hex, aim=hex, center=hex, near=id)),)


def _destroy(table: Table, id: int, cause: Words) -> None:
    left = table[id].hp + injury.DESTROYED_AT * table.sheet(id).hp
    status.change_vitals(table, id, cause, hp=-max(left, 0), discreet=True)
    status.suffer(table, id, Fate.DEAD)
