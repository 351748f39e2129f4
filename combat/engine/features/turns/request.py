"""A maneuver that a player asks the GM to allow, in words."""

from combat.engine.features.turns.commands import TakeManeuver
from combat.engine.features.weapons.arsenal import find_attack
from combat.engine.table import Table
from rules.fighting.maneuvers import MANEUVERS


def request(table: Table, command: TakeManeuver) -> str:
    attack = find_attack(table, command.character, command.attack)
    details = (
        attack and attack.weapon,
        command.ammunition and command.ammunition.replace("_", "-"),
        command.target and table[command.target].name,
        command.posture,
    )
    title = "Reload" if command.reload else str(MANEUVERS[command.maneuver].title)
    return ", ".join([title, *(str(each) for each in details if each)])
