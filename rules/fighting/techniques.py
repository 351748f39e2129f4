"""The techniques on a sheet, and what each is worth with an attack (B229-232)."""

import re
from typing import NamedTuple

from rules.catalog.names import plain
from rules.catalog.techniques import technique_named, techniques
from rules.catalog.weapons import weapons_named
from rules.character.per_sheet import per_sheet
from rules.character.sheet import Attack, Sheet, Skill
from rules.damage.body import Location
from rules.damage.body_plans import kind_of
from rules.elements.facts import facts
from rules.gear.weapon_kinds import weapon_facts

_MOST_OF_A_KIND = 20  # rows of one technique that are read
_STROKE = re.compile(r"\s+(swing|thrust|punch|kick|grapple|throw|shot)$", re.I)
_NO_SKILL = ("", "dx", "kicking")  # as an attack's


class Learned(NamedTuple):
    """A Targeted Attack has a `place`, and may be for one `stroke` only."""

    row: Skill
    skill: str  # empty if its sheet does not say
    skill_level: int | None  # if his sheet lists that skill
    stroke: str = ""
    place: str = ""


class Gain(NamedTuple):
    """What a technique adds to skill plus the usual penalty."""

    name: str = ""
    value: int = 0


def _skill_in(name: str) -> tuple[str, str]:
    """ "guns" and "pistol" for "Guns/TL8 (Pistol)". GCA writes a kick's as "Brawling-2"."""
    skill, _, specialty = re.sub(r"/TL[0-9^]*|[-+][0-9]+$", "", name).partition("(")
    return plain(skill), plain(specialty)


@per_sheet
def _training(sheet: Sheet) -> dict[str, list[Learned]]:
    rows = [
        (row, it) for row in sheet.skills if (it := technique_named(row.name, row.technique_of))
    ]
    levels = {_skill_in(row.name): row.level for row in sheet.skills} if rows else {}
    found: dict[str, list[Learned]] = {}
    for row, named in rows:
        skill, stroke, place = named.details, "", ""
        if named.id == "targeted_attack":
            how, _, place = named.details.rpartition("/")
            skill, stroke, *_ = (*_STROKE.split(how.strip()), "")
        skill = row.technique_of or skill
        one = Learned(row, skill, levels.get(_skill_in(skill)), stroke.lower(), place.strip())
        found.setdefault(named.id, []).append(one)
    return {id: each[:_MOST_OF_A_KIND] for id, each in found.items()}


def learned(sheet: Sheet, id: str) -> list[Learned]:
    return _training(sheet).get(id, [])


def technique_level(sheet: Sheet, id: str) -> Skill | None:
    """His best row for it, with whichever skill."""
    return max((each.row for each in learned(sheet, id)), key=lambda row: row.level, default=None)


def is_for(technique: Learned, attack: Attack) -> bool:
    """Where the attack names no skill, its weapon tells."""
    (skill, specialty), (used, _) = _skill_in(technique.skill), _skill_in(attack.skill)
    if used not in _NO_SKILL:
        is_other = specialty and attack.specialty and specialty != plain(attack.specialty)
        return skill == used and not is_other
    kinds = facts(*weapons_named(technique.skill))
    return bool(kinds & weapon_facts(attack)) or skill == plain(attack.weapon)


def _skill_behind(technique: Learned, attack: Attack) -> int:
    """An attack's own level may have a weapon's bonus in it, or a kick's penalty."""
    is_kick = "kick" in attack.tags
    if technique.skill_level is not None and (attack.skill or is_kick):
        return technique.skill_level
    return attack.level - techniques()["kicking"].default * is_kick


def gain(sheet: Sheet, id: str, attack: Attack) -> Gain | None:
    """None if he has not learned it with this attack's skill.

    One that names no skill goes with any that could have given it its level.
    """
    entry, found = techniques()[id], []
    for each in learned(sheet, id):
        value = each.row.level - _skill_behind(each, attack) - entry.default
        most = entry.most - entry.default
        if is_for(each, attack) if each.skill else 0 <= value <= most:
            found.append(Gain(each.row.name, min(max(value, 0), most)))
    return max(found, key=lambda each: each.value, default=None)


def kicking_gain(sheet: Sheet, attack: Attack) -> Gain:
    """Only what the kick's stated level lacks."""
    if "kick" not in attack.tags or attack.skill == "Kicking":
        return Gain()
    rows = (each.row for each in learned(sheet, "kicking") if kicks_with(each, attack))
    best = max(rows, key=lambda row: row.level, default=None)
    return Gain(best.name, max(best.level - attack.level, 0)) if best else Gain()


def kicks_with(technique: Learned, attack: Attack) -> bool:
    return "kick" in attack.tags and (not technique.skill or is_for(technique, attack))


def targeted_gain(sheet: Sheet, attack: Attack, place: Location, penalty: int) -> Gain:
    """It buys off some of that location's `penalty` (MA68)."""
    found = [Gain()]
    if "grapple" in attack.tags and place.kind == "neck":  # B230
        chokes = (each.row for each in learned(sheet, "choke_hold"))
        found += (Gain(row.name, row.level - attack.level - penalty) for row in chokes)
    for each in learned(sheet, "targeted_attack"):
        if kind_of(each.place) == place.kind and is_for(each, attack) and _is_so(each, attack):
            usual = _skill_behind(each, attack)
            if "kick" in attack.tags:
                usual = attack.level + kicking_gain(sheet, attack).value
            found.append(Gain(each.row.name, min(each.row.level - usual - penalty, -penalty)))
    return max(found, key=lambda each: each.value)


def _is_so(technique: Learned, attack: Attack) -> bool:
    match technique.stroke:
        case "swing" | "thrust":
            return attack.swung == (technique.stroke == "swing")
        case "kick" | "grapple":
            return technique.stroke in attack.tags
        case "punch":
            return attack.unarmed and not attack.tags
    return True


def for_ordinary_blows(sheet: Sheet) -> list[Skill]:
    """Those that change a roll though he chooses no option for it."""
    kicks = [kicking_gain(sheet, each) for each in sheet.attacks]
    rows = [each.row for each in learned(sheet, "kicking") if any(it.value for it in kicks)]
    others = ("ground_fighting", "targeted_attack")
    return rows + [each.row for id in others for each in learned(sheet, id)]
