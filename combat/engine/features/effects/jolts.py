"""What a spell does in a moment to one who fails to resist it: a stun, a fall, a fright."""

from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.checks.ratings import score_of
from combat.engine.features.checks.steps import RollSheetCheck
from combat.engine.features.injury import condition, status
from combat.engine.features.traits import asking, immunity, moments
from combat.engine.features.traits.events import ShruggedOff
from combat.engine.features.weapons.grips import disarm
from combat.engine.secrecy.audiences import discreetly
from combat.engine.table import Table
from rules.character.ratings import FRIGHT_CHECK, find_rating
from rules.core.message import Words
from rules.damage.effects import Sources
from rules.magic.outcomes import SpellJolt


def jolt(table: Table, id: int, it: SpellJolt, cause: Words, sources: Sources) -> Steps:
    is_of_the_mind = it.status == "mentally_stunned" or it.fright is not None
    if is_of_the_mind:
        sources = (*sources, "mind")
    if table[id].is_down or immunity.shrugs_off(table, id, cause, sources):
        return ()
    steps: Steps = ()
    if it.status == "lying" and condition.can_trip(table, id):
        status.fall(table, id)
    elif it.status == "stunned" and (trait := asking.cause_of(table, id, "no_stun")):
        _spare(table, id, cause, trait)
    elif it.status and it.status != "lying":
        status.set_status(table, id, gain=(it.status,), lose=("recovering",))
        steps += moments.occur(table, id, "stunned")
    if it.drops:
        disarm(table, id)
    if it.distracts:
        steps += rolls.distraction(table, id, hurt=True)
    return steps + (() if it.fright is None else _frighten(table, id, it.fright, cause))


def _frighten(table: Table, id: int, modifier: int, cause: Words) -> Steps:
    if trait := asking.cause_of(table, id, "unfazeable"):
        _spare(table, id, cause, trait)
        return ()
    rating = find_rating(table.sheet(id), FRIGHT_CHECK)
    assert rating
    return (RollSheetCheck(id, score_of(table, id, rating, modifier), "open", True, False),)


def _spare(table: Table, id: int, cause: Words, trait: Words) -> None:
    table.emit(ShruggedOff(id, cause, trait), id, audience=discreetly(table, id))
