"""Without a map a fire or a cloud still stays where it is, so whoever moves leaves it behind."""

from collections.abc import Iterable

from combat.engine.core.steps import Steps
from combat.engine.features.blasts.commands import CrossArea
from combat.engine.features.blasts.crossing import depths_of, plan_crossing
from combat.engine.features.blasts.events import PatchCrossed
from combat.engine.features.injury import condition
from combat.engine.features.turns import decide as turns
from combat.engine.table import Table
from rules.core.message import Message, msg
from rules.fighting.maneuvers import MANEUVERS, Maneuver, yards_allowed


def cross(table: Table, command: CrossArea) -> Steps:
    turns.require_unspent(table, command.turn)
    crossed, objections = plan_crossing(table, command)
    table.enforce(crossed.character, objections)
    table.emit(crossed, crossed.character)
    return ()


def carry(table: Table, id: int, yards: int) -> None:
    """He goes this far, and is taken to go outward."""
    for effect, depth in depths_of(table, id).items():
        if depth and yards > 0:
            name = table.game.effects[effect].effect.name
            table.emit(PatchCrossed(effect, id, name, max(depth - yards, 0)), id)


def run(table: Table, id: int, maneuver: Maneuver) -> None:
    """A maneuver that allows less than his whole Move leaves it to him to say."""
    if MANEUVERS[maneuver].moves in ("full", "sprint"):
        carry(table, id, yards_allowed(maneuver, condition.move(table, id)) - table[id].turn.yards)


def walk_out(table: Table, ids: Iterable[int]) -> None:
    """With no turns to wait for, whoever can gets out at once."""
    if any(each.patch for each in table.game.effects.values()):
        for id in ids:
            if table.effects.around[id] and condition.is_mobile(table, id):
                carry(table, id, max(depths_of(table, id).values()))


def request(table: Table, command: CrossArea) -> Message:
    name = table.game.effects[command.effect].effect.name
    return msg("patch.enter" if command.inside else "patch.leave", effect=name)
