"""What a loss of HP does to an object (B483-484)."""

from combat.engine.core.state import Character
from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.objects.events import ObjectFailed
from combat.engine.features.objects.steps import RollIntegrity
from combat.engine.table import Table
from rules.damage.objects import ObjectState, destruction_rolls, object_state


def after_loss(table: Table, before: Character) -> Steps:
    """A blow that harms it strains it, as a second of use would."""
    id, hp, most = before.id, table[before.id].hp, table.sheet(before.id).hp
    state = object_state(hp, most)
    if state == ObjectState.DESTROYED:
        table.emit(ObjectFailed(id, destroyed=True), id)
    if state != ObjectState.DISABLED or hp >= before.hp:
        return ()
    due = destruction_rolls(before.hp, hp, most)
    return (*(RollIntegrity(id, destroys=True),) * due, RollIntegrity(id, destroys=False))


def roll_integrity(table: Table, step: RollIntegrity) -> Steps:
    id = step.character
    if "dead" in table[id].conditions or (table[id].is_down and not step.destroys):
        return ()
    if not rolls.roll(table, id, "integrity", rolls.health(table, id, "integrity").score).passed:
        table.emit(ObjectFailed(id, step.destroys), id)
    return ()
