"""A maneuver that is no attack, and a Fast-Draw, before they are taken."""

from collections.abc import Iterator
from typing import NamedTuple

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.attacks.rapid_fire import (
    objection_to_automatic_fire,
    objections_to_firing,
)
from combat.engine.features.gear.fetching import objection_to_fetching, objection_to_pulling
from combat.engine.features.injury import condition
from combat.engine.features.maps.plan import objections_to_the_ground_covered
from combat.engine.features.spells.missiles import Enlargement, plan_enlargement
from combat.engine.features.turns.acting import objections_to_acting, objections_to_posture
from combat.engine.features.turns.commands import TakeManeuver
from combat.engine.features.weapons import weaponry
from combat.engine.features.weapons.arsenal import require_attack
from combat.engine.features.weapons.commands import FastDraw
from combat.engine.secrecy.guards import require_other, require_own
from combat.engine.values.fighting import Preparation
from combat.engine.values.rolls import Score, score
from rules.character.sheet import Attack
from rules.fighting.maneuvers import MANEUVERS, MOST_EVALUATE
from rules.gear.loads import Ammunition
from rules.gear.weapons import fast_draw_skill, profile_of


class ManeuverPlan(NamedTuple):
    attack: Attack | None
    preparation: Preparation | None
    shots: int
    objections: list[Refusal]
    enlargement: Enlargement | None = None


def plan_maneuver(scene: Scene, command: TakeManeuver) -> ManeuverPlan:
    id, maneuver = require_own(scene, command.character, "character").id, command.maneuver
    if maneuver == "change_posture" and command.posture is None:
        raise Refusal("bad_posture", "Say which posture to change to.", "posture")
    if command.target is not None:
        require_other(scene, id, command.target, "target")
    elif maneuver in ("aim", "evaluate"):
        raise Refusal("no_target", f"{MANEUVERS[maneuver].title} needs a target.", "target")
    for foe in command.distances:
        require_other(scene, id, foe, "distances")
    attack = None
    if command.attack or command.reload or maneuver in ("aim", "suppression_fire"):
        attack = require_attack(scene, id, command.attack)
    shots = _volley(scene, command, attack) if attack and maneuver == "suppression_fire" else 0
    objections = [
        *objections_to_acting(scene, id, maneuver),
        *objections_to_posture(scene, id, maneuver, command.posture),
        *objections_to_the_ground_covered(scene, id, maneuver),
        *_objections(scene, command, attack, shots),
    ]
    if enlargement := plan_enlargement(scene, command):
        return ManeuverPlan(None, None, 0, objections + enlargement.objections, enlargement)
    return ManeuverPlan(attack, _preparation(scene, command, attack), shots, objections)


def _volley(scene: Scene, command: TakeManeuver, attack: Attack) -> int:
    rate, left = (
        profile_of(attack).rate_of_fire,
        weaponry.shots_left(scene, command.character, attack),
    )
    return command.shots or min(rate, left or rate)


def _preparation(scene: Scene, command: TakeManeuver, attack: Attack | None) -> Preparation | None:
    match command.maneuver:
        case "aim" if attack:
            begun = Preparation("aim", 1, command.target, attack.weapon, command.braced)
        case "evaluate":
            begun = Preparation("evaluate", 1, command.target)
        case "concentrate":
            caster = scene[command.character]
            spell = caster.casting.spell if caster.casting and caster.is_casting else None
            begun = Preparation("concentrate", 1, weapon=spell)
        case _:
            return None
    old = scene[command.character].preparation
    if not old or (old.kind, old.target, old.weapon) != (begun.kind, begun.target, begun.weapon):
        return begun
    seconds = min(old.amount + 1, MOST_EVALUATE) if old.kind == "evaluate" else old.amount + 1
    return Preparation(begun.kind, seconds, begun.target, begun.weapon, begun.braced)


def _objections(
    scene: Scene, command: TakeManeuver, attack: Attack | None, shots: int
) -> Iterator[Refusal]:
    id, maneuver = command.character, command.maneuver
    if maneuver in ("move", "sprint") and not (command.posture or condition.move(scene, id)):
        yield Refusal("cannot_move", f"{scene[id].name} has a Move of 0.", "maneuver")
    elif maneuver == "sprint" and scene[id].turn.previous not in ("move", "sprint"):
        yield Refusal("cannot_move", "A sprint follows a turn of running (B354).", "maneuver")
    if attack is None:
        return
    if maneuver == "ready" and command.reload:
        yield from _to_reloading(scene, id, attack, command.ammunition)
    elif maneuver == "ready":
        yield from _to_readying(scene, id, attack)
    elif maneuver in ("aim", "suppression_fire"):
        if not attack.is_ranged:
            yield Refusal("ranged_only", f"{attack.label} is a melee attack.", "attack")
        if unready := weaponry.objection_to(scene, id, attack):
            yield unready
        if shots and (slow := objection_to_automatic_fire(attack)):
            yield slow
        yield from objections_to_firing(scene, id, attack, shots or _least(scene, id, attack))


def _least(scene: Scene, id: int, attack: Attack) -> int:
    fewest = profile_of(attack).fewest_shots
    return min(fewest, weaponry.shots_left(scene, id, attack) or fewest)


def _to_readying(scene: Scene, id: int, attack: Attack) -> Iterator[Refusal]:
    if scene[id].weapons.get(attack.weapon) == "broken":
        yield Refusal("not_ready", f"{attack.weapon} is broken.", "attack")
    elif jammed := objection_to_pulling(scene, id, attack.source, "attack"):
        yield jammed
    elif weaponry.is_used_up(attack) and weaponry.shots_left(scene, id, attack) == 0:
        yield Refusal("out_of_ammunition", f"There is no {attack.weapon} left.", "attack")
    elif far := objection_to_fetching(scene, id, attack.source):
        yield far


def _to_reloading(
    scene: Scene, id: int, attack: Attack, ammunition: Ammunition | None
) -> Iterator[Refusal]:
    magazine = weaponry.magazine(scene, id, attack)
    if attack.delivery not in ("missile", "shot"):
        raise Refusal("cannot_reload", f"{attack.label} takes no ammunition.", "attack")
    require_suitable(scene, id, attack, ammunition)
    if unready := weaponry.objection_to(scene, id, attack):
        yield unready
    if magazine.spare == 0:
        yield Refusal("out_of_ammunition", f"There is nothing to load {attack.weapon} with.")
    is_full = weaponry.shots_left(scene, id, attack) == weaponry.capacity(attack)
    if is_full and ammunition in (None, magazine.ammunition):
        yield Refusal("cannot_reload", f"{attack.weapon} is loaded.", "attack")


def require_suitable(scene: Scene, id: int, attack: Attack, ammunition: Ammunition | None) -> None:
    loads = weaponry.loads(scene, id, attack)
    if ammunition and ammunition not in loads:
        raise Refusal("bad_ammunition", f"{attack.label} takes: {', '.join(loads)}.", "ammunition")


def plan_fast_draw(scene: Scene, command: FastDraw) -> tuple[Attack, Score, list[Refusal]]:
    id = require_own(scene, command.character, "character").id
    attack, sheet = require_attack(scene, id, command.attack), scene.sheet(id)
    objections = list(objections_to_acting(scene, id, "ready"))
    skill = fast_draw_skill(sheet, attack, command.reload)
    if skill is None:
        message = f"{scene[id].name} has no Fast-Draw for that."
        objections.append(Refusal("no_skill", message, "attack"))
    if command.reload:
        objections += _to_reloading(scene, id, attack, None)
        if weaponry.magazine(scene, id, attack).reloading:
            objections.append(Refusal("cannot_reload", "Fast-Draw only begins a reload (B194)."))
    else:
        objections += _to_readying(scene, id, attack)
        if scene[id].weapons.get(attack.weapon) not in (None, "stowed"):
            objections.append(Refusal("not_stowed", f"{attack.weapon} is not put away.", "attack"))
    total = score(skill.name, skill.level) if skill else score("DX", sheet.dx)
    return attack, condition.dexterous(scene, id, total), objections
