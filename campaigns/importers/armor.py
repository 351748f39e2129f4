"""Bodies and DR where a file gives them as names and text: "Left Arm", "12/5*"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from rules.character.sheet_limits import vet_amounts
from rules.core.message import Message, msg
from rules.damage.body import Body, Location
from rules.damage.body_plans import PARTS, bare, distinct, kind_of, location, plan_named
from rules.damage.types import ABBREVIATIONS, TYPE_SPELLINGS, DamageType, is_piercing

SOFT = re.compile(r"\b(flexible|tough skin)\b", re.IGNORECASE)
_TYPES = r"((?:(?:crushing|cutting|impaling|piercing|burning|corrosion|toxic|and|or)[, ]*){1,20})"
_AGAINST = {word: {kind} for word, kind in TYPE_SPELLINGS.items()}
_AGAINST |= {word: set(filter(is_piercing, DamageType)) for word in ("pi", "piercing")}
_AGAINST |= {
    word: {DamageType.BURNING, DamageType.TIGHT_BEAM}
    for word in ("burn", "burning", "fire", "flame", "heat", "fogo")
}
_AGAINST |= {
    "small piercing": {DamageType.SMALL_PIERCING},
    "large piercing": {DamageType.LARGE_PIERCING},
    "huge piercing": {DamageType.HUGE_PIERCING},
    "tight-beam burning": {DamageType.TIGHT_BEAM},
    "corrosive": {DamageType.CORROSION},
}
_FILLERS = {"against", "vs", "vs.", "only", "attack", "attacks", "damage"}
EXCEPTING = re.compile(r"\b(except|but|not|non|other)\b", re.IGNORECASE)
GROUPS = {
    "torso": ("torso", "vitals"),
    "body": ("torso", "vitals", "groin"),
    "head": ("skull", "face"),
    "limbs": ("arm", "leg"),
    "extremities": ("hand", "foot"),
}
_COVERED_BY = {"vitals": "torso", "brain": "skull"}
_PLAN_KINDS = {"eye", "skull", "face", "neck", "torso", "arm", "leg", "hand", "foot"}


class Plate(NamedTuple):
    """One row of a file's DR table."""

    name: str
    dr: str
    notes: str = ""  # they may say what a split DR is for
    armor: str = ""  # the names of what is worn there


def totals(roll_range: str) -> tuple[int, ...]:
    ranges = re.findall(r"([0-9]{1,2})(?:\s?[-–]\s?([0-9]{1,2}))?", roll_range[:40])
    return tuple(n for low, high in ranges for n in range(int(low), int(high or low) + 1))


def read_against(text: str) -> tuple[list[str], list[str]]:
    """The damage types in such text as "cold/fire and cutting", and whatever else it names."""
    kinds: set[DamageType] = set()
    others = []
    parts = re.split(r"[/,;&]|\b(?:and|or)\b", text.lower())
    if EXCEPTING.search(text):
        return [], [text]
    for part in filter(None, map(str.strip, parts)):
        phrase = " ".join(each for each in part.split() if each not in _FILLERS)
        words = [phrase] if phrase in _AGAINST else phrase.split()
        if words and all(each in _AGAINST for each in words):
            kinds.update(*(_AGAINST[each] for each in words))
        else:
            others.append(part)
    return [ABBREVIATIONS[kind] for kind in sorted(kinds)], others


def damage_types(text: str) -> list[str]:
    return read_against(text)[0]


def dr_by_kind(body: Body) -> dict[str, int]:
    """At the first location of each."""
    dr: dict[str, int] = {}
    for place in body.locations:
        dr.setdefault(place.kind, place.dr)
    return dr


def vet_places(places: list[Location]) -> None:
    """Before any armor is tried on them."""
    longest = max((len(text) for each in places for text in (each.name, each.kind)), default=0)
    vet_amounts({"locations": len(places), "name": longest})


def warn_of_strange_parts(body: Body, warnings: list[Message]) -> None:
    warnings += [
        msg("report.strange_location", location=place.name)
        for place in body.locations
        if kind_of(place.kind) not in PARTS
    ]


def body_from(
    name: str, table: list[Location], plates: list[Plate], warnings: list[Message]
) -> Body:
    """`table` is the file's own list of locations, if it has one. It may lack the rolls."""
    body = _bare(name, table, plates, warnings)
    vet_places(list(body.locations))
    places = [
        plated(place, plate, warnings) if plate else place
        for place, plate in plates_on(body, plates)
    ]
    body = replace(body, locations=distinct(places))
    warn_of_strange_parts(body, warnings)
    return body


def plates_on(body: Body, plates: list[Plate]) -> Iterator[tuple[Location, Plate | None]]:
    by_name = {_key(plate.name): plate for plate in reversed(plates)}
    by_kind = {kind_of(plate.name): plate for plate in reversed(plates)}
    for place in body.locations:
        plate = by_name.get(_key(place.name)) or by_kind.get(place.kind)
        yield place, plate or by_kind.get(_COVERED_BY.get(place.kind, ""))


def _key(name: str) -> str:
    return re.sub(r"\W", "", name.lower())


def _bare(name: str, table: list[Location], plates: list[Plate], warnings: list[Message]) -> Body:
    if any(place.rolls for place in table):
        lowest = min(roll for place in table for roll in place.rolls)
        return Body(name or "Body", tuple(table), min(max(lowest, 1), 3))
    own = table or [location(plate.name) for plate in plates]
    kinds = {place.kind for place in own}
    plan = plan_named(name)
    if not (plan or name) and (
        not own or _PLAN_KINDS <= kinds <= {*_PLAN_KINDS, "vitals", "groin"}
    ):
        plan = "humanoid"
    if plan or not own:
        return bare(plan or "humanoid")
    body = Body(name or "Body", tuple(own))
    warnings.append(msg("report.no_location_rolls", location=body.center.name))
    return body


def plated(place: Location, plate: Plate, warnings: list[Message]) -> Location:
    """Its DR from "4", "0 +8", "4/2*" or "37/7[note]*". The first figure is the general one."""
    text = re.sub(r"\[[^\]]*\]|\([^)]*\)", "", plate.dr[:100])
    layers = re.findall(r"(-?[0-9]{1,6})\*?(?:\s?/\s?([0-9]{1,6}))?", text)
    first = max(sum(int(high) for high, _ in layers), 0)
    second = max(sum(int(low or high) for high, low in layers), 0)
    if re.search(r"[^-+*/\s0-9]", text):
        warnings.append(msg("report.dr_read_as", location=place.name, written=plate.dr, dr=first))
    dr, split = _split(first, second, plate, warnings)
    natural = min(place.natural_dr, dr)
    return replace(
        place, dr=dr, dr_against=split, natural_dr=natural, flexible="*" in text and not natural
    )


def _split(
    first: int, second: int, plate: Plate, warnings: list[Message]
) -> tuple[int, dict[str, int]]:
    if first == second:
        return first, {}
    if found := re.search(rf"(?:first|higher) DR against {_TYPES}", plate.notes, re.I):
        others = set(ABBREVIATIONS) - set(damage_types(found[1]))
        return first, dict.fromkeys(sorted(others), second)
    if found := re.search(rf"(?:second|lower) DR against {_TYPES}", plate.notes, re.I):
        return first, dict.fromkeys(damage_types(found[1]), second)
    written = f"{first}/{second}"
    if "all other" in plate.notes:
        warnings.append(msg("report.split_dr_judged", written=written, usual=second, special=first))
        return second, {}
    warnings.append(msg("report.split_dr_crushing", written=written, dr=second))
    return first, {"cr": second}
