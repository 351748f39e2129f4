"""What can follow a hold, and the scores that each side rolls against (B370-371, B411)."""

from collections.abc import Iterator
from typing import NamedTuple

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.grappling.commands import Wrestle
from combat.engine.features.injury import condition
from combat.engine.features.maps.plan import objections_to_the_ground_covered
from combat.engine.features.turns.acting import objections_to_acting
from combat.engine.features.weapons.arsenal import find_attack
from combat.engine.secrecy.guards import require_other, require_own
from combat.engine.values.fighting import WrestlingMove
from combat.engine.values.rolls import Score, score
from rules.core.scores import PRONE, STANCES, STUNNED_DEFENSE
from rules.damage.body import Part
from rules.damage.grazes import LOOSE_BINDING
from rules.fighting import grappling
from rules.fighting.grappling import GRAPPLING_SKILLS, Hold
from rules.fighting.maneuvers import Maneuver


class Struggle(NamedTuple):
    hold: Hold
    maneuver: Maneuver | None  # None for a free action
    score: Score | None
    foe_score: Score | None  # None where he fights a net, and not its thrower
    objections: list[Refusal]


def plan_struggle(scene: Scene, command: Wrestle) -> Struggle:
    id, move = require_own(scene, command.character, "character").id, command.move
    foe = command.target
    if not (move == "break_free" and condition.hold_of(scene, foe, id)):  # he need not see who
        require_other(scene, id, foe, "target")
    holder, victim = (foe, id) if move == "break_free" else (id, foe)
    hold = condition.hold_of(scene, holder, victim)
    if hold is None:
        message = f"{scene[holder].name} has no hold on {scene[victim].name}."
        raise Refusal("no_hold", message, "target")
    if move == "release":
        loose = Refusal("no_hold", f"The {hold.kind} is out of {scene[id].name}'s hands.", "move")
        return Struggle(hold, None, None, None, [] if hold.is_held else [loose])
    maneuver: Maneuver = "attack" if hold.is_held else "ready"
    objections = [
        *objections_to_acting(scene, id, maneuver, struggling=move == "break_free"),
        *objections_to_the_ground_covered(scene, id, maneuver),
        *_objections(scene, hold, move),
    ]
    if move == "break_free" and hold.kind == "binding":
        binding = find_attack(scene, holder, hold.attack)
        st = score("Binding", binding.levels if binding else 0)
        best = condition.strength(scene, id)
        if skill := scene.sheet(id).best_skill("Escape"):
            best = _best(best, score(skill.name, skill.level))
        return Struggle(hold, maneuver, _loosely(hold, best), st, objections)
    if move == "break_free" and not hold.is_held:
        escape = score("DX", scene.sheet(id).dx).plus("shock", -condition.shock(scene, id))
        escape = condition.impaired(scene, id, "dx", escape)
        escape = escape.plus(hold.kind, grappling.escape_penalty(hold))
        return Struggle(hold, maneuver, _loosely(hold, escape), None, objections)
    grip, resistance = _scores(scene, hold, move)
    resistance = resistance.plus("weak grip", grappling.weak_grip_bonus(hold.weakness))
    if move == "break_free":
        return Struggle(hold, maneuver, _loosely(hold, resistance), grip, objections)
    return Struggle(hold, maneuver, grip, resistance, objections)


def _loosely(hold: Hold, total: Score) -> Score:
    return total.plus("loosely caught", LOOSE_BINDING * (hold.weakness == "loose"))


def _objections(scene: Scene, hold: Hold, move: WrestlingMove) -> Iterator[Refusal]:
    victim, fight = scene[hold.victim], scene.game.encounter
    place = scene.body(victim.id).find(hold.location)
    if move == "break_free":
        faults = {
            "The pinned may try once in 10 seconds (B371).": fight and fight.round < hold.next_try,
            "The net is so tangled that it must be cut (B411).": (
                hold.kind == "net" and hold.failures >= grappling.TO_ESCAPE
            ),
        }
    else:
        faults = {
            "That takes a grapple.": hold.kind != "grapple",
            f"{victim.name} is down already.": move == "takedown" and victim.posture == "lying",
            "Only a foe on the ground can be pinned (B370).": (
                move == "pin" and victim.posture not in PRONE
            ),
            "A pin needs a hold on the torso (B370).": (
                move == "pin" and not condition.is_on_the_torso(scene, hold)
            ),
            f"{victim.name} is pinned already.": move == "pin" and hold.pinned,
            "A choke needs a hold on the neck (B370).": (
                move == "choke" and not (place and place.part == Part.NECK)
            ),
        }
    yield from (Refusal("bad_move", message, "move") for message, found in faults.items() if found)


def _scores(scene: Scene, hold: Hold, move: WrestlingMove) -> tuple[Score, Score]:
    """The holder's, then the victim's."""
    holder, victim = hold.holder, hold.victim
    grip, resistance = condition.strength(scene, holder), condition.strength(scene, victim)
    if hold.weakness == "half_st":
        grip = grip.plus("weak grip", grip.total // 2 - grip.total)
    if move == "break_free":
        grip = grip.plus("grip", grappling.grip_bonus(hold))
        return grip.plus("stunned", STUNNED_DEFENSE * scene[holder].is_stunned), resistance
    if move == "takedown":
        posture = scene[holder].posture
        grip = _best(grip, _technique(scene, holder)).plus(posture, STANCES[posture].melee)
        return grip, _best(resistance, _technique(scene, victim))
    if move == "pin":
        larger = scene.sheet(holder).sm - scene.sheet(victim).sm
        grip = grip.plus("size", 3 * max(larger, 0))
        resistance = resistance.plus("size", 3 * max(-larger, 0))
        return grip, resistance.plus("more free hands", 0 if hold.two_handed else 3)
    grip = grip.plus("one hand", 0 if hold.two_handed else grappling.ONE_HANDED_CHOKE)
    return grip, _best(resistance, score("HT", scene.sheet(victim).ht))


def _technique(scene: Scene, id: int) -> Score:
    skill = scene.sheet(id).dx_or(*GRAPPLING_SKILLS)
    return condition.dexterous(scene, id, score(skill.name, skill.level))


def _best(*totals: Score) -> Score:
    return max(totals, key=lambda each: each.total)
