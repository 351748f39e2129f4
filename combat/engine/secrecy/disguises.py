"""A "Vampire's bite" names its owner, so what a hidden NPC uses goes by plain words.

His own events have their `disguises`. But what he leaves on a victim or on the scene turns up in
the players' own sums, so it is renamed for everyone.
"""

from msgspec.structs import replace

from combat.engine.values.blows import Blast, Blow
from combat.engine.values.fighting import AN_ATTACK
from rules.core.message import Words, msg
from rules.damage.effects import Effect, Rider
from rules.gear.grenades import GRENADES

AN_EFFECT = msg("hidden.effect")

# Anyone might throw these, and all can see what they are.
_COMMON = {each.name for each in GRENADES.values()} | {
    each.area.lingers.name for each in GRENADES.values() if each.area and each.area.lingers
}


def plain_blow(blow: Blow) -> Blow:
    return replace(
        blow,
        cause=_plain(blow.cause, AN_ATTACK),
        riders=tuple(map(_plain_rider, blow.riders)),
        blast=blow.blast and plain_blast(blow.blast),
    )


def plain_blast(blast: Blast) -> Blast:
    area = blast.area
    return replace(
        blast,
        cause=_plain(blast.cause, AN_ATTACK),
        riders=tuple(map(_plain_rider, blast.riders)),
        area=area and replace(area, lingers=area.lingers and plain_effect(area.lingers)),
    )


def plain_effect(effect: Effect) -> Effect:
    return replace(effect, name=_plain(effect.name, AN_EFFECT))


def _plain_rider(rider: Rider) -> Rider:
    effect = rider.effect and plain_effect(rider.effect)
    return replace(rider, name=_plain(rider.name, AN_EFFECT), effect=effect)


def _plain(name: Words, alias: Words) -> Words:
    return name if name in _COMMON else alias
