"""What a healer is offered between fights."""

from collections.abc import Iterator

from combat.engine.core.refusal import objections_of
from combat.engine.core.scene import Scene
from combat.engine.features.healing.commands import FirstAid
from combat.engine.features.healing.plan import plan_first_aid
from combat.engine.features.turns.option import ManeuverOption
from rules.core.message import msg
from rules.odds.rolls import check_odds


def treatments(
    scene: Scene, id: int, patient: int, tech_level: int | None
) -> Iterator[ManeuverOption]:
    yield _first_aid(scene, FirstAid(id, patient, tech_level=tech_level))
    yield _bandage(scene, FirstAid(id, patient, bandage=True))


def _first_aid(scene: Scene, command: FirstAid) -> ManeuverOption:
    plan = plan_first_aid(scene, command)
    if plan.revives:
        detail = msg("healing.detail_reviving", level=plan.tech_level)
    else:
        detail = msg("healing.detail_first_aid", level=plan.tech_level)
    return ManeuverOption(
        group="Care",
        label=msg("healing.first_aid"),
        detail=detail,
        score=plan.score,
        chance=check_odds(plan.score.total).success,
        pressing=True,
        command=command,
        objections=objections_of(plan.objections),
    )


def _bandage(scene: Scene, command: FirstAid) -> ManeuverOption:
    return ManeuverOption(
        group="Care",
        label=msg("healing.offer_bandage"),
        detail=msg("healing.detail_bandage"),
        score=None,
        pressing=True,
        command=command,
        objections=objections_of(plan_first_aid(scene, command).objections),
    )
