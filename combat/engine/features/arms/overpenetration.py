"""A shot that goes through its victim, and on toward whoever is behind him (B408)."""

from msgspec.structs import replace

from combat.engine.core.steps import Steps
from combat.engine.features.arms.events import Overpenetrated
from combat.engine.features.arms.steps import GoThrough
from combat.engine.features.attacks import grazing, strays
from combat.engine.features.injury.armor import met_by, victim_of
from combat.engine.features.traits import asking
from combat.engine.secrecy.audiences import audience_for
from combat.engine.secrecy.concealment import has_open_numbers, is_on_stage
from combat.engine.table import Table
from rules.core.ratio import ratio_text
from rules.damage.criticals import NORMAL, through_gap
from rules.damage.notation import read_damage
from rules.damage.penetration import is_narrow, share_of_hp, stopped_by
from rules.damage.wounding import Rolled


def go_through(table: Table, step: GoThrough) -> Steps:
    """A graze does not go into him, and so not through him."""
    blow, id, damage = step.blow, step.blow.target, read_damage(step.blow.damage)
    present = table.game.characters
    behind = tuple(each for each in blow.bystanders if each in present and each not in blow.beside)
    if damage.type is None or not (behind and is_narrow(damage.type)):
        return ()
    if blow.ignores_dr or grazing.levels(table, blow):
        return ()
    victim, place = victim_of(table, id), grazing.struck(table, blow)
    near = met_by(table, blow, victim, place, damage.type).dr
    far = met_by(table, replace(blow, chinks=False), victim, place, damage.type).dr
    far *= not table[id].inanimate  # only a body has armor on two sides
    dr = through_gap(near, blow.critical_result.gap) + far + (blow.cover_dr or 0) * blow.covered
    hp = 0 if asking.has(table, id, "thin") else share_of_hp(victim.hp, victim.tolerance)
    stopped = stopped_by((dr + hp) * blow.dr_factor, damage.divisor)
    if step.basic <= stopped:
        return ()
    told = audience_for(table, [id])
    went = Overpenetrated(id, step.basic, dr, hp, ratio_text(damage.divisor), stopped)
    table.emit(went, id, audience=told.without_numbers() if blow.secret_cover else told)
    is_open = has_open_numbers(table, id) and is_on_stage(table, id)
    rest = replace(
        blow,
        bystanders=behind,
        basic=step.basic,
        cover_dr=dr + hp,
        covered=True,
        secret_cover=blow.secret_cover or not is_open,
        riders=(),
        critical=False,
        critical_result=NORMAL,
        rolled_with=Rolled.NOT,
    )
    return strays.fly_on(rest)
