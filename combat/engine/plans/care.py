"""First Aid, before it is given (B424)."""

from typing import NamedTuple

from combat.engine.commands.acts import FirstAid
from combat.engine.refusal import Refusal
from combat.engine.scene import Scene
from combat.engine.values import TYPED_MODIFIER, Score, score
from rules.healing import FIRST_AID_DEFAULT

_ASSUMED_TECH_LEVEL = 3


class Treatment(NamedTuple):
    score: Score
    tech_level: int
    objections: list[Refusal]


def plan_first_aid(scene: Scene, command: FirstAid) -> Treatment:
    healer = scene.require_own(command.character, "character")
    patient, sheet = scene.require_known(command.target, "target"), scene.sheet(healer.id)
    given = "bandage" if command.bandage else "first_aid"
    own = _ASSUMED_TECH_LEVEL if sheet.tech_level is None else sheet.tech_level
    tech_level = own if command.tech_level is None else command.tech_level
    faults = {
        "There is no time for that in a fight.": any(
            map(scene.is_fighting, (healer.id, patient.id))
        ),
        f"{healer.name} has the means of TL{own}.": tech_level > own,
        f"{healer.name} is in no state to help.": healer.is_down,
        f"{patient.name} is past help.": "dead" in patient.conditions,
        f"{patient.name} is not hurt.": patient.hp >= scene.sheet(patient.id).hp,
        f"{patient.name} has had that since the last wound.": given in patient.treatments,
    }
    total = score("IQ", sheet.iq).plus("untrained", FIRST_AID_DEFAULT)
    if skill := sheet.best_skill("First Aid", "Physician", "Esoteric Medicine"):
        total = score(skill.name, skill.level)
    return Treatment(
        total.plus(TYPED_MODIFIER, command.modifier),
        tech_level,
        [Refusal("cannot_treat", message) for message, found in faults.items() if found],
    )
