"""A pick that sticks in its wound. It follows `weapons.picks`."""

from combat.simulation.kernel import dice, in_hands, status, wounds
from combat.simulation.kernel.records import Fight, Fighter, WeaponMode
from rules.core.checks import Outcome, judge, succeeded
from rules.core.ratio import half_up
from rules.damage.criticals import NORMAL
from rules.gear.weapons import torn_by_a_pick


def pull_free(fight: Fight, me: Fighter, mode: WeaponMode) -> None:
    pick = me.weapons[mode.weapon]
    pull = half_up(me.scores.st) if status.is_very_tired(me) else me.scores.st
    outcome = judge(pull, dice.roll(fight, 3))
    if outcome == Outcome.CRITICAL_FAILURE:
        pick.jammed = True
        in_hands.take_stock(me)
    elif succeeded(outcome):
        torn, victim = torn_by_a_pick(pick.injury) * pick.lodged, fight.fighters[pick.victim]
        in_hands.take_up(me, mode)
        if torn and not victim.now.gave_up:
            wounds.injure(fight, victim, me.tearing, pick.place, torn, 0, NORMAL, 1)
