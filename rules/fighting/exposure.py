"""Feeds a sheet and a damage line to the damage pipeline, which knows only numbers."""

from rules.character.sheet import Sheet, ToleranceName
from rules.core.ratio import Ratio, half_up, ratio_of
from rules.damage import toughness
from rules.damage.body import Location, Part
from rules.damage.multipliers import Tolerance
from rules.damage.targets import flesh_at
from rules.damage.types import ABBREVIATIONS, Damage, DamageType
from rules.damage.wounding import AS_THE_RULES_SAY, NO_BLAST, Armor, Hit, Victim, slashed_part
from rules.house_rules.ruleset import wound_rules
from rules.house_rules.settings import Ruleset


def tolerance_of(name: ToleranceName | None) -> Tolerance:
    return Tolerance[name.upper()] if name else Tolerance.LIVING


def can_bleed(rules: Ruleset, sheet: Sheet, victim: Victim) -> bool:
    has_blood = victim.tolerance != Tolerance.DIFFUSE and not sheet.level_of("No Blood")
    return rules.injury.bleeding and has_blood


def victim_of(sheet: Sheet, bought_toughness: int) -> Victim:
    pain = 1
    if sheet.level_of("High Pain Threshold"):
        pain = 0
    elif sheet.level_of("Low Pain Threshold"):
        pain = 2
    return Victim(
        st=sheet.st,
        hp=sheet.hp,
        toughness=bought_toughness,
        tolerance=tolerance_of(sheet.tolerance),
        no_brain=bool(sheet.level_of("No Brain") or sheet.level_of("No Head")),
        no_vitals=bool(sheet.level_of("No Vitals")),
        male=sheet.male,
        pain=pain,
    )


def hit_of(damage: Damage, basic: int, place: Location) -> Hit:
    assert damage.type is not None
    marks = damage.modifiers
    return Hit(
        basic=basic,
        type=damage.type,
        part=place.part,
        divisor=damage.divisor,
        blast_yards=0 if "ex" in marks else NO_BLAST,
        knockback_factor=0 if "nkb" in marks else 2 if "dkb" in marks else 1,
        blunt_trauma="nbt" not in marks,
        wounding="nw" not in marks,
        flesh=flesh_at(place.kind),
    )


def armor_at(rules: Ruleset, victim: Victim, place: Location, kind: DamageType) -> Armor:
    dr = place.dr_against.get(ABBREVIATIONS[kind], place.dr)
    if place.part == Part.SKULL:
        dr -= place.natural_dr
        if kind != DamageType.TOXIC:  # B399
            settings = wound_rules(rules).toughness
            dr += toughness.skull_dr(settings, victim.st, victim.toughness, place.natural_dr)
    slick = graze_multiplier(rules, place.graze_dr_multiplier, place.pd)
    return Armor(max(dr, 0), place.flexible, place.ep, slick)


def graze_multiplier(rules: Ruleset, own: float | None, pd: int) -> Ratio:
    if own is not None:
        return ratio_of(own)
    return Ratio(2 + pd, 2) if pd and rules.graze.pd in ("multiplier", "both") else AS_THE_RULES_SAY


def graze_width(rules: Ruleset, place: Location) -> int:
    return max(place.graze_width, place.pd - 1 if rules.graze.pd in ("width", "both") else 1)


def large_area_dr(torso: int, least: int) -> int:
    """B400."""
    return half_up(torso + least)


def slashed_location(sheet: Sheet, place: Location) -> Location:
    part = slashed_part(place.part)
    if part == place.part:
        return place
    return sheet.body.find(part.name.lower()) or sheet.body.center
