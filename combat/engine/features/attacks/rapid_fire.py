"""How many shots a ranged attack fires, and what they count as (B373, B408-410)."""

from collections.abc import Iterator
from typing import NamedTuple

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.attacks.attempt import Attempt
from combat.engine.features.weapons import in_hands
from rules.character.sheet import Attack
from rules.core.message import Message, msg
from rules.fighting import ranged
from rules.gear.weapons import profile_of


class Fire(NamedTuple):
    shots: int = 1  # at this target
    spent: int = 0  # rounds that leave the magazine now
    projectiles: int = 1
    most_hits: int = 1
    recoil: int = 1
    clump: int = 0


def fire_of(attempt: Attempt) -> Fire:
    approach, profile, turn = attempt.approach, attempt.profile, attempt.attacker.turn
    if not attempt.attack.is_ranged:
        return Fire()
    if attempt.suppressing:
        shots = turn.suppression_shots
        return Fire(shots, 0, shots, shots - turn.hits, profile.recoil)
    left = in_hands.shots_left(attempt.scene, attempt.attacker.id, attempt.attack)
    spray = turn.sequel if attempt.style == "spray" else None
    earlier, fired = (spray.rolls, spray.shots) if spray else (0, 0)
    wasted = ranged.shots_wasted(profile.rate_of_fire, approach.sweep) if spray else 0
    room = min(profile.rate_of_fire - fired, left or profile.rate_of_fire) - wasted
    shots = max(min(approach.shots or profile.fewest_shots, room), 1)
    half_damage_yards = attempt.attack.half_damage_yards or 0
    clump = ranged.clump(profile.pellets, approach.yards or 0, half_damage_yards)
    projectiles = shots if clump else shots * profile.pellets
    return Fire(shots, shots + wasted, projectiles, projectiles, profile.recoil + earlier, clump)


def objections_to_firing(
    scene: Scene, id: int, attack: Attack, shots: int, earlier: int = 0
) -> Iterator[Refusal]:
    """`earlier` are the shots that it has fired this turn."""
    profile, left = profile_of(attack), in_hands.shots_left(scene, id, attack)
    if shots + earlier > profile.rate_of_fire:
        message = msg("attack.over_rate_of_fire", weapon=attack.weapon, rate=profile.rate_of_fire)
        yield Refusal("over_rate_of_fire", message, "shots")
    elif left is not None and shots > left:
        yield Refusal("out_of_ammunition", _shortage(attack, left), "shots")
    elif shots + earlier < profile.fewest_shots and shots != left:
        message = msg("attack.full_auto_only", weapon=attack.weapon, shots=profile.fewest_shots)
        yield Refusal("full_auto_only", message, "shots")


def _shortage(attack: Attack, left: int) -> Message:
    if attack.delivery == "thrown":
        return msg("attack.none_left_to_throw", weapon=attack.weapon)
    if left:
        return msg("attack.too_few_shots", weapon=attack.weapon, count=left)
    return msg("attack.weapon_empty", weapon=attack.weapon)


def objection_to_automatic_fire(attack: Attack) -> Refusal | None:
    if profile_of(attack).rate_of_fire >= ranged.AUTOMATIC:
        return None
    return Refusal("not_automatic", msg("attack.not_automatic", rate=ranged.AUTOMATIC))
