"""A fighter who is on fire. It follows `hazards.fire` and `effects.decide`."""

from combat.simulation.kernel import dice, status, wounds
from combat.simulation.kernel.records import Fight, Fighter, Pose
from rules.health.fire import Blaze


def burn(fight: Fight, me: Fighter) -> None:
    """For one second."""
    harm = me.fires[me.now.blaze].harm
    wounds.suffer_by_chance(fight, me, wounds.dice_of(harm), harm, me.center, False)


def burn_the_fallen(fight: Fight, me: Fighter) -> None:
    """Those who have been passed over since the last turn, up to him whose turn it is."""
    is_reached = False
    while not is_reached:
        each = fight.fighters[fight.whole_order[fight.next_up]]
        fight.next_up = (fight.next_up + 1) % fight.edges[2]
        is_reached = each.index == me.index
        if each.now.blaze and each.now.out and not (each.now.dead or each.now.gave_up):
            burn(fight, each)


def beat(fight: Fight, me: Fighter) -> None:
    """One Ready."""
    now, readies = me.now, me.fires[me.now.blaze].readies
    now.beaten = (now.beaten + 1) % readies
    if readies > 1:
        now.pose = Pose.LYING
    if not now.beaten and dice.passes(fight, me.scores.put_out + now.dx - status.shock(me)):
        status.set_blaze(me, Blaze.NONE.value)
