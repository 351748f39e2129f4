"""Spending from a character's resources, and their slow return."""

from combat.engine.core.refusal import Refusal, no_change
from combat.engine.core.steps import Steps
from combat.engine.features.party.commands import AdjustResource
from combat.engine.features.party.events import ResourceChanged
from combat.engine.features.party.resources import count_of, require_resource
from combat.engine.secrecy.guards import require_own
from combat.engine.table import Table
from rules.character.resources import Resource
from rules.core.message import Words, msg
from rules.health.fatigue import FP_EVERY, seconds_per_fp


def change(table: Table, id: int, resource: Resource, by: int, cause: Words = "") -> None:
    if by:
        count = count_of(table, id, resource) + by
        was_full = count - by == resource.most
        table.emit(ResourceChanged(id, resource.name, cause, by, count, was_full), id)


def adjust(table: Table, command: AdjustResource) -> Steps:
    id = require_own(table, command.character, "character").id
    resource = require_resource(table, id, command.resource, "resource")
    now = count_of(table, id, resource)
    if not command.change:
        raise no_change(resource.name, "change")
    if now + command.change < 0:
        raise Refusal("too_few", msg("party.too_few", counter=resource.name, count=now), "change")
    if resource.most is not None and now + command.change > resource.most:
        raise Refusal(
            "too_many", msg("party.too_many", counter=resource.name, most=resource.most), "change"
        )
    change(table, id, resource, command.change)
    return ()


def recover(table: Table, id: int, seconds: int, recover_energy: int = 0) -> None:
    """For the seconds that have just passed. Each counter's clock began when it was last full.

    Skill at `recover_energy` speeds a reserve as it does FP (P119).
    """
    for each in table.sheet(id).resources:
        if each.every and each.most is not None:
            run = table.game.clock - table[id].since.spending.get(each.name, 0)
            is_a_reserve = each.energy and each.every == FP_EVERY
            every = seconds_per_fp(recover_energy) if is_a_reserve else each.every
            regained = run // every - max(run - seconds, 0) // every
            room = each.most - count_of(table, id, each)
            change(table, id, each, min(regained, room), msg("party.regained_by_time"))
