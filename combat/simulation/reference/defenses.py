"""The defense that a fighter's tactics choose."""

from combat.engine.core.prompts import Answer
from combat.engine.core.scene import Scene
from combat.engine.features.defenses.extras import extras
from combat.engine.features.defenses.plan import TAKING_THE_HIT, Guard, guards
from combat.engine.features.grappling.holds import is_grappling
from combat.engine.values.blows import Blow
from combat.simulation.scenario import tactics
from combat.simulation.scenario.lineup import Entrant
from combat.simulation.scenario.repertoire import counted
from combat.simulation.scenario.tactics import NEVER, Ward
from rules.damage.notation import read_roll
from rules.fighting.beams import contest_score

_KINDS = ("dodge", "parry", "block", "power_parry")


def defense_of(scene: Scene, me: Entrant, blow: Blow) -> Answer | None:
    """None if he has none."""
    best: dict[str, Guard] = {}
    for guard in guards(scene, blow):
        if not guard.objection and guard.id != TAKING_THE_HIT and _would_use(scene, me, guard):
            best.setdefault(guard.defense, guard)
    if "dodge" not in best:
        return None
    wants = me.habits.retreats and blow.delivery == "melee" and not is_grappling(scene, me.id)
    retreats = wants and not extras(scene, blow, best["dodge"])["retreat"].objection

    def total(guard: Guard) -> int:
        return guard.score.total + (extras(scene, blow, guard)["retreat"].bonus if retreats else 0)

    scores = (total(best[kind]) if kind in best else NEVER for kind in _KINDS)
    ward = tactics.best_ward(me.habits.ward, *scores)
    if ward == Ward.NONE:
        return Answer(0, "none")
    return Answer(0, best[_KINDS[ward]].id, retreat=retreats)


def _would_use(scene: Scene, me: Entrant, guard: Guard) -> bool:
    reply = guard.reply
    if reply is None:
        return True
    if reply.meeting is None or reply.attack != me.reply:
        return False
    own, theirs = (
        contest_score(read_roll(force).dice, 1).score
        for force in (reply.meeting.reply_force, reply.meeting.force)
    )
    can_pay = tactics.can_afford(counted(scene[me.id].fp), reply.attack.fp_cost)
    return can_pay and tactics.dares_to_meet(me.habits, own, theirs)
