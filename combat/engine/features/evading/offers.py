"""Evading, for a fighter who is on no map."""

from collections.abc import Iterator

from combat.engine.core.refusal import objections_of
from combat.engine.core.scene import Scene
from combat.engine.features.evading import decide, plan
from combat.engine.features.evading.commands import Evade
from combat.engine.features.injury import condition
from combat.engine.features.turns.option import ManeuverOption
from rules.core.message import Message, msg
from rules.core.scores import Arc


def evasions(scene: Scene, id: int, target: int | None) -> Iterator[ManeuverOption]:
    if target is None or (scene[id].token and scene[target].token):
        return
    if not (scene.is_fighting(target) and plan.bars_the_way(scene, id, target)):
        return
    if not condition.move(scene, id):
        return
    name, detail = scene[target].name, msg("evading.detail")
    labels: dict[Arc, Message] = {
        "front": msg("evading.offer.front", name=name),
        "weapon_side": msg("evading.offer.side", name=name),
        "rear": msg("evading.offer.rear", name=name),
    }
    objections = objections_of(decide.objections_to(scene, Evade(id, target)))
    for arc, label in labels.items():
        total, command = plan.to_evade(scene, id, target, arc), Evade(id, target, arc)
        yield ManeuverOption("Move", label, detail, total, False, command, objections)
