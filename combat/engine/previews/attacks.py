"""A character's attacks on a target, each with its effective skill."""

from collections.abc import Iterable

from msgspec import Struct

from combat.engine import gear
from combat.engine.commands.acts import Approach
from combat.engine.plans.attack import plan_attack
from combat.engine.previews.options import Option, options_for
from combat.engine.refusal import Refusal
from combat.engine.scene import Scene
from combat.engine.values import Objection, Score
from rules.grappling import bodily_attacks


class AttackOption(Struct, frozen=True):
    """With any objection, a player is refused and the GM only warned."""

    id: str
    label: str
    ranged: bool
    score: Score
    damage: str
    half_damage: bool
    riders: list[str]
    shots: int
    shots_left: int | None
    objections: list[Objection]


class Aimpoint(Struct, frozen=True):
    id: str
    name: str
    penalty: int


class AttackOptions(Struct, frozen=True):
    attacks: list[AttackOption]
    locations: list[Aimpoint]
    options: list[Option]


def objections_of(refusals: Iterable[Refusal]) -> list[Objection]:
    return [Objection(each.code, str(each)) for each in refusals]


def attack_options(scene: Scene, approach: Approach) -> AttackOptions:
    id = scene.require_own(approach.attacker, "attacker").id
    sheet = scene.sheet(id)
    found: dict[tuple[str, int, str], AttackOption] = {}
    for attack in sorted((*sheet.attacks, *bodily_attacks(sheet)), key=lambda each: each.unarmed):
        plan = plan_attack(scene, approach, attack.id)
        option = AttackOption(
            id=attack.id,
            label=attack.label,
            ranged=attack.is_ranged,
            score=plan.roll.score,
            damage=plan.harm.text,
            half_damage=plan.roll.blow.half_damage,
            riders=[rider.name for rider in plan.harm.riders],
            shots=plan.fire.shots,
            shots_left=gear.shots_left(scene, id, attack),
            objections=objections_of(plan.objections),
        )
        # Some sheets list an attack twice.
        found.setdefault((attack.label, attack.level, attack.damage), option)
    places = scene.body(approach.target).locations
    return AttackOptions(
        list(found.values()),
        [Aimpoint(place.id, place.name, place.penalty) for place in places],
        options_for(scene, id),
    )
