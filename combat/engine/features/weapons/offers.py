"""What a fighter is offered to do with his weapons: ready, aim and reload them."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.core.refusal import objections_of
from combat.engine.core.scene import Scene
from combat.engine.features.arms import jams
from combat.engine.features.spells import caster
from combat.engine.features.turns.commands import TakeManeuver
from combat.engine.features.turns.option import ManeuverOption, maneuver_option
from combat.engine.features.weapons import in_hands
from combat.engine.features.weapons.commands import FastDraw
from combat.engine.features.weapons.plan import plan_fast_draw, shoots_quickly
from rules.character.sheet import Attack
from rules.core.message import Message, msg
from rules.fighting.ranged import AUTOMATIC, QUICK_SHOT
from rules.gear.weapons import fast_draw_skill, profile_of


def weapon_handling(scene: Scene, id: int, target: int | None) -> Iterator[ManeuverOption]:
    for attack in in_hands.held_weapons(scene, id).values():
        if in_hands.objection_to(scene, id, attack) or attack.weapon in scene[id].jams:
            yield from _readying(scene, id, attack)
    for attack in caster.attacks_at_hand(scene, id):
        if attack.is_ranged:
            yield from _shooting(scene, id, target, attack)
            if attack.delivery != "thrown":
                yield from _loading(scene, id, attack)


def _readying(scene: Scene, id: int, attack: Attack) -> Iterator[ManeuverOption]:
    name, states = attack.weapon, scene[id].weapons
    if scene[id].is_stuck(name):
        label = msg("weapon.offer_pull_out", weapon=name)
    elif jam := jams.in_his_hands(scene, id, attack):
        label = jams.offer_to_clear(jam, attack)
    elif states.get(name) == "drawn":
        label = msg("weapon.offer_arm", weapon=name)
    else:
        label = msg("weapon.offer_ready", weapon=name)
    ready = TakeManeuver(id, "ready", attack=attack.id)
    pressing = name in states or in_hands.is_disarmed(scene, id)
    yield maneuver_option(scene, "Weapons", ready, label, pressing)
    if fast_draw_skill(scene.sheet(id), attack, reloading=False):
        label = msg("weapon.offer_fast_draw", weapon=name)
        yield _fast_draw(scene, FastDraw(id, attack.id), label, pressing=True)


def _shooting(
    scene: Scene, id: int, target: int | None, attack: Attack
) -> Iterator[ManeuverOption]:
    if target:
        aim = TakeManeuver(id, "aim", target=target, attack=attack.id)
        label = msg("weapon.offer_aim", weapon=attack.weapon)
        yield maneuver_option(scene, "Prepare", aim, label, not in_hands.is_used_up(attack))
        if attack.delivery == "shot" and attack.hands:
            label = msg("weapon.offer_aim_braced", weapon=attack.weapon)
            yield maneuver_option(scene, "Prepare", replace(aim, braced=True), label)
    if profile_of(attack).rate_of_fire >= AUTOMATIC:
        suppress = TakeManeuver(id, "suppression_fire", attack=attack.id)
        label = msg("weapon.offer_suppress", weapon=attack.weapon)
        yield maneuver_option(scene, "Weapons", suppress, label)


def _loading(scene: Scene, id: int, attack: Attack) -> Iterator[ManeuverOption]:
    name, magazine = attack.weapon, in_hands.magazine(scene, id, attack)
    reload = TakeManeuver(id, "ready", attack=attack.id, reload=True)
    left = in_hands.shots_left(scene, id, attack)
    if left != in_hands.capacity(attack):
        done, turns = magazine.reloading, profile_of(attack).reload_turns
        if turns > 1:
            label = msg("weapon.offer_reload_further", weapon=name, turn=done + 1, turns=turns)
        else:
            label = msg("weapon.offer_reload", weapon=name)
        yield maneuver_option(scene, "Weapons", reload, label, left == 0 or done > 0)
        if not done and fast_draw_skill(scene.sheet(id), attack, reloading=True):
            label = msg("weapon.offer_fast_draw_load", weapon=name)
            yield _fast_draw(scene, FastDraw(id, attack.id, reload=True), label, left == 0)
        if shoots_quickly(scene, id, attack):
            label = msg("weapon.offer_quick_shot", weapon=name)
            yield _fast_draw(scene, FastDraw(id, attack.id, quick_shot=True), label, left == 0)
    for load in in_hands.loads(scene, id, attack):
        if load != magazine.ammunition:
            label = msg("weapon.offer_load", weapon=name, ammunition=msg(f"ammunition.{load}"))
            yield maneuver_option(scene, "Weapons", replace(reload, ammunition=load), label)


def _fast_draw(scene: Scene, command: FastDraw, label: Message, pressing: bool) -> ManeuverOption:
    _, skill, refusals = plan_fast_draw(scene, command)
    detail, objections = msg("weapon.detail_fast_draw"), objections_of(refusals)
    if command.quick_shot:
        detail = msg("weapon.detail_quick_shot", penalty=QUICK_SHOT)
    return ManeuverOption("Weapons", label, detail, skill, pressing, command, objections)
