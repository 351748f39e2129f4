"""What follows from the state that a command has left, whatever brought it about."""

from combat.engine.core.steps import Steps
from combat.engine.features.hazards import air, falling, poisons
from combat.engine.table import Table


def settle(table: Table) -> Steps:
    steps: Steps = ()
    for each in table.game.characters.values():
        if each.ailments:
            poisons.review(table, each.id)
        if each.throttled_by:
            steps += air.release(table, each.id)
    return steps + falling.drop_fliers(table)
