"""The maneuvers that anyone is offered, whatever he holds."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.core.scene import Scene
from combat.engine.features.effects.itching import itches
from combat.engine.features.maps.plan import running_maneuver
from combat.engine.features.mounts import seats
from combat.engine.features.spells.missiles import growing
from combat.engine.features.turns.commands import TakeManeuver
from combat.engine.features.turns.option import ManeuverGroup, ManeuverOption, maneuver_option
from rules.core.message import Message, msg
from rules.core.scores import STANCES
from rules.fighting.maneuvers import OtherManeuver

_PLAIN: dict[ManeuverGroup, tuple[OtherManeuver, ...]] = {
    "Prepare": ("wait", "concentrate", "ready", "do_nothing"),
    "Defend": ("all_out_dodge", "all_out_parry", "all_out_block", "double_defense"),
    "Move": ("move", "sprint"),
}


def preparations_against(scene: Scene, id: int, target: int | None) -> Iterator[ManeuverOption]:
    if target:
        labels: dict[OtherManeuver, Message] = {
            "evaluate": msg("turn.offer_evaluate", name=scene[target].name),
            "wait": msg("turn.offer_wait", name=scene[target].name),
        }
        for maneuver, label in labels.items():
            yield maneuver_option(
                scene, "Prepare", TakeManeuver(id, maneuver, target=target), label
            )


def plain_maneuvers(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    if any(itches(scene, id)):
        scratch = TakeManeuver(id, "ready")
        option = maneuver_option(scene, "Prepare", scratch, msg("turn.offer_scratch"), True)
        yield replace(option, detail="")
    shielded = any(attack.block for attack in scene.sheet(id).attacks)
    has_a_spell = scene[id].is_casting or growing(scene, id) is not None
    needless = {"all_out_block": not shielded, "concentrate": has_a_spell}
    usual = running_maneuver(scene, id) if scene[id].turn.yards or not scene[id].token else None
    for group, maneuvers in _PLAIN.items():
        for maneuver in maneuvers:
            if not needless.get(maneuver):
                pressing = maneuver == usual
                label = msg("turn.offer_done_moving") if pressing and scene[id].token else ""
                yield maneuver_option(scene, group, TakeManeuver(id, maneuver), label, pressing)


def posture_changes(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    if seats.seat_of(scene, id):
        return
    now = scene[id].posture
    rise = {"lying": "kneeling", "crouching": None}.get(now, "standing")
    for posture in STANCES:
        if posture != now:
            change = TakeManeuver(id, "change_posture", posture)
            label = msg("turn.offer_posture", posture=msg(f"posture.{posture}"))
            yield maneuver_option(scene, "Move", change, label, posture == rise)
