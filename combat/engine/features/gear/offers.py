"""What a fighter is offered to pick up."""

from collections.abc import Iterator

from combat.engine.core.refusal import objections_of
from combat.engine.core.scene import Scene
from combat.engine.features.gear import ground
from combat.engine.features.gear.commands import PickUpItem
from combat.engine.features.gear.picking_up import objection_to_lifting
from combat.engine.features.gear.plan import plan_gear
from combat.engine.features.turns.option import ManeuverOption
from rules.core.message import msg


def pickups(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    """What lies within his reach. A weapon that fell from his own hand is offered as a Ready."""
    for thing in ground.in_sight(scene):
        is_his = thing.owner == id and thing.item in ground.slipped_from(scene, id)
        if not (is_his or objection_to_lifting(scene, id, thing)):
            command = PickUpItem(character=id, item=thing.item, lying=thing.id)
            yield ManeuverOption(
                group="Weapons",
                label=msg("gear.pick_up", item=thing.item),
                detail=msg("gear.detail_ready"),
                score=None,
                pressing=True,
                command=command,
                objections=objections_of(plan_gear(scene, command).objections),
            )
