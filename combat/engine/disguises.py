"""A "Vampire's bite" names its owner, so what a hidden NPC uses goes by plain words.

In his own events the GM has the true words, and the players their aliases. What he leaves on a
victim or on the scene turns up in the players' own sums, so it is renamed for everyone.
"""

from collections.abc import Collection

from msgspec.structs import replace

from combat.engine.blow import Blast, Blow
from combat.engine.events import Event
from combat.engine.steps import RollArea, RollAttack
from combat.engine.values import AN_ATTACK
from rules.damage.effects import Effect, Rider
from rules.gear.grenades import GRENADES

A_SPELL, AN_EFFECT = "a spell", "Unknown effect"

# For each event: a field with someone's own words, the field that says whose, and their alias.
_OWN_WORDS: dict[str, tuple[tuple[str, str, str | None], ...]] = {
    "attack_declared": (("label", "attacker", AN_ATTACK), ("weapon", "attacker", AN_ATTACK)),
    "defense_rolled": (("weapon", "target", None),),
    "undefended": (("why", "target", ""),),
    "spell_cast": (("spell", "character", A_SPELL),),
    "contest_entered": (("label", "character", ""),),
    "force_rolled": (("label", "character", AN_ATTACK),),
    "volley_kept": (("label", "character", AN_ATTACK), ("foe_label", "foe", AN_ATTACK)),
}
# Anyone might throw these, and all can see what they are.
_COMMON = {each.name for each in GRENADES.values()} | {
    each.area.lingers.name for each in GRENADES.values() if each.area and each.area.lingers
}


def aliases_in(event: Event, veiled: Collection[int]) -> dict[str, str | None]:
    own = _OWN_WORDS.get(event.type, ())
    return {field: alias for field, whose, alias in own if getattr(event, whose) in veiled}


def plain_roll(roll: RollAttack | RollArea) -> RollAttack | RollArea:
    if isinstance(roll, RollArea):
        return replace(roll, blast=_plain_blast(roll.blast))
    return replace(roll, blow=plain_blow(roll.blow))


def plain_blow(blow: Blow) -> Blow:
    return replace(
        blow,
        cause=_plain(blow.cause, AN_ATTACK),
        riders=tuple(map(_plain_rider, blow.riders)),
        blast=blow.blast and _plain_blast(blow.blast),
    )


def _plain_blast(blast: Blast) -> Blast:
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


def _plain(name: str, alias: str) -> str:
    return name if name in _COMMON else alias
