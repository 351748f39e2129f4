"""Diving for cover (B377), the only defense against a blast or an area."""

from typing import Literal

from msgspec.structs import replace

from combat.engine import condition
from combat.engine import steps as s
from combat.engine.commands.acts import Answer
from combat.engine.decide import checks, movement, patches, status
from combat.engine.events.blasts import Dived
from combat.engine.gauge import gauge_of
from combat.engine.plans.ways import can_step, chosen_way, dive_of, dives_open_to, ways_to_dive
from combat.engine.refusal import Refusal
from combat.engine.steps import Steps
from combat.engine.table import Pause, Table
from combat.engine.values import TYPED_MODIFIER, score
from rules.core.checks import judge, succeeded


def choose(table: Table, step: s.ChooseDive) -> Steps:
    blast, id = step.blast, step.character
    gauge = gauge_of(table, blast)
    awareness = gauge.ruling(id).awareness or ("aware" if id == blast.attacker else blast.awareness)
    if dive_of(table, id).objection:
        return _stay(table, step, "unable")
    if awareness == "unaware":
        return _stay(table, step, "unaware")
    if awareness == "roll" and not step.noticed:
        per = condition.impaired(table, id, "iq", score("Perception", table.sheet(id).per))
        if checks.roll(table, id, "perception", per, ask="for_real_dice").passed:
            return (replace(step, noticed=True),)
        return _stay(table, step, "unaware")
    if not table.is_automatic(id):
        raise Pause(id, "dive")
    best = next(iter(dives_open_to(gauge, id)), None)
    return (s.RollDive(blast, id, dive_of(table, id).score, best and best[0]),)


def _stay(table: Table, step: s.ChooseDive, why: Literal["declined", "unable", "unaware"]) -> Steps:
    table.emit(Dived(step.blast.attack, step.character, why), step.character)
    return ()


def take_choice(table: Table, step: s.ChooseDive, answer: Answer) -> Steps:
    id = step.character
    if answer.choice == "none":
        return _stay(table, step, "declined")
    if answer.choice not in (None, "dive"):
        raise Refusal("bad_answer", 'Choose "dive" or "none".', "choice")
    to = chosen_way(ways_to_dive(table, step.blast, id), answer)
    total = dive_of(table, id).score.plus(TYPED_MODIFIER, answer.modifier)
    return (s.RollDive(step.blast, id, total, to),)


def roll_dive(table: Table, step: s.RollDive) -> Steps:
    id, token = step.character, table[step.character].token
    roll = table.roll(id, "dive", score=step.score)
    made = succeeded(judge(step.score.total, roll.total))
    steps = step.to != token.hex if token and step.to else can_step(table, id)
    result: Literal["made", "failed"] = "made" if made else "failed"
    table.emit(Dived(step.blast.attack, id, result, made and steps, step.score, roll), id)
    if made:
        movement.shift(table, id, "dive", [step.to] if step.to else [])
        status.set_status(table, id, "lying")
        patches.carry(table, id, int(steps))
    return checks.distraction(table, id, hurt=False)
