"""Wounds that close by themselves. It follows `traits.periodic` and `injury.evolve`."""

from combat.simulation.kernel import status
from combat.simulation.kernel.records import Fight, Fighter


def come_round(fight: Fight, me: Fighter) -> None:
    now = me.now
    hp = min(me.heals, me.victim.hp - now.hp - now.beyond_regeneration)
    if hp <= 0 or (fight.round - now.hurt_in) % me.heals_every:
        return
    now.hp += hp
    if now.hp >= me.victim.hp:
        now.is_hurt, now.shock, now.cut_in, now.crippled = False, 0, 0, 0
        status.take_stock(me)
    status.weaken(me)
