"""A full campaign refuses what asks for more room. What a blow brings, it leaves out instead."""

from combat.engine import ground, limits
from combat.engine.commands import GameCommand, Replayable
from combat.engine.commands.acts import Answer
from combat.engine.commands.encounters import EndEncounter
from combat.engine.commands.party import CallChecks
from combat.engine.commands.world import Cancel
from combat.engine.entry import GM_ONLY
from combat.engine.events.condition import Held, LeftOut
from combat.engine.table import Table


def require_for_effects(table: Table, more: int) -> None:
    if more and len(table.game.effects) + more > table.most_effects:
        raise limits.too_many(limits.MAX_EFFECTS, "effects")


def require_for_prompts(table: Table, command: GameCommand) -> None:
    """An exchange that has begun must be able to ask, so it is the next one that is refused."""
    more = len(command.characters) if isinstance(command, CallChecks) else 1
    if len(table.game.prompts) + more > limits.MAX_PROMPTS:
        closes = isinstance(command, Answer | Cancel | EndEncounter)
        if isinstance(command, Replayable) and not closes:
            raise limits.too_many(limits.MAX_PROMPTS, "open prompts")


def admits(table: Table, what: Held, id: int | None, name: str) -> bool:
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
