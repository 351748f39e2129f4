"""Character points and loot."""

from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.gear import decide as gear
from combat.engine.features.party.commands import Award
from combat.engine.features.party.events import Awarded, Prize
from combat.engine.secrecy.guards import require_all_known
from combat.engine.table import Table
from rules.core.message import msg


def award(table: Table, command: Award) -> Steps:
    ids = require_all_known(table, command.characters, "characters")
    if not (command.points or command.loot):
        raise Refusal("no_change", msg("party.empty_award"), "points")
    prizes = tuple(Prize(each.name.strip(), each.quantity) for each in command.loot)
    for id in ids:
        table.emit(Awarded(id, command.points, prizes, command.reason.strip()), id)
        if command.loot:
            gear.receive(table, id, command.loot)
    return ()
