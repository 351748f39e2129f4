"""The procedures that a patient needs."""

from collections.abc import Iterator
from typing import get_args

from combat.engine.core.refusal import objections_of
from combat.engine.core.scene import Scene
from combat.engine.features.medicine import plan
from combat.engine.features.medicine.commands import Treat
from combat.engine.features.turns.option import ManeuverOption
from combat.engine.values.ailments import Procedure
from rules.core.message import duration, msg
from rules.health import medicine
from rules.odds.rolls import check_odds


def procedures(
    scene: Scene, id: int, patient: int, tech_level: int | None
) -> Iterator[ManeuverOption]:
    for procedure in get_args(Procedure):
        if not plan.is_needed(scene, patient, procedure):
            continue
        command = Treat(id, patient, procedure, tech_level)
        total, level, objections = plan.plan_procedure(scene, command)
        is_shown = procedure != "surgery" or plan.is_open(scene, patient)
        time = duration(plan.SECONDS[procedure])
        bonus = medicine.VOMITING if procedure == "vomiting" else medicine.against_poison(level)
        yield ManeuverOption(
            group="Care",
            label=msg(f"medicine.offer.{procedure}"),
            detail=msg("medicine.detail", time=time, bonus=bonus)
            if procedure in plan.AIDS
            else time,
            score=total if is_shown else None,
            chance=check_odds(total.total).success if is_shown else None,
            pressing=True,
            command=command,
            objections=objections_of(objections),
        )
