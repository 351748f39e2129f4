"""A spell that leaves its caster's hands, whether it is delivered or lost."""

from combat.engine.features.spells.events import Release, SpellReleased
from combat.engine.table import Table


def let_go(table: Table, id: int, how: Release) -> None:
    """Of the spell that he holds or is casting, if any."""
    if spell := table[id].spell_under_way:
        table.emit(SpellReleased(id, spell.spell, how), id)
