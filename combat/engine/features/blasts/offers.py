"""What a fighter is offered near a live grenade, a fire or a cloud."""

from collections.abc import Iterator

from combat.engine.core.refusal import objections_of
from combat.engine.core.scene import Scene
from combat.engine.features.blasts.commands import CrossArea, LieOn
from combat.engine.features.blasts.patches import depths_of, plan_crossing
from combat.engine.features.blasts.plan import plan_lying_on
from combat.engine.features.turns.option import ManeuverOption
from combat.engine.features.weapons.attack_list import live_charges
from rules.core.message import msg


def lying_on_charges(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    for charge in live_charges(scene, id).values():
        command = LieOn(id, charge.id)
        yield ManeuverOption(
            group="Defend",
            label=msg("blast.offer_lie_on", charge=charge.effect.name),
            detail=msg("blast.detail_lie_on"),
            score=None,
            pressing=bool(charge.zone or (charge.charge and charge.charge.near == id)),
            command=command,
            objections=objections_of(plan_lying_on(scene, command)[1]),
        )


def crossings(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    for effect, depth in depths_of(scene, id).items():
        command = CrossArea(id, effect, inside=not depth)
        crossed, objections = plan_crossing(scene, command)
        yield ManeuverOption(
            group="Move",
            label=msg("patch.leave" if depth else "patch.enter", effect=crossed.name),
            detail=msg("blast.detail_crossing", yards=depth or 1),
            score=None,
            pressing=depth > 0,
            command=command,
            objections=objections_of(objections),
        )
