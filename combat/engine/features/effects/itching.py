"""An itch lasts until its bearer spends a turn on it (M35)."""

from collections.abc import Iterator

from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.core.steps import Steps
from combat.engine.features.effects import conditions
from combat.engine.features.turns.commands import TakeManeuver
from combat.engine.table import Table


def itches(scene: Scene, id: int) -> Iterator[Lasting]:
    borne = scene.effects.placed_on[id] if scene.game.effects else ()
    return (each for each in borne if each.effect.touches("itching"))


def scratch(table: Table, command: TakeManeuver) -> Steps:
    """That is a Ready with no weapon."""
    if command.maneuver != "ready" or command.attack:
        return ()
    found = list(itches(table, command.character))
    return tuple(step for each in found for step in conditions.lift(table, each))
