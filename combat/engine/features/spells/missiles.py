"""Enlarging a missile spell, in the seconds after its roll (B240)."""

from typing import NamedTuple

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.spells import caster
from combat.engine.features.turns.commands import TakeManeuver
from combat.engine.values.spells import Casting
from rules.core.message import msg
from rules.magic.spells import Energy


class Enlargement(NamedTuple):
    casting: Casting
    payment: Energy
    objections: list[Refusal]


def growing(scene: Scene, id: int) -> Casting | None:
    """The missile that he holds, until he lets a turn go by without adding to it."""
    held, encounter = scene[id].held, scene.game.encounter
    if not (held and held.growth and held.growth.seconds_left and encounter):
        return None
    return held if encounter.round <= held.growth.round + 1 else None


def plan_enlargement(scene: Scene, command: TakeManeuver) -> Enlargement | None:
    """By default he adds all that he can, but stops at the energy that he named."""
    held = growing(scene, command.character) if command.maneuver == "concentrate" else None
    if held is None or held.growth is None:
        if command.energy:
            raise Refusal("not_growing", msg("spell.nothing_to_enlarge"), "energy")
        return None
    rate, short = held.growth.rate, held.growth.wanted - held.energy
    energy = command.energy or (short if 0 < short < rate else rate)
    plan = enlarged(scene, held, energy)
    if energy > rate:
        message = msg("spell.grows_too_fast", spell=held.spell, rate=rate)
        plan.objections.append(Refusal("too_much_energy", message, "energy"))
    if not caster.can_afford(scene, held.caster, plan.payment):
        message = msg("spell.cannot_afford_growth", name=scene[held.caster].name, energy=energy)
        plan.objections.append(Refusal("too_little_energy", message, "energy"))
    return plan


def enlarged(scene: Scene, held: Casting, energy: int) -> Enlargement:
    growth, larger = held.growth, caster.sized(held, held.energy + energy)
    assert growth
    cost = 0 if growth.free else larger.cost - held.cost
    payment = caster.payment(scene, held.caster, cost, held.pool, held.hp)
    growth = replace(growth, seconds_left=growth.seconds_left - 1, round=round_of(scene))
    return Enlargement(replace(larger, hp=held.hp - payment.hp, growth=growth), payment, [])


def round_of(scene: Scene) -> int:
    return scene.game.encounter.round if scene.game.encounter else 0
