"""Catching fighters off their guard (B393)."""

from combat.engine.decide import status
from combat.engine.entry import GM_ONLY
from combat.engine.events.blows import ChanceRolled
from combat.engine.events.time import Surprised
from combat.engine.scene import Scene
from combat.engine.table import Table
from combat.engine.values import Entered
from rules.health.surprise import FREEZE_DICE


def can_freeze(scene: Scene, id: int) -> bool:
    """Combat Reflexes makes total surprise partial."""
    return not (scene[id].is_down or scene.sheet(id).level_of("Combat Reflexes"))


def accept_dice(table: Table, dice: tuple[Entered, ...]) -> None:
    table.accept_dice(dice, None)
    table.vet("duration", FREEZE_DICE)


def spring(table: Table, partly: tuple[int, ...], totally: tuple[int, ...]) -> None:
    """One roll freezes them all. How long an NPC will stand there is the GM's to know."""
    freezing, seconds = [id for id in totally if can_freeze(table, id)], 0
    if freezing:
        roll = table.roll(None, "duration", FREEZE_DICE)
        seconds = roll.total
        rolled = ChanceRolled("Seconds frozen", roll, str(seconds))
        table.emit(rolled, audience=GM_ONLY)
    for id in dict.fromkeys((*partly, *totally)):
        if not table[id].is_down:
            status.set_status(table, id, gain=("mentally_stunned",))
            table.emit(Surprised(id, seconds * (id in freezing)), id)
