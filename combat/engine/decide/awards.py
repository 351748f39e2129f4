"""Character points and loot."""

from combat.engine.commands.party import Award
from combat.engine.decide import gear
from combat.engine.events.party import Awarded, Prize
from combat.engine.refusal import Refusal
from combat.engine.steps import Steps
from combat.engine.table import Table


def award(table: Table, command: Award) -> Steps:
    table.require_gm()
    ids = table.require_all_known(command.characters, "characters")
    if not (command.points or command.loot):
        raise Refusal("no_change", "Give some points, or some loot.", "points")
    prizes = tuple(Prize(each.name.strip(), each.quantity) for each in command.loot)
    for id in ids:
        table.emit(Awarded(id, command.points, prizes, command.reason.strip()), id)
        if command.loot:
            gear.receive(table, id, command.loot)
    return ()
