"""What may be added to an active defense: a Retreat, a tumble, extra effort (B357, B375-377)."""

from typing import Literal, NamedTuple

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.defenses.plan import NIMBLE_SKILLS, Guard, retreat_bonus
from combat.engine.features.injury import condition
from combat.engine.features.maps import positions
from combat.engine.values.blows import Blow
from rules.character.sheet import Skill
from rules.core import scores
from rules.core.scores import PRONE
from rules.damage.notation import readable
from rules.damage.types import DamageType
from rules.fighting.grappling import GRAPPLING_SKILLS

ExtraName = Literal["retreat", "drop", "acrobatic", "feverish", "roll_with_blow"]


class Extra(NamedTuple):
    label: str
    bonus: int
    objection: Refusal | None


def tumbling_skill(scene: Scene, id: int) -> Skill | None:
    """For Roll with Blow, which defaults from any of these (MA87)."""
    return scene.sheet(id).best_skill("Acrobatics", "Brawling", *NIMBLE_SKILLS, *GRAPPLING_SKILLS)


def extras(scene: Scene, blow: Blow, guard: Guard) -> dict[ExtraName, Extra]:
    defender, dodging = scene[blow.target], guard.defense == "dodge"
    turn, damage = defender.turn, readable(blow.damage)

    def extra(name: ExtraName, label: str, bonus: int, reasons: dict[str, object]) -> Extra:
        reason = next((reason for reason, holds in reasons.items() if holds), None)
        code = "cannot_retreat" if name == "retreat" else "bad_option"
        return Extra(label, bonus, Refusal(code, f"No {label} {reason}.", name) if reason else None)

    no_retreat = {
        "from a ranged attack (B377)": blow.delivery != "melee",
        "twice in a turn (B377)": turn.retreated_from is not None,
        "while stunned (B377)": defender.is_stunned,
        f"while {defender.posture} (B377)": defender.posture in ("kneeling", "sitting"),
        "after that maneuver (B377)": turn.maneuver in ("move_and_attack", "sprint"),
        "while held (B377)": condition.holds_on(scene, defender.id),
        "with no room to step back (B391)": (
            blow.line
            and defender.token
            and not positions.retreats(scene, defender.id, blow.line[0])
        ),
    }
    no_drop = {
        "but with a Dodge against a ranged attack (B377)": blow.delivery == "melee" or not dodging,
        "from the ground": defender.posture in PRONE,
    }
    no_acrobatics = {
        "but with a Dodge": not dodging,
        "without Acrobatics (B375)": not scene.sheet(defender.id).best_skill("Acrobatics"),
        "twice in a turn (B375)": turn.tumbled,
    }
    no_roll = {
        "but against crushing damage": not damage or damage.type != DamageType.CRUSHING,
        "without Acrobatics or an unarmed skill": not tumbling_skill(scene, defender.id),
    }
    offered: tuple[tuple[ExtraName, str, int, dict[str, object]], ...] = (
        ("retreat", "Retreat", retreat_bonus(guard), no_retreat),
        ("drop", "Dodge and Drop", scores.DODGE_AND_DROP, dict(no_drop)),
        ("acrobatic", "Acrobatic Dodge", scores.ACROBATIC_DODGE, dict(no_acrobatics)),
        (
            "feverish",
            "Feverish Defense",
            scores.FEVERISH_DEFENSE,
            {"without FP": defender.fp is None},
        ),
        ("roll_with_blow", "Roll with Blow", 0, dict(no_roll)),
    )
    if guard.defense == "counterfire":
        return {each[0]: extra(*each[:3], {"with an attack": True}) for each in offered}
    return {each[0]: extra(*each) for each in offered}
