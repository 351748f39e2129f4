"""Diving for cover (B377), the only defense against a blast or an area."""

from typing import Literal

from msgspec.structs import replace

from combat.engine.core.prompts import Answer
from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.blasts import patches
from combat.engine.features.blasts.events import Dived
from combat.engine.features.blasts.steps import ChooseDive, RollDive
from combat.engine.features.blasts.victims import BlastReach, blast_reach
from combat.engine.features.checks import rolls
from combat.engine.features.injury import condition, status
from combat.engine.features.maps import movement
from combat.engine.features.maps.dives_and_retreats import (
    can_step,
    chosen_hex,
    dive_of,
    dives_open_to,
    hexes_to_dive_to,
)
from combat.engine.features.mounts import upsets
from combat.engine.features.prompts.answers import take_roll
from combat.engine.rolling import Pause, roll_dice
from combat.engine.secrecy.concealment import is_automatic
from combat.engine.table import Table
from combat.engine.values.maps import Awareness
from combat.engine.values.rolls import TYPED_MODIFIER, score
from rules.core.checks import judge, succeeded
from rules.core.message import msg


def choose(table: Table, step: ChooseDive) -> Steps:
    id, reach = step.character, blast_reach(table, step.blast)
    awareness = _awareness(reach, step)
    if dive_of(table, id).objection:
        return _stay(table, step, "unable")
    if awareness == "unaware":
        return _stay(table, step, "unaware")
    if awareness == "roll":
        per = score(msg("blast.perception"), table.sheet(id).per)
        per = condition.impaired(table, id, "iq", per)
        per = rolls.with_traits(table, id, "perception", "per", per)
        if rolls.roll(table, id, "perception", per, ask="for_real_dice").passed:
            return (replace(step, noticed=True),)
        return _stay(table, step, "unaware")
    if not is_automatic(table, id):
        raise Pause(id, "dive")
    best = next(iter(dives_open_to(reach, id)), None)
    return (RollDive(step.blast, id, dive_of(table, id).score, best and best[0]),)


def _awareness(reach: BlastReach, step: ChooseDive) -> Awareness:
    blast, id = step.blast, step.character
    ruled = reach.ruling(id).awareness or ("aware" if id == blast.attacker else blast.awareness)
    return "aware" if step.noticed else ruled


def _stay(table: Table, step: ChooseDive, why: Literal["declined", "unable", "unaware"]) -> Steps:
    table.emit(Dived(step.blast.attack, step.character, why), step.character)
    return ()


def take_choice(table: Table, step: ChooseDive, answer: Answer) -> Steps:
    id = step.character
    if _awareness(blast_reach(table, step.blast), step) == "roll":
        return take_roll(table, step, answer)
    if answer.choice == "none":
        return _stay(table, step, "declined")
    if answer.choice not in (None, "dive"):
        raise Refusal("bad_answer", msg("blast.choose_dive"), "choice")
    to = chosen_hex(hexes_to_dive_to(table, step.blast, id), answer)
    total = dive_of(table, id).score.plus(TYPED_MODIFIER, answer.modifier)
    return (RollDive(step.blast, id, total, to),)


def roll_dive(table: Table, step: RollDive) -> Steps:
    id, token = step.character, table[step.character].token
    roll = roll_dice(table, id, "dive", score=step.score)
    made = succeeded(judge(step.score.total, roll.total))
    steps = step.to != token.hex if token and step.to else can_step(table, id)
    result: Literal["made", "failed"] = "made" if made else "failed"
    table.emit(Dived(step.blast.attack, id, result, made and steps, step.score, roll), id)
    if made:
        fall = upsets.dive_off(table, id)
        movement.shift(table, id, "dive", [step.to] if step.to else [])
        status.set_status(table, id, "lying")
        patches.carry(table, id, int(steps))
        return fall + rolls.distraction(table, id, hurt=False)
    return rolls.distraction(table, id, hurt=False)
