"""The GM says how much mana and sanctity the scene has."""

from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.effects import conditions
from combat.engine.features.spells import mana
from combat.engine.features.spells.commands import SetMana
from combat.engine.features.spells.events import ManaSet
from combat.engine.features.spells.release import let_go
from combat.engine.table import Table
from rules.core.message import msg


def set_mana(table: Table, command: SetMana) -> Steps:
    game = table.game
    changed = ManaSet(
        command.mana if command.mana != game.mana else None,
        command.sanctity if command.sanctity != game.sanctity else None,
    )
    if not (changed.mana or changed.sanctity):
        raise Refusal("no_change", msg("spell.mana_unchanged"))
    table.emit(changed)
    steps: Steps = ()
    for divine, level in ((False, changed.mana), (True, changed.sanctity)):
        if level == "none":
            steps += _stop_spells(table, divine)
    return steps


def _stop_spells(table: Table, divine: bool) -> Steps:
    for id, each in table.game.characters.items():
        if (casting := each.spell_under_way) and casting.divine == divine:
            let_go(table, id, "dismissed")
    steps: Steps = ()
    for lasting in list(table.game.effects.values()):
        if (on := lasting.spell) and mana.is_divine(table, on.caster, on.spell) == divine:
            steps += conditions.lift(table, lasting)
    return steps
