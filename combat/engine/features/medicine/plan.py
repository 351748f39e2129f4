"""Surgery, resuscitation and help against poison, before they are tried (B424-425, B439)."""

from typing import NamedTuple

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.features.hazards import air, poisons
from combat.engine.features.injury import condition
from combat.engine.features.medicine.commands import Treat
from combat.engine.secrecy.concealment import has_open_numbers
from combat.engine.secrecy.guards import require_known, require_own
from combat.engine.secrecy.knowledge import plays
from combat.engine.values.ailments import Procedure, Tried
from combat.engine.values.rolls import TYPED_MODIFIER, Score, score
from rules.core.message import Words, duration, msg
from rules.damage.effects import HOUR, MINUTE
from rules.health import medicine
from rules.health.healing import reviving_penalty

PHYSICIAN = ("Physician", "Esoteric Medicine")
SECONDS: dict[Procedure, int] = {
    "vomiting": 10,
    "antitoxin": 30 * MINUTE,
    "surgery": HOUR,
    "resuscitation": MINUTE,
}
AIDS: dict[Procedure, Words] = {
    "vomiting": msg("medicine.aid.vomiting"),
    "antitoxin": msg("medicine.aid.antitoxin"),
}
_ASSUMED_TECH_LEVEL = 3
# What each is rolled at: from Surgery, Physician, First Aid, or else IQ.
_DEFAULTS: dict[Procedure, tuple[int | None, int, int, int]] = {
    "vomiting": (None, 0, 0, -4),
    "antitoxin": (None, 0, -11, -7),
    "surgery": (0, -5, -12, -12),
    "resuscitation": (None, 0, -4, -7),
}


class Plan(NamedTuple):
    score: Score
    tech_level: int
    objections: list[Refusal]


def tech_level_of(scene: Scene, id: int) -> int:
    stated = scene.sheet(id).tech_level
    return _ASSUMED_TECH_LEVEL if stated is None else stated


def is_open(scene: Scene, id: int) -> bool:
    return plays(scene, id) or has_open_numbers(scene, id)


def cases(scene: Scene, id: int, procedure: Procedure) -> list[Lasting]:
    """The effects on him that it could do something about."""
    if procedure == "resuscitation":
        stopped = (it for it in scene.effects.placed_on[id] if it.effect.touches("heart_stopped"))
        found = [*stopped, *(air.shortages(scene, id) if scene[id].is_down else ())]
    else:
        found = [it for it in poisons.at_work(scene, id) if _may_help(scene, id, it, procedure)]
    return [each for each in found if is_open(scene, id) or not each.effect.secret]


def _may_help(scene: Scene, id: int, course: Lasting, procedure: Procedure) -> bool:
    ailment = poisons.ailment_of(scene, id, poisons.called(course))
    is_given = any(each.label == AIDS[procedure] for each in ailment.aids)
    is_resisted = (course.dose or course.effect).resist is not None
    return is_resisted and not is_given and (ailment.swallowed or procedure != "vomiting")


def is_needed(scene: Scene, id: int, procedure: Procedure) -> bool:
    if procedure == "surgery":
        return "mortally_wounded" in scene[id].conditions
    return "dead" not in scene[id].conditions and bool(cases(scene, id, procedure))


def last_try(scene: Scene, id: int, procedure: Procedure) -> Tried:
    """An operation on an earlier wound does not count."""
    since = scene[id].since.mortal_wound if procedure == "surgery" else 0
    found = (it for it in scene[id].tried if it.procedure == procedure and it.clock >= since)
    return next(found, Tried(procedure, 0, 0))


def seconds_to_wait(scene: Scene, id: int, procedure: Procedure) -> int:
    """Until the try that failed has had its time."""
    tried = last_try(scene, id, procedure)
    return tried.clock + SECONDS[procedure] - scene.game.clock if tried.times else 0


def _skill_for(scene: Scene, id: int, procedure: Procedure) -> Score:
    sheet, (*from_skills, from_iq) = scene.sheet(id), _DEFAULTS[procedure]
    ways = [score(msg("attribute.iq"), sheet.iq).plus(msg("modifier.untrained"), from_iq or 0)]
    for names, default in zip((("Surgery",), PHYSICIAN, ("First Aid",)), from_skills, strict=True):
        if default is not None and (skill := sheet.best_skill(*names)):
            ways.append(score(skill.name, skill.level).plus(msg("medicine.default"), default))
    return condition.skilled(scene, id, "iq", max(ways, key=lambda each: each.total))


def plan_procedure(scene: Scene, command: Treat) -> Plan:
    healer, procedure = require_own(scene, command.character, "character"), command.procedure
    patient, own = require_known(scene, command.target, "target"), tech_level_of(scene, healer.id)
    if not is_needed(scene, patient.id, procedure):
        raise Refusal(
            "no_change", msg(f"medicine.needless.{procedure}", name=patient.name), "target"
        )
    level = own if command.tech_level is None else command.tech_level
    tried, total = last_try(scene, patient.id, procedure), _skill_for(scene, healer.id, procedure)
    wait = seconds_to_wait(scene, patient.id, procedure)
    is_too_early = procedure == "resuscitation" and level < medicine.RESUSCITATION_FROM
    faults = {
        msg("medicine.in_a_fight"): scene.is_fighting(healer.id) or scene.is_fighting(patient.id),
        msg("healing.tech_level", name=healer.name, level=own): level > own,
        msg("healing.healer_down", name=healer.name): healer.is_down,
        msg("medicine.takes_a_later_tl", level=medicine.RESUSCITATION_FROM): is_too_early,
        msg("medicine.still_at_it", time=duration(max(wait, 1))): wait > 0,
    }
    if procedure == "surgery":
        gravity = reviving_penalty(patient.hp, scene.sheet(patient.id).hp)
        total = total.plus(
            msg("medicine.equipment", level=level), medicine.surgical_equipment(level)
        )
        total = total.plus(msg("healing.grave_wounds"), gravity)
        total = total.plus(msg("healing.earlier_tries"), medicine.OPERATING_AGAIN * tried.times)
    objections = [Refusal("cannot_treat", message) for message, found in faults.items() if found]
    return Plan(total.plus(TYPED_MODIFIER, command.modifier), level, objections)
