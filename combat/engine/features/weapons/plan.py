"""What the rules have against a Ready, a reload or a Fast-Draw (B194, B382-383)."""

from collections.abc import Iterator

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.arms import jams
from combat.engine.features.gear.picking_up import objection_to_fetching, objection_to_pulling
from combat.engine.features.injury import condition
from combat.engine.features.traits import asking
from combat.engine.features.turns.acting import objections_to_acting
from combat.engine.features.weapons import in_hands
from combat.engine.features.weapons.attack_list import require_attack
from combat.engine.features.weapons.commands import FastDraw
from combat.engine.secrecy.guards import require_own
from combat.engine.values.rolls import Score, score
from rules.character.sheet import Attack
from rules.core.message import msg
from rules.fighting.ranged import QUICK_SHOT
from rules.gear.attack_facts import facts_of
from rules.gear.loads import Ammunition
from rules.gear.weapon_kinds import weapon_facts
from rules.gear.weapons import fast_draw_skill, profile_of


def objections_to_readying(scene: Scene, id: int, attack: Attack) -> Iterator[Refusal]:
    if unfit := in_hands.objection_of_his_body(scene, id, attack):
        yield unfit
    elif scene[id].weapons.get(attack.weapon) == "broken":
        yield in_hands.not_ready(attack, "broken")
    elif (jam := jams.in_his_hands(scene, id, attack)) and jam.kind == "mechanical":
        yield Refusal("jammed", msg("arms.jammed.mechanical", weapon=attack.weapon), "attack")
    elif jammed := objection_to_pulling(scene, id, attack.source, "attack"):
        yield jammed
    elif in_hands.is_used_up(attack) and in_hands.shots_left(scene, id, attack) == 0:
        yield Refusal("out_of_ammunition", msg("gear.none_left", item=attack.weapon), "attack")
    elif far := objection_to_fetching(scene, id, attack.source):
        yield far


def objections_to_reloading(
    scene: Scene, id: int, attack: Attack, ammunition: Ammunition | None
) -> Iterator[Refusal]:
    magazine = in_hands.magazine(scene, id, attack)
    if attack.delivery not in ("missile", "shot"):
        raise takes_no_ammunition(attack)
    require_suitable(scene, id, attack, ammunition)
    if unready := in_hands.objection_to(scene, id, attack):
        yield unready
    if magazine.spare == 0:
        yield Refusal("out_of_ammunition", msg("weapon.nothing_to_load", weapon=attack.weapon))
    is_full = in_hands.shots_left(scene, id, attack) == in_hands.capacity(attack)
    if is_full and ammunition in (None, magazine.ammunition):
        yield Refusal("cannot_reload", msg("weapon.already_loaded", weapon=attack.weapon), "attack")


def takes_no_ammunition(attack: Attack) -> Refusal:
    return Refusal(
        "cannot_reload", msg("weapon.takes_no_ammunition", attack=attack.label), "attack"
    )


def require_suitable(scene: Scene, id: int, attack: Attack, ammunition: Ammunition | None) -> None:
    loads = in_hands.loads(scene, id, attack)
    if ammunition and ammunition not in loads:
        message = msg("weapon.wrong_ammunition", attack=attack.label, ids=loads)
        raise Refusal("bad_ammunition", message, "ammunition")


def plan_fast_draw(scene: Scene, command: FastDraw) -> tuple[Attack, Score, list[Refusal]]:
    id = require_own(scene, command.character, "character").id
    attack, sheet = require_attack(scene, id, command.attack), scene.sheet(id)
    objections = list(objections_to_acting(scene, id, "ready"))
    if command.quick_shot:
        total = score(attack.label, attack.level).plus(msg("weapon.quick_shot"), QUICK_SHOT)
        objections += _objections_to_a_quick_shot(scene, id, attack)
        return attack, _deftly(scene, id, total), objections
    skill = fast_draw_skill(sheet, attack, command.reload)
    if skill is None:
        message = msg("weapon.no_fast_draw", name=scene[id].name)
        objections.append(Refusal("no_skill", message, "attack"))
    if command.reload:
        objections += objections_to_reloading(scene, id, attack, None)
        if in_hands.magazine(scene, id, attack).reloading:
            objections.append(Refusal("cannot_reload", msg("weapon.fast_draw_too_late")))
    else:
        objections += objections_to_readying(scene, id, attack)
        if scene[id].weapons.get(attack.weapon) not in (None, "stowed"):
            objections.append(
                Refusal("not_stowed", msg("weapon.not_stowed", weapon=attack.weapon), "attack")
            )
    total = score(skill.name, skill.level) if skill else score(msg("attribute.dx"), sheet.dx)
    total = asking.adjusted(scene, id, "fast_draw", total, facts_of(attack, sheet))
    return attack, _deftly(scene, id, total), objections


def _deftly(scene: Scene, id: int, skill: Score) -> Score:
    return condition.as_a_skill(scene, id, condition.dexterous(scene, id, skill))


def shoots_quickly(scene: Scene, id: int, attack: Attack) -> bool:
    return asking.has(scene, id, "quick_shot", weapon_facts(attack))


def _objections_to_a_quick_shot(scene: Scene, id: int, attack: Attack) -> Iterator[Refusal]:
    if not shoots_quickly(scene, id, attack):
        message = msg("weapon.no_quick_shot", name=scene[id].name, weapon=attack.weapon)
        yield Refusal("no_skill", message, "attack")
    yield from objections_to_reloading(scene, id, attack, None)
    if in_hands.magazine(scene, id, attack).reloading + 1 < profile_of(attack).reload_turns:
        yield Refusal("cannot_reload", msg("weapon.quick_shot_needs_an_arrow"), "attack")
