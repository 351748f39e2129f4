"""Spending FP and getting them back, which the Fit do at their own rates (B55, B427)."""

from msgspec.structs import replace

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.injury import status
from combat.engine.features.injury.events import FatigueChanged
from combat.engine.features.injury.steps import Tire
from combat.engine.features.traits import asking
from combat.engine.table import Table
from rules.core.message import Words, msg
from rules.health.fatigue import FP_EVERY, Fatigue, after_rest, halved, seconds_per_fp


def tire(table: Table, step: Tire) -> Steps:
    return exert(table, step.character, step.cause, step.fp)


def exert(table: Table, id: int, cause: Words, fp: int, discreet: bool = False) -> Steps:
    if fp and table[id].fp is not None and asking.has(table, id, "very_fit"):
        fp, prepaid = halved(fp, table[id].fatigue.prepaid)
        _note(table, id, replace(table[id].fatigue, prepaid=prepaid))
    return rolls.tire(table, id, cause, fp, discreet)


def fuel(table: Table, id: int, cause: Words, fp: int) -> Steps:
    """A spell or a power, with which fitness is no help."""
    before = table[id]
    steps = rolls.tire(table, id, cause, fp)
    if (spent := (before.fp or 0) - (table[id].fp or 0)) and _is_fit(table, id):
        _note(table, id, replace(before.fatigue, powers=before.fatigue.powers + spent))
    return steps


def refresh(table: Table, id: int, cause: Words, fp: int) -> None:
    status.change_vitals(table, id, cause, fp=min(fp, _lost(table, id)))


def rest(table: Table, id: int, seconds: int, recover_energy: int = 0) -> None:
    lost, usual = _lost(table, id), seconds_per_fp(recover_energy)
    fp, fatigue = after_rest(table[id].fatigue, lost, seconds, _is_fit(table, id), usual)
    is_told = usual < FP_EVERY and table.is_players(id)
    refresh(table, id, msg("injury.cause.quick_rest" if is_told else "injury.cause.rest"), fp)
    _note(table, id, fatigue)


def _lost(table: Table, id: int) -> int:
    return max((table.sheet(id).fp or 0) - (table[id].fp or 0), 0)


def _is_fit(table: Table, id: int) -> bool:
    return asking.has(table, id, "fit")


def _note(table: Table, id: int, fatigue: Fatigue) -> None:
    if fatigue != table[id].fatigue:
        table.emit(FatigueChanged(id, fatigue), id, audience=GM_ONLY)
