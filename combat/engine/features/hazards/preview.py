"""What a hazard would come to for one character, before the GM brings it on."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from combat.engine.core.scene import Scene
from combat.engine.features.checks import rolls
from combat.engine.features.effects.describing import what_it_does
from combat.engine.features.hazards import air, falling, fire, poisons
from combat.engine.features.hazards.commands import Air, Flames, Height
from combat.engine.features.hazards.steps import HitGround
from combat.engine.features.traits import asking
from combat.engine.secrecy.guards import require_gm, require_known
from rules.core.message import Words, duration, listed, msg, sentences
from rules.damage.conditions import condition
from rules.damage.effects import Sources
from rules.elements.facts import family
from rules.health import poisons as catalog
from rules.health.breath import Exertion
from rules.health.falling import CONTROLLED
from rules.health.fire import Blaze
from rules.health.poisons import Doses, PoisonName


class Exposure(Struct, frozen=True):
    """The fields are those of the command that `hazard` names."""

    character: int | None = None
    hazard: Literal["fall", "burn", "suffocate", "poison"] = "fall"
    yards: Height = 1
    hard: bool = True
    controlled: bool = True
    diving: bool = False
    flames: Flames = "full"
    air: Air = "none"
    exertion: Exertion = "heavy"
    deep_breath: bool = True
    poison: PoisonName = "arsenic"
    doses: Doses = 1


class ListedPoison(Struct, frozen=True):
    id: PoisonName
    name: Words
    figures: catalog.Poison


class Hazards(Struct, frozen=True):
    """`outlook` is for the `character`, if one is named."""

    poisons: list[ListedPoison]
    outlook: Words


def hazards_of(scene: Scene, asked: Exposure) -> Hazards:
    require_gm(scene)
    known = [ListedPoison(id, poisons.name_of(id), it) for id, it in catalog.poisons().items()]
    if asked.character is None:
        return Hazards(known, "")
    id = require_known(scene, asked.character, "character").id
    tell = {"fall": _fall, "burn": _fire, "suffocate": _air, "poison": _poison}[asked.hazard]
    return Hazards(known, sentences(tell(scene, id, asked)))


def _fall(scene: Scene, id: int, asked: Exposure) -> Iterator[Words]:
    step = HitGround(id, asked.yards, asked.hard, asked.diving, asked.controlled)
    yards, roll, halves = falling.plan_landing(scene, step)

    def damage(yards: int) -> Words:
        return falling.plunge_of(scene, step, yards).damage or msg("hazards.outlook.no_damage")

    yield msg("hazards.outlook.takes", damage=damage(yards))
    if roll:
        less = msg("hazards.outlook.half") if halves else damage(max(yards - CONTROLLED, 0))
        yield msg("hazards.outlook.landing", damage=less, roll=roll.label, score=roll.total)


def _fire(scene: Scene, id: int, asked: Exposure) -> Iterator[Words]:
    if asked.flames == "doused":
        is_alight = fire.burning(scene, id)
        yield msg("hazards.outlook.doused" if is_alight else "hazards.outlook.no_change")
        return
    blaze = fire.BLAZES.get(asked.flames)
    if blaze:
        yield from what_it_does(condition(fire.CONDITIONS[blaze]))
    else:
        yield msg("hazards.outlook.flames", damage=fire.DAMAGE[asked.flames])
    if fire.is_fireproof(scene, id, blaze or Blaze.PART):
        yield msg("hazards.fireproof", name=scene[id].name)
    elif not blaze:
        yield msg("hazards.outlook.may_catch")


def _immunity(scene: Scene, id: int, sources: Sources) -> Words | None:
    trait = asking.cause_of(scene, id, "immune", family("source", sources))
    return trait and msg("hazards.outlook.immune", trait=trait)


def _air(scene: Scene, id: int, asked: Exposure) -> Iterator[Words]:
    if asked.air == "restored":
        lacks = air.shortages(scene, id)
        yield msg("hazards.outlook.breathes" if lacks else "hazards.outlook.no_change")
    elif spared := _immunity(scene, id, ("inhaled",)):
        yield spared
    elif asked.air == "none" or scene[id].is_down:
        yield msg("hazards.outlook.suffocates")
    elif asked.air == "held":
        seconds = air.breath_of(scene, id, asked.exertion, asked.deep_breath)
        yield msg("hazards.outlook.holds_breath", time=duration(seconds))
    else:
        yield msg("hazards.outlook.drowns", score=air.swimming(scene, id).total)


def _poison(scene: Scene, id: int, asked: Exposure) -> Iterator[Words]:
    rider = poisons.asked_for(asked.poison, None, asked.doses)[1]
    if spared := _immunity(scene, id, rider.sources):
        yield spared
        return
    if delay := catalog.delay_for(rider.delay, scene.sheet(id).sm):
        yield msg("hazards.outlook.delay", time=duration(delay))
    if resist := rider.resist:
        total = rolls.resistance(scene, id, "ht", rider.name, resist.modifier, rider.sources)
        yield msg("hazards.outlook.resists", score=total.total)
    else:
        yield msg("hazards.outlook.no_roll")
    if rider.damage and rider.cycles > 1:
        every = duration(rider.every)
        yield msg("hazards.outlook.cycles", damage=rider.damage, count=rider.cycles, time=every)
    elif rider.damage:
        yield msg("hazards.outlook.takes", damage=rider.damage)
    if rider.effect:
        yield msg("hazards.outlook.condition", condition=rider.effect.name)
    if rider.stages:
        stages = (msg("hazards.outlook.stage", dx=each.dx, share=each.at) for each in rider.stages)
        yield msg("hazards.outlook.stages", stages=listed(stages))
