"""Going without air: a held breath, drowning, a choke (B351, B370, B436).

What each second does is in the catalog's conditions.
"""

from msgspec.structs import replace

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.core.steps import Steps
from combat.engine.features.effects import conditions
from combat.engine.features.grappling import holds
from combat.engine.features.hazards.commands import Air, Suffocate
from combat.engine.features.hazards.events import Throttled
from combat.engine.features.hazards.steps import Throttle
from combat.engine.features.injury import condition
from combat.engine.features.traits import asking, immunity
from combat.engine.features.traits.steps import Befall
from combat.engine.secrecy.concealment import has_open_numbers
from combat.engine.table import Table
from combat.engine.values.rolls import Score, score
from rules.core.message import msg
from rules.damage import conditions as named
from rules.elements.kinds import GrantElement
from rules.health import breath

CONDITIONS: dict[Air, str] = {
    "none": "suffocating",
    "held": "holding_breath",
    "drowning": "drowning",
}
_LASTING_HARM = GrantElement(on="ends", roll="ht", gives="brain_damage")


def shortages(scene: Scene, id: int) -> list[Lasting]:
    return [
        each
        for each in scene.effects.placed_on[id]
        if each.effect.touches("airless") or each.effect.entry in CONDITIONS.values()
    ]


def is_airless(scene: Scene, id: int) -> bool:
    return any(each.effect.touches("airless") for each in scene.effects.placed_on[id])


def breath_of(scene: Scene, id: int, exertion: breath.Exertion, deep_breath: bool) -> int:
    doublings = asking.amount(scene, id, "breath")
    return breath.breath_lasts(scene.sheet(id).ht, exertion, deep_breath, doublings)


def swimming(scene: Scene, id: int) -> Score:
    sheet = scene.sheet(id)
    total = score(msg("attribute.ht"), sheet.ht)
    total = total.plus(msg("modifier.untrained"), breath.SWIMMING_DEFAULT)
    if skill := sheet.best_skill("Swimming"):
        total = score(skill.name, skill.level)
    load = breath.SWIMMING_PER_ENCUMBRANCE * sheet.encumbrance
    return condition.as_a_skill(scene, id, total.plus(msg("modifier.encumbrance"), load))


def deprive(table: Table, id: int, command: Suffocate) -> Steps:
    """It takes the place of a lesser want. The unconscious hold no breath."""
    is_holding = command.air == "held" and not table[id].is_down
    effect = named.condition(CONDITIONS["none" if table[id].is_down else command.air])
    if is_airless(table, id) or immunity.is_spared(table, id, effect):
        return ()
    if is_holding:
        effect = replace(
            effect, seconds=breath_of(table, id, command.exertion, command.deep_breath)
        )
    return restore(table, id) + conditions.inflict(table, id, effect)


def restore(table: Table, id: int) -> Steps:
    return tuple(step for each in shortages(table, id) for step in conditions.lift(table, each))


def after_the_want(table: Table, ended: Lasting) -> Steps:
    """Of an effect that is `airless`."""
    id = ended.character
    if id is None or ended.age <= breath.HARMS_THE_BRAIN_AFTER:
        return ()
    is_secret = not has_open_numbers(table, id)
    return (Befall(id, msg("effect_name.brain_damage"), _LASTING_HARM, None, is_secret),)


def throttle(table: Table, step: Throttle) -> Steps:
    id = step.character
    is_hurt = table[id].hp < step.hp and "dead" not in table[id].conditions
    if not is_hurt or not holds.hold_of(table, step.holder, id) or is_airless(table, id):
        return ()
    steps = deprive(table, id, Suffocate((id,)))
    if is_airless(table, id):
        table.emit(Throttled(id, step.holder), id, audience=GM_ONLY)
    return steps


def release(table: Table, id: int) -> Steps:
    """He breathes again once the hold is gone, however it went."""
    holder = table[id].throttled_by
    if holder is None or holds.hold_of(table, holder, id):
        return ()
    table.emit(Throttled(id, None), id, audience=GM_ONLY)
    chokes = conditions.borne(table, id, CONDITIONS["none"])
    return tuple(step for each in chokes for step in conditions.lift(table, each))
