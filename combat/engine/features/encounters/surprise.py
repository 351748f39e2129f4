"""Catching fighters off their guard (B393)."""

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.scene import Scene
from combat.engine.features.checks.events import ChanceRolled
from combat.engine.features.encounters.events import Surprised
from combat.engine.features.injury import status
from combat.engine.features.traits import asking
from combat.engine.rolling import accept_dice, roll_dice
from combat.engine.table import Table
from combat.engine.values.rolls import Entered
from rules.core.message import msg
from rules.health.surprise import FREEZE_DICE


def can_freeze(scene: Scene, id: int) -> bool:
    """Combat Reflexes makes total surprise partial."""
    return not (scene[id].is_down or asking.has(scene, id, "never_freezes"))


def accept_duration(table: Table, dice: tuple[Entered, ...]) -> None:
    accept_dice(table, dice, None)
    table.dice.vet("duration", FREEZE_DICE)


def spring(table: Table, partly: tuple[int, ...], totally: tuple[int, ...]) -> None:
    """One roll freezes them all. How long an NPC will stand there is the GM's to know."""
    freezing, seconds = [id for id in totally if can_freeze(table, id)], 0
    if freezing:
        roll = roll_dice(table, None, "duration", FREEZE_DICE)
        seconds = roll.total
        rolled = ChanceRolled(msg("chance.seconds_frozen"), roll, str(seconds))
        table.emit(rolled, audience=GM_ONLY)
    for id in dict.fromkeys((*partly, *totally)):
        if not table[id].is_down:
            status.set_status(table, id, gain=("mentally_stunned",))
            table.emit(Surprised(id, seconds * (id in freezing)), id)
