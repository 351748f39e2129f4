"""Feeds a sheet and a damage line to the damage pipeline, which knows only numbers."""

from collections.abc import Sequence
from functools import lru_cache

from rules.character.sheet import Sheet, ToleranceName
from rules.core.ratio import Ratio, half_up, ratio_of
from rules.damage import toughness
from rules.damage.body import Location, Part
from rules.damage.multipliers import Tolerance
from rules.damage.targets import flesh_at, whole_of
from rules.damage.types import ABBREVIATIONS, Damage, DamageType
from rules.damage.wounding import (
    AS_THE_RULES_SAY,
    NO_BLAST,
    NO_CAP,
    Armor,
    Hit,
    Victim,
    slashed_part,
)
from rules.elements.facts import DamageSource, Facts, facts, family
from rules.elements.fold import Row, fold, scale
from rules.elements.hooks import Key
from rules.elements.kinds import BonusElement, Element
from rules.elements.makeup import Ask
from rules.house_rules.ruleset import wound_rules
from rules.house_rules.settings import Ruleset

_TOUGHEST_FIRST: tuple[ToleranceName, ...] = ("diffuse", "homogenous", "unliving")


def tolerance_of(name: ToleranceName | None) -> Tolerance:
    return Tolerance[name.upper()] if name else Tolerance.LIVING


def can_bleed(rules: Ruleset, ask: Ask) -> bool:
    return rules.injury.bleeding and not ask("no_blood")


def victim_of(sheet: Sheet, bought_toughness: int, ask: Ask) -> Victim:
    tolerance = next((name for name in _TOUGHEST_FIRST if ask(name)), None)
    return Victim(
        st=sheet.st,
        hp=sheet.hp,
        toughness=bought_toughness,
        tolerance=tolerance_of(tolerance),
        no_brain=bool(ask("no_brain")),
        no_vitals=bool(ask("no_vitals")),
        male=sheet.male,
        pain=fold(ask("shock"), 1),
        cripples=not ask("no_crippling"),
        brittle=bool(ask("brittle")),
        heft=NO_CAP if ask("no_knockback") else fold(ask("knockback")),
    )


@lru_cache(maxsize=4096)
def blow_facts(kind: DamageType, part: Part, sources: tuple[DamageSource, ...]) -> Facts:
    """`sources` are all that it has: see `sources_of`."""
    own = facts(f"damage:{ABBREVIATIONS[kind]}", f"part:{part.name.lower()}")
    return own | family("source", sources)


def rows_at(ask: Ask, key: Key, place: Location, true: Facts) -> Sequence[Row]:
    """Without those whose DR is for other places."""

    def covers(element: Element) -> bool:
        places = element.places if isinstance(element, BonusElement) else ()
        return not places or whole_of(place) in places or place.kind in places

    rows = ask(key, true)
    return rows and [row for row in rows if covers(row.element)]


def with_traits(armor: Armor, ask: Ask, place: Location, true: Facts) -> Armor:
    """What his traits and effects make of the `armor`, against a blow with these facts."""
    return armor._replace(
        dr=max(fold(rows_at(ask, "dr", place, true), armor.dr), 0),
        hardened=max(fold(rows_at(ask, "hardened_dr", place, true)), 0),
        hardening=fold(ask("hardening", true)),
        wounding=scale(ask("wounding", true)),
        injury=Ratio(0, 1) if ask("immune", true) else scale(ask("injury", true)),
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
