"""Attacks from the saddle: shooting, riding by, and the couched lance (B396-397)."""

from collections.abc import Iterator

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.attacks.attempt import Attempt
from combat.engine.features.attacks.options import Choices, Option
from combat.engine.features.injury import condition
from combat.engine.features.mounts import seats
from combat.engine.features.mounts.skill import riding_of
from combat.engine.values.rolls import Score
from rules.core.message import Message, msg
from rules.damage.notation import readable
from rules.damage.types import Damage, DamageType
from rules.fighting import riding
from rules.fighting.riding import Lean
from rules.space import hexes

_LEANS: dict[Lean, Message] = {
    "turned": msg("mounts.modifier.turned"),
    "hanging": msg("mounts.modifier.hanging"),
}


def yards_ridden(attempt: Attempt) -> int:
    """On a map, its word replaces a player's."""
    scene, typed = attempt.scene, attempt.approach.ridden
    seat = seats.seat_of(scene, attempt.attacker.id)
    if seat is None:
        return 0
    is_mapped = attempt.placing and not (typed and scene.viewer.is_gm)
    return scene[seat.mount].turn.yards if is_mapped else typed


def is_at_speed(attempt: Attempt) -> bool:
    if attempt.attack.is_ranged or not seats.seat_of(attempt.scene, attempt.attacker.id):
        return False
    if "slam" in attempt.attack.tags or attempt.feint:
        return False
    foes = attempt.placing.foes_speed if attempt.placing else attempt.approach.speed
    return abs(yards_ridden(attempt) + foes) >= riding.AT_SPEED


def _lean(attempt: Attempt) -> Lean | None:
    """The map says when his mark is behind him."""
    token, placing = attempt.attacker.token, attempt.placing
    if attempt.approach.lean or not (token and placing) or placing.line[1] == token.hex:
        return attempt.approach.lean
    return "turned" if hexes.arc(token.hex, token.facing, placing.line[1]) == "rear" else None


def to_hit(attempt: Attempt, skill: Score) -> Score:
    scene, id = attempt.scene, attempt.attacker.id
    if not seats.seat_of(scene, id):
        return skill
    if attempt.attack.is_ranged:
        penalty = riding.shooting_penalty(skill.base, riding_of(scene.sheet(id)).total)
        skill = skill.plus(msg("mounts.modifier.lower_riding"), penalty)
    if lean := _lean(attempt):
        skill = skill.plus(_LEANS[lean], riding.LEANS[lean])
    at_speed = riding.TO_HIT_AT_SPEED * is_at_speed(attempt)
    return skill.plus(msg("mounts.modifier.at_speed"), at_speed)


def couched(attempt: Attempt) -> Damage | None:
    """A lance's damage in a charge, which has the speed in it already. It takes stirrups."""
    scene, attack = attempt.scene, attempt.attack
    seat = seats.seat_of(scene, attempt.attacker.id)
    if not (seat and seats.steers(scene, seat) and riding.is_a_lance(attack)):
        return None
    dice = riding.lance_dice(scene.sheet(seat.mount).st, yards_ridden(attempt))
    if dice is None or seat.tack == "bareback" or _lean(attempt):
        return None
    usual = readable(attack.damage, scene.muscle(seat.rider))
    usual = usual or Damage(dice, DamageType.IMPALING)
    kind = DamageType.CRUSHING if riding.is_blunt(attack, usual) else usual.type
    return usual._replace(dice=dice, type=kind)


def snaps(attempt: Attempt) -> bool:
    """Whether it will, if it strikes hard enough."""
    damage = couched(attempt)
    return damage is not None and damage.type == DamageType.CRUSHING


def manner(attempt: Attempt) -> Iterator[Message]:
    if not seats.seat_of(attempt.scene, attempt.attacker.id):
        return
    if lean := _lean(attempt):
        yield _LEANS[lean]
    if yards := yards_ridden(attempt):
        yield msg(
            "mounts.manner.couched" if couched(attempt) else "mounts.manner.ridden", yards=yards
        )


def objections_to(attempt: Attempt) -> Iterator[Refusal]:
    scene, approach, name = attempt.scene, attempt.approach, attempt.attacker.name
    if not (approach.ridden or approach.lean):
        return
    id = attempt.attacker.id
    if seats.seat_of(scene, id) is None:
        field = "ridden" if approach.ridden else "lean"
        yield Refusal("bad_option", msg("mounts.on_foot", name=name), field)
    elif seats.steered_by(scene, id) and approach.ridden > (most := _farthest(scene, id)):
        yield Refusal("too_far", msg("mounts.ridden_too_far", most=most), "ridden")


def _farthest(scene: Scene, id: int) -> int:
    return condition.yards_for(scene, id, "sprint")


def options(scene: Scene, id: int, mapped: bool) -> list[Option]:
    if seats.seat_of(scene, id) is None:
        return []
    titles: Choices = {"": msg("mounts.option.upright")}
    titles |= {"turned": msg("mounts.option.turned"), "hanging": msg("mounts.option.hanging")}
    label = msg("mounts.option.lean")
    lean = Option("lean", "Situation", "choice", label, choices=titles, titles=titles)
    label, hint = msg("mounts.option.ridden"), msg("mounts.option.ridden_hint")
    ridden = Option("ridden", "Maneuver", "number", label, hint)
    return [lean] if mapped and not scene.viewer.is_gm else [ridden, lean]
