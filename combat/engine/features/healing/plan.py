"""First Aid, before it is given (B424)."""

from typing import NamedTuple

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.clock import periods
from combat.engine.features.healing.commands import FirstAid
from combat.engine.features.injury import condition
from combat.engine.secrecy.guards import require_known, require_own
from combat.engine.values.rolls import TYPED_MODIFIER, Score, score
from rules.health.healing import FIRST_AID_DEFAULT, REVIVING_AGAIN, reviving_penalty

_ASSUMED_TECH_LEVEL = 3
_SKILLS = ("First Aid", "Physician", "Esoteric Medicine")


class Treatment(NamedTuple):
    score: Score
    tech_level: int
    objections: list[Refusal]
    revives: bool  # someone who will not wake by himself


def plan_first_aid(scene: Scene, command: FirstAid) -> Treatment:
    healer = require_own(scene, command.character, "character")
    patient, sheet = require_known(scene, command.target, "target"), scene.sheet(healer.id)
    given = "bandage" if command.bandage else "first_aid"
    own = _ASSUMED_TECH_LEVEL if sheet.tech_level is None else sheet.tech_level
    tech_level = own if command.tech_level is None else command.tech_level
    revives = not command.bandage and periods.is_comatose(scene, patient.id)
    is_repeated = given in patient.treatments and not revives
    faults = {
        "There is no time for that in a fight.": any(
            map(scene.is_fighting, (healer.id, patient.id))
        ),
        f"{healer.name} has the means of TL{own}.": tech_level > own,
        f"{healer.name} is in no state to help.": healer.is_down,
        f"{patient.name} is past help.": "dead" in patient.conditions,
        f"{patient.name} is not hurt.": patient.hp >= scene.sheet(patient.id).hp,
        f"{patient.name} has had that since the last wound.": is_repeated,
    }
    total = score("IQ", sheet.iq).plus("untrained", FIRST_AID_DEFAULT)
    if skill := sheet.best_skill(*_SKILLS, *("Surgery",) * revives):
        total = score(skill.name, skill.level)
    total = condition.impaired(scene, healer.id, "iq", total)
    if revives:
        total = total.plus("grave wounds", reviving_penalty(patient.hp, scene.sheet(patient.id).hp))
        total = total.plus("earlier tries", REVIVING_AGAIN * (patient.missed_waking - 1))
    return Treatment(
        total.plus(TYPED_MODIFIER, command.modifier),
        tech_level,
        [Refusal("cannot_treat", message) for message, found in faults.items() if found],
        revives,
    )
