"""The FP that a long fight costs, once it is over (B426)."""

from collections.abc import Iterable

from combat.engine.core.scene import Scene
from combat.engine.core.state import Encounter
from combat.engine.core.steps import Steps
from combat.engine.features.hazards.events import Wearied
from combat.engine.features.injury import condition, fatigue
from combat.engine.features.traits import asking
from combat.engine.secrecy.audiences import discreetly
from combat.engine.table import Table
from combat.engine.values.rolls import score
from rules.core.message import msg
from rules.health.battle_fatigue import for_the_heat, is_tiring


def seconds_of(scene: Scene, encounter: Encounter) -> int:
    """A round in which nobody has yet done anything does not count."""
    order, acting, previous = encounter.order, encounter.acting, encounter.previous
    if acting is None:
        return encounter.round
    follows = previous in order[: order.index(acting)]
    return encounter.round - (not (follows or scene[acting].turn.maneuver))


def owed(scene: Scene, ids: Iterable[int], hot_day: bool = False) -> list[Wearied]:
    """It is worked out while they are still in the fight."""
    encounter = scene.game.encounter
    if encounter is None or not is_tiring(seconds := seconds_of(scene, encounter)):
        return []
    fought = (id for id in ids if scene[id].has_fought and "dead" not in scene[id].conditions)
    tiring = (id for id in fought if condition.fp_to_spend(scene, id) is not None)
    return [_cost(scene, id, seconds, hot_day) for id in tiring]


def _cost(scene: Scene, id: int, seconds: int, hot_day: bool) -> Wearied:
    sheet = scene.sheet(id)
    total = score(msg("hazards.working.long_fight"), 1)
    total = total.plus(msg("modifier.encumbrance"), sheet.encumbrance)
    if hot_day:
        worn = (each.name for each in sheet.items if each.is_in_use and each.armor)
        total = total.plus(msg("hazards.working.hot_day"), for_the_heat(worn))
    total = asking.adjusted(scene, id, "battle_fatigue", total)
    return Wearied(id, seconds, total, asking.cause_of(scene, id, "very_fit") or "")


def pay(table: Table, costs: Iterable[Wearied]) -> Steps:
    steps: Steps = ()
    for each in costs:
        id, fp = each.character, max(each.fp.total, 0)
        table.emit(each, id, audience=discreetly(table, id))
        steps += fatigue.exert(table, id, msg("hazards.cause.battle"), fp, discreet=True)
    return steps
