"""Wounds that bleed in a long fight. It follows `healing.recovery`."""

from combat.simulation.kernel import dice, status
from combat.simulation.kernel.records import Fight, Fighter
from rules.core.checks import judge
from rules.health import healing


def cut(fight: Fight, me: Fighter) -> None:
    me.now.cut_in, me.now.clotting = me.now.cut_in or fight.round, 0


def come_round(fight: Fight, me: Fighter) -> None:
    now = me.now
    if not now.cut_in or (fight.round - now.cut_in) % healing.BLEEDS_EVERY:
        return
    score = me.scores.bleeding + healing.bleeding_penalty(now.hp, me.victim.hp)
    outcome = judge(score, dice.roll(fight, 3))
    now.clotting = healing.clotting_after(now.clotting, outcome)
    if now.clotting >= healing.CLOTS_AFTER:
        now.cut_in = 0
    status.hurt(fight, me, healing.blood_lost(outcome))
