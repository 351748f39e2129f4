"""What time has in store for a character: which rolls come round, and what could kill him."""

from collections.abc import Iterator
from typing import NamedTuple

from combat.engine.core.scene import Scene
from combat.engine.features.clock.events import Forewarned, Risk
from combat.engine.features.effects import bearing
from combat.engine.features.hazards import air
from combat.engine.features.injury import ablation, condition, dying
from combat.engine.features.traits import asking
from combat.engine.values.ailments import Care
from combat.engine.values.rolls import CheckName
from rules.health import healing, medicine
from rules.health.injury import multiples_below_zero

_GRAVITY = {"unconscious": 1, "mortally_wounded": 2, "dead": 4}


class Period(NamedTuple):
    """A roll that comes `every` so many seconds, on a clock that has `run` for this long."""

    check: CheckName
    every: int
    run: int

    @property
    def wait(self) -> int:
        return self.every - self.run % self.every

    @property
    def is_due(self) -> bool:
        return self.run > 0 and self.run % self.every == 0


def living(scene: Scene) -> list[int]:
    return [id for id, each in scene.game.characters.items() if "dead" not in each.conditions]


def is_near_death(scene: Scene, id: int) -> bool:
    """Unconscious at -1×HP or worse, where he has one chance to wake by himself (B423)."""
    character = scene[id]
    is_out = "unconscious" in character.conditions
    is_deep = is_out and multiples_below_zero(character.hp, scene.sheet(id).hp) > 0
    return is_deep and dying.makes_death_rolls(scene, id)


def is_comatose(scene: Scene, id: int) -> bool:
    return scene[id].missed_waking > 0 and is_near_death(scene, id)


def periods(scene: Scene, id: int, resting: bool, care: Care | None = None) -> Iterator[Period]:
    """The dying do not heal."""
    character, now, since = scene[id], scene.game.clock, scene[id].since
    if character.clotting is not None:
        yield Period("bleeding", healing.BLEEDS_EVERY, now - since.cut)
    if "mortally_wounded" in character.conditions:
        is_sustained = care and care.tech_level >= medicine.TRAUMA_CARE_FROM
        every = medicine.TRAUMA_CARE_EVERY if is_sustained else healing.MORTAL_WOUND_EVERY
        yield Period("mortal_wound", every, now - since.mortal_wound)
    elif is_comatose(scene, id):
        yield Period("coma", healing.COMA_EVERY, now - since.fainting)
    else:
        if "unconscious" in character.conditions and not asking.has(scene, id, "no_waking"):
            usual = healing.wakes_every(character.hp, scene.sheet(id).hp)
            every = max(asking.amount(scene, id, "waking", usual), 1)
            yield Period("waking", every, now - since.fainting)
        if resting and _has_to_heal(scene, id):
            rested = scene.game.rested - (since.injury or 0)
            yield Period("healing", healing.HEALS_EVERY, rested)
            if care and (every := medicine.rounds_every(care.tech_level)):
                yield Period("physician", every, rested)


def _has_to_heal(scene: Scene, id: int) -> bool:
    is_hurt = scene[id].hp < scene.sheet(id).hp or ablation.lost(scene, id) > 0
    return is_hurt and not asking.has(scene, id, "unhealing")


def has_closed(scene: Scene, id: int) -> bool:
    """Minutes for which the GM left bleeding out count as rolls that succeeded."""
    unrolled = scene.game.clock - scene[id].since.bleeding
    return unrolled >= healing.CLOTS_AFTER * healing.BLEEDS_EVERY or not scene.rules.injury.bleeding


def gravity(scene: Scene, id: int) -> int:
    """It rises as he drops to 0 HP or a further multiple below, passes out, or nears death."""
    character = scene[id]
    depth = 0 if character.hp > 0 else 1 + multiples_below_zero(character.hp, scene.sheet(id).hp)
    return depth + sum(_GRAVITY.get(each, 0) for each in character.conditions)


def dangers(scene: Scene, bleeding: bool) -> Iterator[Forewarned]:
    for id in living(scene):
        bleeds = bleeding and scene[id].clotting is not None and not has_closed(scene, id)
        risks: dict[Risk, bool] = {
            "bleeding": bleeds,
            "mortal_wound": "mortally_wounded" in scene[id].conditions,
            "coma": is_near_death(scene, id),
        }
        found = tuple(risk for risk, runs in risks.items() if runs)
        harms = [
            each.effect.name
            for each in bearing.lastings_on(scene, id, "harm")
            if not (each.patch and condition.is_mobile(scene, id))
        ]
        harms += (each.dose.name for each in scene.effects.placed_on[id] if each.dose)
        harms += (each.effect.name for each in air.shortages(scene, id))
        if found or harms:
            yield Forewarned(id, scene[id].hp, found, tuple(dict.fromkeys(harms)))
