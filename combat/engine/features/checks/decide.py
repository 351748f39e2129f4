"""Rolls against a number on the sheet: one that is tapped, or one that the GM asks of many."""

import re

from combat.engine.core.audience import GM_ONLY, Audience
from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Step, Steps
from combat.engine.features.checks import costs, rolls
from combat.engine.features.checks.commands import CallChecks, Checking, MakeCheck
from combat.engine.features.checks.events import (
    DISMISSED,
    CheckMade,
    ChecksCalled,
    CheckSkipped,
    FrightRolled,
)
from combat.engine.features.checks.ratings import FRIGHT, score_of
from combat.engine.features.checks.steps import RollSheetCheck
from combat.engine.features.prompts.steps import Together
from combat.engine.features.traits import asking
from combat.engine.rolling import Ask, accept_dice, roll_dice
from combat.engine.secrecy.audiences import audience_for, owners_of, privately
from combat.engine.secrecy.concealment import has_open_numbers
from combat.engine.secrecy.guards import require_all_known, require_own
from combat.engine.table import Table
from combat.engine.values.rolls import Score, Secrecy
from rules.character.ratings import find_rating
from rules.core.checks import judge, margin, succeeded
from rules.core.message import Words, msg

_DEFAULT = re.compile(r"(.+?)(?: ?([-+]) ?([0-9]{1,2}))?")


def _secrecy(table: Table, command: Checking) -> Secrecy:
    if command.blind and command.dice and not table.viewer.is_gm:
        raise Refusal("bad_roll", msg("check.blind_dice"), "blind")
    return "blind" if command.blind else "private" if command.private else "open"


def make(table: Table, command: MakeCheck) -> Steps:
    id, secrecy = require_own(table, command.character, "character").id, _secrecy(table, command)
    rating = find_rating(table.sheet(id), command.name, command.group)
    if rating is None:
        message = msg("check.unknown", name=table[id].name, score=command.name)
        raise Refusal("no_score", message, "name")
    accept_dice(table, command.dice, id)
    costs.vet(table, id, command.costs)
    step = RollSheetCheck(
        id,
        score_of(table, id, rating, command.modifier),
        secrecy,
        reason=command.reason.strip(),
        costs=command.costs,
        voluntary=not table.viewer.is_gm,
    )
    return (step,)


def dismiss(table: Table, step: RollSheetCheck) -> None:
    """It leaves a trace, since his real dice may have fallen already."""
    told = _audience(table, step.character, step.secrecy, called=False)
    table.emit(CheckSkipped(step.character, DISMISSED), step.character, audience=told)


def call(table: Table, command: CallChecks) -> Steps:
    ids = require_all_known(table, command.characters, "characters")
    scores, secrecy = {id: _score(table, id, command) for id in ids}, _secrecy(table, command)
    name = command.name.strip()
    if not any(scores.values()):
        message = msg("check.nobody_has", score=name)
        raise Refusal("no_score", message, "name")
    accept_dice(table, command.dice, None)
    told = {
        "open": audience_for(table, ids).outline,
        "private": owners_of(table, ids),
        "blind": (),
    }[secrecy]
    called = ChecksCalled(name, command.modifier, command.reason.strip(), secrecy)
    table.emit(called, audience=Audience.only(told))
    steps: list[Step] = []
    for id, total in scores.items():
        excuse = _excuse(table, id, total) if total else msg("modifier.untrained")
        if total and not excuse:
            steps.append(RollSheetCheck(id, total, secrecy, True, not command.at_once))
        else:
            skipped = CheckSkipped(id, excuse)
            table.emit(skipped, id, audience=_audience(table, id, secrecy, called=True))
    return (Together(tuple(steps)),)


def _excuse(table: Table, id: int, total: Score) -> Words:
    """Why he does not roll. The body of one who is out cold still resists."""
    conditions = table[id].conditions
    if "dead" in conditions:
        return msg("condition.dead")
    if "unconscious" in conditions and total.label != msg("attribute.ht"):
        return msg("condition.unconscious")
    return (total.label == FRIGHT and asking.cause_of(table, id, "unfazeable")) or ""


def _score(table: Table, id: int, command: CallChecks) -> Score | None:
    sheet, default = table.sheet(id), _DEFAULT.fullmatch(command.default.strip())
    if rating := find_rating(sheet, command.name):
        return score_of(table, id, rating, command.modifier)
    if default is None:
        return None
    if not (rating := find_rating(sheet, default[1])):
        message = msg("check.bad_default", name=table[id].name, score=default[1])
        raise Refusal("no_score", message, "default")
    penalty = int(default[2] + default[3]) if default[2] else 0
    return score_of(table, id, rating, command.modifier).plus(msg("modifier.untrained"), penalty)


def _audience(table: Table, id: int, secrecy: Secrecy, called: bool) -> Audience:
    """One who rolls blind of his own accord knows at least that he has."""
    if secrecy == "open":
        return audience_for(table, [id])
    if secrecy == "private":
        return privately(table, id)
    return GM_ONLY if called else Audience(owners_of(table, [id]), ())


def _public_name(table: Table, id: int, name: Words) -> Words:
    """A self-control roll goes by its trait's."""
    traits = () if has_open_numbers(table, id) else table.sheet(id).traits
    is_a_trait = any(each.self_control and each.name == name for each in traits)
    return msg("check.any_self_control") if is_a_trait else name


def roll(table: Table, step: RollSheetCheck) -> Steps:
    id, skill, blind = step.character, step.score.total, step.secrecy == "blind"
    ask: Ask = "for_real_dice" if not step.called else "always" if step.asked else "never"
    rolled = roll_dice(table, id, "check", ask="never" if blind else ask, score=step.score)
    outcome, by = judge(skill, rolled.total), margin(skill, rolled.total)
    told = _audience(table, id, step.secrecy, step.called)
    result = rolls.outcome_id(outcome)
    made = CheckMade(
        id,
        _public_name(table, id, step.score.label),
        step.secrecy,
        step.score,
        rolled,
        result,
        by,
        step.reason,
    )
    table.emit(made, id, audience=told)
    if step.score.label == FRIGHT and not succeeded(outcome):
        fright = roll_dice(table, id, "fright", ask="never")
        knowing = Audience.only(told.numbers)
        table.emit(FrightRolled(id, fright, fright.total - by), id, audience=knowing)
    return costs.pay(table, id, step.costs)
