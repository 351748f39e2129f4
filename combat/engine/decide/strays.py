"""Hitting the wrong target (B389, B392): after a miss, a Dodge, or a graze that keeps going."""

from typing import Literal

from msgspec.structs import replace

from combat.engine import grazing
from combat.engine.commands.acts import Answer
from combat.engine.decide import checks, landing
from combat.engine.events.blows import AttackRolled, Strayed
from combat.engine.refusal import Refusal
from combat.engine.steps import Blow, ChooseBystander, ChooseDefense, RollStray, Steps
from combat.engine.table import Table
from combat.engine.values import score
from rules.checks import judge
from rules.grazes import Trigger, judge_attack

_VEERS: dict[str, Literal["left", "straight", "right"]] = {
    "60° to the left": "left",
    "straight on": "straight",
    "60° to the right": "right",
}


def fly_on(blow: Blow) -> Steps:
    """Nothing that the attacker meant for his target counts against the next in line."""
    if not blow.bystanders:
        return ()
    stray = replace(
        blow,
        target=blow.bystanders[0],
        bystanders=blow.bystanders[1:],
        hits=1,
        location=None,
        arc="front",
        close=False,
        unaware=False,
        cover=None,
        defense_modifiers=(),
        declared_grazes=0,
        draw_cut=False,
        grazing_rolls=0,
        attack_grazed=False,
        defense_grazed=False,
        defended_with=(),
        rolls_with=False,
    )
    return (RollStray(stray),)


def roll_stray(table: Table, blow: Blow) -> Steps:
    skill = score("Wrong target", blow.stray_skill)
    roll = table.roll(blow.attacker, "attack", score=skill)
    trigger = grazing.trigger_for(table, blow) or Trigger.OFF
    strike = judge_attack(skill.total, roll.total, trigger, False, grazing.width(table, blow))
    strayed = Strayed(blow.attack, blow.target, blow.spent, blow.yards_left)
    table.emit(strayed, blow.attacker, blow.target)
    outcome = checks.outcome_name(judge(skill.total, roll.total, ranged=True))
    rolled = AttackRolled(
        blow.attack, blow.attacker, blow.target, skill, roll, outcome, int(strike.hits), False
    )
    table.emit(rolled, blow.attacker, blow.target)
    if not strike.hits:
        return fly_on(blow)
    if strike.grazes:
        blow = landing.graze(table, replace(blow, attack_grazed=True), "attack")
    return (ChooseDefense(blow),)


def keep_going(table: Table, blow: Blow) -> Steps:
    blow = replace(blow, spent=True, yards_left=blow.yards_left and blow.yards_left // 2)
    veer = "straight on"
    if table.rules.graze.ricochet and blow.delivery != "melee":
        veer = landing.chance(table, blow, "Ricochet", *_VEERS)
    if blow.bystanders and veer == "straight on":
        return fly_on(blow)
    return (ChooseBystander(blow, _VEERS[veer]),) if grazing.bystanders(table, blow) else ()


def take_choice(table: Table, blow: Blow, answer: Answer) -> Steps:
    if answer.choice == "none":
        table.emit(Strayed(blow.attack, None, True, blow.yards_left), blow.attacker, blow.target)
        return ()
    chosen = tuple(id for id in grazing.bystanders(table, blow) if str(id) == answer.choice)
    if not chosen:
        raise Refusal("bad_answer", 'Choose the id of another fighter, or "none".', "choice")
    return fly_on(replace(blow, bystanders=chosen))
