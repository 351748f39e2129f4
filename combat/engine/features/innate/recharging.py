"""Attacks that take a recharge, or have so many uses a day (B112, B115)."""

from collections.abc import Iterator

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.innate.events import AttackSpent
from combat.engine.table import Table
from rules.character.sheet import Attack
from rules.core.message import Message, duration, msg
from rules.damage.effects import DAY


def use(table: Table, id: int, attack: Attack) -> None:
    if attack.recharge or attack.uses:
        table.emit(AttackSpent(id, attack.label, attack.uses or 1), id, audience=GM_ONLY)


def _waits(scene: Scene, id: int, attack: Attack, seconds: int) -> list[int]:
    """Until each of his latest uses is so many `seconds` old, the shortest first."""
    left = (at + seconds - scene.game.clock for at in scene[id].used.get(attack.label, ()))
    return [each for each in left if each > 0]


def objections_to(scene: Scene, id: int, attack: Attack) -> Iterator[Refusal]:
    """Each use comes back a day after it was made."""
    if attack.uses and len(waits := _waits(scene, id, attack, DAY)) >= attack.uses:
        message = msg("innate.used_up", attack=attack.label, time=duration(waits[-attack.uses]))
        yield Refusal("used_up", message, "attack")
    elif attack.recharge and (waits := _waits(scene, id, attack, attack.recharge)):
        message = msg("innate.recharging", attack=attack.label, time=duration(waits[-1]))
        yield Refusal("recharging", message, "attack")


def terms(scene: Scene, id: int, attack: Attack) -> Iterator[Message]:
    if attack.recharge:
        yield msg("innate.term.recharge", time=duration(attack.recharge))
    if attack.uses:
        left = max(attack.uses - len(_waits(scene, id, attack, DAY)), 0)
        yield msg("innate.term.uses", left=left, most=attack.uses)
