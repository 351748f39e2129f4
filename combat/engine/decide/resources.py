"""Spending from named counters, and their slow return."""

from combat.engine.commands.party import AdjustResource
from combat.engine.counters import count_of, require_resource
from combat.engine.events.condition import ResourceChanged
from combat.engine.refusal import Refusal
from combat.engine.steps import Steps
from combat.engine.table import Table
from rules.resources import Resource


def change(table: Table, id: int, resource: Resource, by: int, cause: str = "") -> None:
    if by:
        count = count_of(table, id, resource) + by
        table.emit(ResourceChanged(id, resource.name, cause, by, count), id)


def adjust(table: Table, command: AdjustResource) -> Steps:
    id = table.require_own(command.character, "character").id
    resource = require_resource(table, id, command.resource, "resource")
    now = count_of(table, id, resource)
    if not command.change:
        raise Refusal("no_change", f"That would change nothing about {resource.name}.", "change")
    if now + command.change < 0:
        raise Refusal("too_few", f"{resource.name} has {now} left.", "change")
    if resource.most is not None and now + command.change > resource.most:
        raise Refusal("too_many", f"{resource.name} holds {resource.most} at most.", "change")
    change(table, id, resource, command.change)
    return ()


def recover(table: Table, id: int, since: int) -> None:
    """`since` is what the clock said before the time that has just passed."""
    for each in table.sheet(id).resources:
        if each.every and each.most is not None:
            regained = table.game.clock // each.every - since // each.every
            room = each.most - count_of(table, id, each)
            change(table, id, each, min(regained, room), "time")
