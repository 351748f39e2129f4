"""Typed totals are checked before anything is rolled, so that none is refused halfway."""

from combat.engine.core.steps import OnBlow, Step
from combat.engine.features.beams.steps import OnMeeting
from combat.engine.features.blasts.steps import OnBlast
from combat.engine.features.contests.steps import RollContest
from combat.engine.features.defenses.steps import RollDefense
from combat.engine.features.injury.steps import RollRebound
from combat.engine.table import Table
from combat.engine.values.blows import Blow, Meeting
from combat.engine.values.rolls import Purpose
from rules.damage.notation import read_roll, readable


def vet_step(table: Table, step: Step) -> None:
    """Checks the typed totals that this step could lead to using."""
    if isinstance(step, OnBlast):
        _vet_damage(table, step.blast.damage, "damage", step.blast.attacker)
    elif isinstance(step, OnBlow) and not isinstance(step, RollRebound):
        vet_dice(table, step.blow)
    elif isinstance(step, RollContest):
        for side in (step.first, step.second):
            if side.blow:
                vet_dice(table, side.blow)
    if isinstance(step, RollDefense | OnMeeting) and step.meeting:
        vet_meeting(table, step.meeting)


def vet_meeting(table: Table, meeting: Meeting) -> None:
    """Damage with no roller may well be meant for the attacker, so it is not held to the reply."""
    if meeting.contest:
        if any(
            (each.purpose, each.roller) == ("damage", meeting.reply.attacker)
            for each in table.dice.entered
        ):
            vet_dice(table, meeting.reply)
    else:
        dice = read_roll(meeting.reply_force).dice.number
        table.dice.vet("power_parry", dice, meeting.reply.attacker)


def vet_dice(table: Table, blow: Blow) -> None:
    table.dice.vet("location", table.sheet(blow.target).body.dice)
    table.dice.vet("chance", 1)
    _vet_damage(table, blow.damage, blow.purpose if blow.fragment else "damage", blow.attacker)


def _vet_damage(table: Table, text: str, purpose: Purpose, roller: int | None) -> None:
    table.dice.vet("scatter", 1)
    if damage := readable(text):
        table.dice.vet(purpose, damage.dice.number, roller)
        if damage.fragments:
            table.dice.vet("fragment_damage", damage.fragments.dice.number)
