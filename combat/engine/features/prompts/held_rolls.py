"""What the GM is told of an NPC's roll that he has held back."""

from combat.engine.core.scene import Scene
from combat.engine.core.steps import Step
from combat.engine.features.attacks import grazing
from combat.engine.features.attacks.steps import RollAttack
from combat.engine.features.defenses.steps import RollDefense
from combat.engine.values.rolls import Roll, Score
from rules.core.checks import judge, judge_boosted, margin
from rules.core.message import Message, msg
from rules.damage.grazes import Defended, Trigger, judge_attack, judge_defense

SHOW_ALL = "show_all"


def verdict_on(scene: Scene, step: Step, roll: Roll, total: Score | None) -> Message:
    if total is None:
        return msg("prompts.dice_show", total=roll.total)
    if isinstance(step, RollAttack) and not step.finding:
        judged = judge_boosted(total.total, step.boost, roll.total, step.blow.delivery != "melee")
    else:
        judged = judge(total.total, roll.total)
    grazes = _grazes(scene, step, total.total, roll.total)
    return msg(
        "prompts.verdict_with_graze" if grazes else "prompts.verdict",
        total=roll.total,
        score=total.total,
        outcome=msg(f"outcome.{judged.name.lower()}"),
        margin=abs(margin(total.total, roll.total)),
    )


def _grazes(scene: Scene, step: Step, score: int, rolled: int) -> bool:
    if not isinstance(step, RollAttack | RollDefense) or getattr(step, "finding", None):
        return False
    trigger = grazing.trigger_for(scene, step.blow) or Trigger.OFF
    width = grazing.width(scene, step.blow)
    if isinstance(step, RollAttack):
        return judge_attack(score, rolled, trigger, False, width).grazes
    return not step.meeting and judge_defense(score, rolled, trigger, width) == Defended.PARTLY
