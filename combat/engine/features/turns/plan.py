"""A maneuver that is no attack, before it is taken."""

from collections.abc import Iterator
from typing import NamedTuple

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.attacks.rapid_fire import (
    objection_to_automatic_fire,
    objections_to_firing,
)
from combat.engine.features.injury import condition
from combat.engine.features.maps.plan import objections_to_the_ground_covered
from combat.engine.features.spells.missiles import Enlargement, plan_enlargement
from combat.engine.features.traits import asking
from combat.engine.features.turns.acting import objections_to_acting, objections_to_posture
from combat.engine.features.turns.commands import TakeManeuver
from combat.engine.features.weapons import in_hands
from combat.engine.features.weapons.attack_list import require_attack
from combat.engine.features.weapons.plan import objections_to_readying, objections_to_reloading
from combat.engine.secrecy.guards import require_other, require_own
from combat.engine.values.fighting import Preparation
from rules.character.sheet import Attack
from rules.core.message import msg
from rules.fighting.maneuvers import MANEUVERS, MOST_EVALUATE
from rules.gear.attack_facts import facts_of, facts_of_target
from rules.gear.weapons import profile_of


class ManeuverPlan(NamedTuple):
    attack: Attack | None
    preparation: Preparation | None
    shots: int
    objections: list[Refusal]
    enlargement: Enlargement | None = None


def plan_maneuver(scene: Scene, command: TakeManeuver) -> ManeuverPlan:
    id, maneuver = require_own(scene, command.character, "character").id, command.maneuver
    if maneuver == "change_posture" and command.posture is None:
        raise Refusal("bad_posture", msg("turn.no_posture"), "posture")
    if command.target is not None:
        require_other(scene, id, command.target, "target")
    elif maneuver in ("aim", "evaluate"):
        raise Refusal(
            "no_target", msg("turn.no_target", maneuver=MANEUVERS[maneuver].title), "target"
        )
    for foe in command.distances:
        require_other(scene, id, foe, "distances")
    attack = None
    if command.attack or command.reload or maneuver in ("aim", "suppression_fire"):
        attack = require_attack(scene, id, command.attack)
    shots = (
        _shots_to_suppress(scene, command, attack)
        if attack and maneuver == "suppression_fire"
        else 0
    )
    objections = [
        *objections_to_acting(scene, id, maneuver),
        *objections_to_posture(scene, id, maneuver, command.posture),
        *objections_to_the_ground_covered(scene, id, maneuver),
        *_objections(scene, command, attack, shots),
    ]
    if enlargement := plan_enlargement(scene, command):
        return ManeuverPlan(None, None, 0, objections + enlargement.objections, enlargement)
    return ManeuverPlan(attack, _preparation(scene, command, attack), shots, objections)


def _shots_to_suppress(scene: Scene, command: TakeManeuver, attack: Attack) -> int:
    rate = profile_of(attack).rate_of_fire
    left = in_hands.shots_left(scene, command.character, attack)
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
        yield Refusal("cannot_move", msg("turn.no_move", name=scene[id].name), "maneuver")
    elif maneuver == "sprint" and scene[id].turn.previous not in ("move", "sprint"):
        yield Refusal("cannot_move", msg("turn.sprint_too_soon"), "maneuver")
    if attack is None:
        return
    if maneuver == "ready" and command.reload:
        yield from objections_to_reloading(scene, id, attack, command.ammunition)
    elif maneuver == "ready":
        yield from objections_to_readying(scene, id, attack)
    elif maneuver in ("aim", "suppression_fire"):
        if not attack.is_ranged:
            yield Refusal("ranged_only", msg("turn.melee_attack", attack=attack.label), "attack")
        if unready := in_hands.objection_to(scene, id, attack):
            yield unready
        if maneuver == "aim" and command.target:
            true = facts_of(attack, scene.sheet(id)) | facts_of_target(scene.sheet(command.target))
            if why := asking.cause_of(scene, id, "no_aim", true):
                message = msg("turn.will_not_aim", name=scene[id].name, why=why)
                yield Refusal("hindered", message, "target")
        if shots and (slow := objection_to_automatic_fire(attack)):
            yield slow
        yield from objections_to_firing(
            scene, id, attack, shots or _fewest_shots(scene, id, attack)
        )


def _fewest_shots(scene: Scene, id: int, attack: Attack) -> int:
    fewest = profile_of(attack).fewest_shots
    return min(fewest, in_hands.shots_left(scene, id, attack) or fewest)
