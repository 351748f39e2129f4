"""What a fighter is offered while he holds someone, or is held."""

from collections.abc import Iterator

from combat.engine.core.refusal import objections_of
from combat.engine.core.scene import Scene
from combat.engine.features.attacks.harm import plain_harm
from combat.engine.features.grappling import holds
from combat.engine.features.grappling.commands import Wrestle
from combat.engine.features.grappling.plan import plan_struggle
from combat.engine.features.turns.option import ManeuverOption
from combat.engine.features.weapons.attack_list import find_attack
from combat.engine.secrecy.knowledge import name_of
from combat.engine.values.fighting import WrestlingMove
from rules.core.message import Message, Words, msg
from rules.fighting.grappling import Hold
from rules.fighting.techniques import technique_level


def wrestling_moves(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    for hold in scene.game.holds:
        if hold is not holds.hold_of(scene, hold.holder, hold.victim):
            continue
        if hold.victim == id:
            yield _option(scene, Wrestle(id, "break_free", hold.holder), _escape_from(scene, hold))
        elif hold.holder == id:
            for move, label in _moves_on(name_of(scene, hold.victim)).items():
                if move == "release" or (hold.kind == "grapple" and _knows(scene, hold, move)):
                    yield _option(scene, Wrestle(id, move, hold.victim), label)


def _knows(scene: Scene, hold: Hold, move: WrestlingMove) -> bool:
    """Anyone may try a technique, but only those who have learned it are offered it."""
    if move in ("arm_lock", "neck_snap"):
        return technique_level(scene.sheet(hold.holder), move) is not None
    return move != "worry" or hold.attack is not None


def _escape_from(scene: Scene, hold: Hold) -> Message:
    name = name_of(scene, hold.holder) if hold.kind == "grapple" else ""
    return msg(f"grappling.offer_break_free.{hold.kind}", name=name)


def _moves_on(name: Words) -> dict[WrestlingMove, Message]:
    return {
        "takedown": msg("grappling.offer_takedown", name=name),
        "pin": msg("grappling.offer_pin", name=name),
        "choke": msg("grappling.offer_choke", name=name),
        "worry": msg("grappling.offer_worry", name=name),
        "arm_lock": msg("grappling.offer_arm_lock", name=name),
        "neck_snap": msg("grappling.offer_neck_snap", name=name),
        "release": msg("grappling.offer_release", name=name),
    }


def _option(scene: Scene, command: Wrestle, label: Message) -> ManeuverOption:
    plan = plan_struggle(scene, command)
    detail: Words = ""
    if plan.foe_score:
        detail = msg("grappling.detail_contest")
    elif command.move == "worry":
        bite = find_attack(scene, plan.hold.holder, plan.hold.attack)
        detail = plain_harm(scene, plan.hold.holder, bite, 0).text if bite else ""
    elif not plan.maneuver:
        detail = msg("grappling.detail_free")
    objections = objections_of(plan.objections)
    return ManeuverOption("Holds", label, detail, plan.score, True, command, objections)
