"""A full campaign refuses what asks for more room. What a blow brings, it leaves out instead."""

from combat.engine.core import limits
from combat.engine.core.audience import GM_ONLY
from combat.engine.core.commands import BaseCommand
from combat.engine.core.prompts import Answer
from combat.engine.features.checks.commands import CallChecks
from combat.engine.features.encounters.commands import EndEncounter
from combat.engine.features.gear import ground
from combat.engine.features.prompts.commands import Cancel
from combat.engine.features.prompts.events import Held, LeftOut
from combat.engine.table import Table
from rules.core.message import Words


def require_for_effects(table: Table, more: int) -> None:
    if more and len(table.game.effects) + more > table.most_effects:
        raise limits.too_many(limits.MAX_EFFECTS, "effects")


def require_for_prompts(table: Table, command: BaseCommand) -> None:
    """An exchange that has begun must be able to ask, so it is the next one that is refused."""
    more = len(command.characters) if isinstance(command, CallChecks) else 1
    is_full = len(table.game.prompts) + more > limits.MAX_PROMPTS
    if is_full and not isinstance(command, Answer | Cancel | EndEncounter):
        raise limits.too_many(limits.MAX_PROMPTS, "prompts")


def admits(table: Table, what: Held, id: int | None, name: Words) -> bool:
    """Whether there is room for one more. If not, the GM is told."""
    match what:
        case "effects":
            most, fits = limits.MAX_EFFECTS, len(table.game.effects) < table.most_effects
        case "holds":
            most, fits = limits.MAX_HOLDS, len(table.game.holds) < limits.MAX_HOLDS
        case "dropped items":
            most, fits = limits.MAX_LYING, len(ground.fallen(table)) < limits.MAX_LYING
    if not fits:  # of a blow on someone, the players learn that it landed
        told = None if id and what != "dropped items" else GM_ONLY
        table.emit(LeftOut(id, name, what, most), id, audience=told)
    return fits
