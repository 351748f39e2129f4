"""Missile Shield and Reverse Missiles (M168)."""

from msgspec.structs import replace

from combat.engine.core.steps import Steps
from combat.engine.features.attacks import landing, strays
from combat.engine.features.attacks.events import Foiled
from combat.engine.features.spell_attacks.threats import shield_against
from combat.engine.table import Table
from combat.engine.values.blows import Blow


def turn_aside(table: Table, blow: Blow) -> Steps | None:
    """For a blow that would hit. None if nothing turns it."""
    if (shield := shield_against(table, blow)) is None:
        return None
    id = blow.attacker
    if shield == "turns_missiles" or id is None or id not in table.game.characters:
        table.emit(Foiled(blow.attack, blow.target, blow.cause, "turned"), blow.target)
        return strays.scatter(blow, 1) or strays.fly_on(blow)
    table.emit(Foiled(blow.attack, blow.target, blow.cause, "returned"), blow.target)
    return landing.land(table, _returned(table, blow, id))


def _returned(table: Table, blow: Blow, id: int) -> Blow:
    """He has no defense against his own shot."""
    line, blast = blow.line and (blow.line[1], blow.line[0]), blow.blast
    if blast:
        blast = replace(blast, aim=blast.origin, center=blast.origin, near=id, yards=None)
    return replace(
        blow,
        target=id,
        location=table.sheet(id).body.center.id,
        secondary=True,
        blast=blast,
        line=line,
        arc="front",
        cover=None,
        cover_dr=None,
        bystanders=(),
        declared_grazes=0,
        at_item="",
        chinks=False,
    )
