"""A spell that leaves its caster's hands, whether it is delivered or lost."""

from combat.engine.features.spells.events import Release, SpellReleased
from combat.engine.table import Table
from rules.magic.spells import HELD_AT_MOST


def let_go(table: Table, id: int, how: Release) -> None:
    """Of the spell that he holds or is casting, if any."""
    if spell := table[id].spell_under_way:
        table.emit(SpellReleased(id, spell.spell, how), id)


def let_fade(table: Table, id: int) -> None:
    """Nobody holds a spell for ever."""
    if table[id].held and table.game.clock - table[id].conjured_at >= HELD_AT_MOST:
        let_go(table, id, "dismissed")
