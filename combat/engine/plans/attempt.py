"""The facts about an attack that each part of its plan starts from."""

from typing import NamedTuple

from combat.engine import condition
from combat.engine.commands.acts import Approach
from combat.engine.plans.acting import opens_turn
from combat.engine.refusal import Refusal
from combat.engine.scene import Scene
from combat.engine.state import Character
from combat.engine.values import Edge, Style
from rules.body import Location
from rules.maneuvers import MANEUVERS, Maneuver
from rules.sheet import Attack
from rules.weapons import Profile, profile_of

RANDOM = "random"


class Attempt(NamedTuple):
    scene: Scene
    approach: Approach
    attacker: Character
    target: Character
    attack: Attack
    profile: Profile
    place: Location | None  # None when it is to be rolled
    maneuver: Maneuver
    continuing: bool  # it is one more attack of a maneuver already taken
    style: Style | None
    feint: bool
    close: bool

    @property
    def suppressing(self) -> bool:
        return self.maneuver == "suppression_fire"

    def edge(self, kind: str) -> Edge | None:
        """What he has built up against this foe."""
        edge = self.attacker.edge
        return edge if edge and (edge.kind, edge.target) == (kind, self.target.id) else None


def attempt_of(scene: Scene, approach: Approach, attack_id: str) -> Attempt:
    attacker = scene.require_own(approach.attacker, "attacker")
    target = scene.require_other(attacker.id, approach.target, "target")
    for field in ("in_line", "beside", "behind"):
        for id in getattr(approach, field):
            if scene.require_other(attacker.id, id, field) is target:
                raise Refusal("own_target", f"{target.name} is the target, not a bystander.", field)
    attack = scene.require_attack(attacker.id, attack_id)
    turn = attacker.turn
    suppressing = turn.suppression_shots > turn.hits
    continuing = (turn.has_attacks or suppressing) and not opens_turn(scene, attacker.id)
    maneuver: Maneuver = approach.maneuver or "attack"
    if continuing and turn.maneuver:
        maneuver = turn.maneuver
    elif maneuver == "attack" and approach.feint:
        maneuver = "feint"
    location = RANDOM if maneuver == "suppression_fire" else approach.location
    return Attempt(
        scene=scene,
        approach=approach,
        attacker=attacker,
        target=target,
        attack=attack,
        profile=profile_of(attack),
        place=aimed_location(scene, target.id, location),
        maneuver=maneuver,
        continuing=continuing,
        style=turn.sequel.style if turn.sequel else approach.style,
        feint=approach.feint or (maneuver == "all_out_feint" and not continuing),
        close=approach.yards == 0 or condition.are_grappling(scene, attacker.id, target.id),
    )


def aimed_location(scene: Scene, target: int, name: str | None) -> Location | None:
    """None when it is to be rolled."""
    body = scene.body(target)
    if name is None:
        return body.center
    place = body.find(name)
    if place is None and name != RANDOM:
        raise Refusal("unknown_location", f'{scene[target].name} has no "{name}".', "location")
    return place


def allowance(attempt: Attempt) -> int:
    """The attacks that he has left, this one among them."""
    if not opens_turn(attempt.scene, attempt.attacker.id):
        return attempt.attacker.turn.attacks_left
    extra = attempt.scene.sheet(attempt.attacker.id).level_of("Extra Attack")
    return MANEUVERS[attempt.maneuver].attacks + extra
