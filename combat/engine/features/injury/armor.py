"""What a blow meets on its victim, with his traits and effects."""

from collections.abc import Iterator

from combat.engine.core.scene import Scene
from combat.engine.features.injury.arithmetic import Applied
from combat.engine.features.traits import asking
from combat.engine.values.blows import AREA, Blow
from rules.core.message import msg
from rules.core.ratio import ratio_text
from rules.damage.body import Location, Part
from rules.damage.notation import readable
from rules.damage.penetration import at_a_chink
from rules.damage.types import DamageType, sources_of
from rules.damage.wounding import Armor, Victim
from rules.elements.facts import DamageSource, Facts
from rules.elements.fold import scale, shares
from rules.elements.hooks import RATIOS
from rules.fighting import exposure
from rules.fighting.hides import worn_dr
from rules.fighting.metal import lost_to_lightning

_MAGIC: tuple[DamageSource, ...] = ("magic",)


def victim_of(scene: Scene, id: int) -> Victim:
    return exposure.victim_of(scene.sheet(id), scene[id].toughness, asking.asker(scene, id))


def sources_in(blow: Blow) -> tuple[DamageSource, ...]:
    """Those of its attack, of its damage as that is written, and of its damage type."""
    damage = readable(blow.damage)
    stated = (*(damage.sources if damage else ()), *blow.sources, *_MAGIC * bool(blow.spell))
    return sources_of(damage.type if damage else None, stated)


def armor_on(
    scene: Scene,
    id: int,
    victim: Victim,
    place: Location,
    kind: DamageType,
    sources: tuple[DamageSource, ...],
) -> Armor:
    worn, true = (
        exposure.armor_at(scene.rules, victim, place, kind),
        exposure.blow_facts(kind, place.part, sources),
    )
    return exposure.with_traits(worn, asking.asker(scene, id), place, true)


def met_by(scene: Scene, blow: Blow, victim: Victim, place: Location, kind: DamageType) -> Armor:
    if blow.from_inside:
        return Armor()
    sources = sources_in(blow)

    def at(where: Location) -> Armor:
        met = armor_on(scene, blow.target, victim, where, kind, sources)
        if not blow.conducted:
            return met
        return met._replace(dr=max(met.dr - lost_to_lightning(scene.sheet(blow.target), where), 0))

    armor = at(place)
    if blow.ignores_dr:
        return stripped(armor)
    if blow.falling and worn_dr(scene.sheet(blow.target), place):
        armor = armor._replace(flexible=True)
    if blow.under_armor:
        armor = armor._replace(dr=max(armor.dr - worn_dr(scene.sheet(blow.target), place), 0))
    if blow.location != AREA:
        return at_a_chink(armor) if blow.chinks else armor
    places = scene.body(blow.target).locations
    least = min(at(each).dr for each in places if each.part != Part.EYE or each == place)
    return armor._replace(dr=exposure.large_area_dr(armor.dr, least))


def stripped(armor: Armor) -> Armor:
    """Without any DR, but as easily or as hardly hurt."""
    return Armor(wounding=armor.wounding, injury=armor.injury)


def applied(
    scene: Scene, blow: Blow, place: Location, armor: Armor, true: Facts
) -> Iterator[Applied]:
    """Each trait and effect that has changed the `armor`, for the log."""
    if blow.from_inside:
        return
    ask = asking.asker(scene, blow.target)
    if not blow.ignores_dr:
        if blow.conducted and (lost := lost_to_lightning(scene.sheet(blow.target), place)):
            yield Applied(msg("spell_attack.metal_armor"), "", "dr", f"{-lost:+}")
        for row, share in shares(exposure.rows_at(ask, "dr", place, true), place.dr):
            yield Applied(row.label, row.entry, "dr", f"{share:+}")
        for row in ask("hardening", true) if armor.hardened else ():
            yield Applied(row.label, row.entry, "hardening", str(armor.hardening))
    for hook in RATIOS:
        for row in ask(hook, true):
            yield Applied(row.label, row.entry, hook, ratio_text(scale([row])))
    for row in ask("immune", true)[:1]:
        yield Applied(row.label, row.entry, "injury", "0")
