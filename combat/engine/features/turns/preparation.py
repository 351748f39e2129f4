"""What one turn has built up for the next: an Aim, an Evaluate, a Feint or concentration."""

from combat.engine.features.turns.events import PreparationChanged
from combat.engine.table import Table


def lose_preparation(table: Table, id: int) -> None:
    if table[id].preparation:
        table.emit(PreparationChanged(id, None), id)
