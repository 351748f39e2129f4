"""A physician's care of the party, as time passes (B422-424)."""

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.core.steps import Step, Steps
from combat.engine.features.checks import rolls
from combat.engine.features.healing import decide as healing
from combat.engine.features.healing import recovery
from combat.engine.features.injury import condition
from combat.engine.features.medicine import plan
from combat.engine.features.medicine.commands import Treat
from combat.engine.features.medicine.steps import RollCare, RollProcedure, RollTraumaCare
from combat.engine.features.traits import asking
from combat.engine.secrecy.guards import require_known
from combat.engine.table import Table
from combat.engine.values.ailments import Care
from combat.engine.values.rolls import CheckName, Score, score
from rules.core.message import msg
from rules.health import medicine

_CARE = msg("medicine.care")


def skill_of(scene: Scene, id: int) -> Score | None:
    """None for one who is no physician, or is in no state to work."""
    if id not in scene.game.characters or scene[id].is_down or asking.has(scene, id, "no_action"):
        return None
    skill = scene.sheet(id).best_skill(*plan.PHYSICIAN)
    return condition.skilled(scene, id, "iq", score(skill.name, skill.level)) if skill else None


def physicians(scene: Scene) -> list[tuple[int, Score]]:
    """The party's first, and the best first."""
    found = ((id, skill) for id in scene.game.characters if (skill := skill_of(scene, id)))
    return sorted(found, key=lambda each: (not scene.is_players(each[0]), -each[1].total))


def chosen(scene: Scene, physician: int | None = None, level: int | None = None) -> Care | None:
    """By default, the party's best."""
    if physician is None:
        physician = next((id for id, _ in physicians(scene) if scene.is_players(id)), None)
    elif not scene.sheet(require_known(scene, physician, "physician").id).best_skill(
        *plan.PHYSICIAN
    ):
        message = msg("medicine.no_physician", name=scene[physician].name)
        raise Refusal("no_score", message, "physician")
    if physician is None:
        return None
    return Care(physician, plan.tech_level_of(scene, physician) if level is None else level)


def for_patient(scene: Scene, care: Care | None, id: int) -> Care | None:
    return care if care and scene.is_players(id) and skill_of(scene, care.physician) else None


def first_visit(scene: Scene, care: Care | None, id: int) -> Steps:
    """As time begins to pass, he treats a poison or a disease unasked."""
    care = for_patient(scene, care, id)
    if care is None or not plan.is_needed(scene, id, "antitoxin"):
        return ()
    if plan.seconds_to_wait(scene, id, "antitoxin") > 0:
        return ()
    total = plan.plan_procedure(scene, Treat(care.physician, id, "antitoxin")).score
    return (RollProcedure(care.physician, id, total, "antitoxin", care.tech_level),)


def roll_for(scene: Scene, id: int, check: CheckName, care: Care | None) -> Step:
    """One of his periodic rolls, as a physician's care leaves it."""
    own, skill = rolls.health(scene, id, check), care and skill_of(scene, care.physician)
    if not (care and skill):
        return own
    if check == "physician":
        return RollCare(care.physician, id, skill)
    if check == "healing":
        return replace(own, score=own.score.plus(_CARE, int(skill.base >= medicine.COMPETENT)))
    is_sustained = check == "mortal_wound" and care.tech_level >= medicine.TRAUMA_CARE_FROM
    is_better = is_sustained and skill.total > own.score.total
    return RollTraumaCare(care.physician, id, skill) if is_better else own


def roll_care(table: Table, step: RollCare) -> Steps:
    id = step.patient
    if table[id].hp >= table.sheet(id).hp or "dead" in table[id].conditions:
        return ()
    verdict = rolls.roll(table, step.character, "physician", step.score, ask="for_real_dice")
    if (hp := medicine.hp_from_care(verdict.outcome)) < 0:
        return rolls.hurt(table, id, msg("medicine.botched_care"), -hp)
    healing.heal(table, id, _CARE, hp)
    return ()


def roll_trauma_care(table: Table, step: RollTraumaCare) -> None:
    if "mortally_wounded" in table[step.patient].conditions:
        verdict = rolls.roll(table, step.character, "mortal_wound", step.score, ask="for_real_dice")
        recovery.linger(table, step.patient, verdict)


def months_crippled(scene: Scene, id: int, rolled: int) -> int:
    care = for_patient(scene, chosen(scene), id)
    return medicine.months_crippled(rolled, care.tech_level) if care else rolled
