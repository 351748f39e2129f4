"""An attack that a player asks the GM to allow, in words."""

from combat.engine.features.attacks.commands import MakeAttack
from combat.engine.features.attacks.plan import plan_attack
from combat.engine.table import Table
from rules.fighting.maneuvers import MANEUVERS


def request(table: Table, command: MakeAttack) -> str:
    """All that the GM would be allowing."""
    plan = plan_attack(table, command, command.attack)
    attempt = plan.attempt
    terms = {each.label: f"{each.value:+} {each.label}" for each in plan.roll.score.modifiers}
    details = ", ".join([*(each for each in plan.manner if each not in terms), *terms.values()])
    mark = attempt.target.name if attempt.target else "the ground"
    mark += f" in hex {command.hex[0]}, {command.hex[1]}" if command.hex else ""
    what = f"{MANEUVERS[attempt.maneuver].title}: {attempt.attack.label} against {mark}"
    return f"{what} ({details})" if details else what
