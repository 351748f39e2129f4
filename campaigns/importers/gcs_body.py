"""A GCS body and its DR."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import get_args

from campaigns.importers.gcs_format import BodyType, HitLocation, Row, enabled
from campaigns.importers.text import UnreadableFile
from rules.body import Body, Location, PartName
from rules.damage import ABBREVIATIONS, TYPE_SPELLINGS, DamageType, is_piercing

_PARTS: dict[str, PartName] = {name: name for name in get_args(PartName)}
_PARTS |= {"eyes": "eye", "brain": "skull", "wing": "arm", "tail": "hand", "fin": "hand"}
_PARTS |= {"chest": "torso", "abdomen": "torso", "pelvis": "torso", "heart": "vitals"}
_PARTS |= {"jaw": "face", "nose": "face", "ear": "face", "cheek": "face"}
_SOFT = re.compile(r"\b(flexible|tough skin)\b", re.IGNORECASE)


def body_of(table: BodyType, rows: list[Row], warnings: list[str]) -> Body:
    dice = re.fullmatch(r"([1-9])d6?", table.roll)
    if not table.locations or not dice:
        raise UnreadableFile("broken_file", "The file has no usable hit location table.")
    flexible = _flexible_locations(rows)
    hide, tough_skin = _hide(rows)
    ids: Counter[str] = Counter()
    locations = []
    notes = []
    for place, rolled in _flattened(table, True):
        name = place.table_name or place.id
        slug = re.sub(r"\W+", "_", name.lower())
        ids[slug] += 1
        if place.id not in _PARTS:
            notes.append(f"{name} is not a standard hit location, and is wounded as the torso is.")
        if place.sub_table:
            notes.append(f"The parts of {name} can be aimed at, but are not rolled at random.")
        dr = max(int(place.calc.dr.get("all", 0)), 0)
        layers = [flexible[key] for key in (place.id, "all") if key in flexible]
        split: dict[str, int] = {}
        for key, extra in place.calc.dr.items():
            if key != "all" and not _types(key):
                notes.append(f'DR against "{key}" is left to the GM: it is no damage type.')
            for kind in _types(key):
                split[kind] = max(split.get(kind, dr) + int(extra), 0)
        locations.append(
            Location(
                id=slug if ids[slug] == 1 else f"{slug}_{ids[slug]}",
                kind=place.id,
                name=name,
                wounded_as=_PARTS.get(place.id, "torso"),
                penalty=int(place.hit_penalty),
                rolls=_totals(place.calc.roll_range) if rolled else (),
                dr=dr,
                dr_against=split,
                natural_dr=int(place.dr_bonus),
                flexible=bool(layers) and all(layers) and not place.dr_bonus,
                hide_dr=min(hide[place.id] + hide["all"], dr),
                tough_skin=tough_skin,
            )
        )
    warnings += dict.fromkeys(notes)
    return Body(table.name, tuple(locations), int(dice[1]))


def _flattened(table: BodyType, rolled: bool) -> Iterator[tuple[HitLocation, bool]]:
    for place in table.locations:
        yield place, rolled
        if place.sub_table:
            yield from _flattened(place.sub_table, False)


def _totals(roll_range: str) -> tuple[int, ...]:
    found = re.fullmatch(r"([0-9]{1,2})(?:-([0-9]{1,2}))?", roll_range)
    return tuple(range(int(found[1]), int(found[2] or found[1]) + 1)) if found else ()


def _types(key: str) -> list[str]:
    """The damage types that a free-text key such as "piercing/cutting" covers."""
    kinds: set[DamageType] = set()
    for word in re.findall(r"[a-z]+[+-]*", key.lower()):
        if word in ("pi", "piercing"):
            kinds |= set(filter(is_piercing, DamageType))
        elif word in ("burn", "burning"):
            kinds |= {DamageType.BURNING, DamageType.TIGHT_BEAM}
        elif word in TYPE_SPELLINGS:
            kinds.add(TYPE_SPELLINGS[word])
        elif word not in ("and", "or"):
            return []
    return [ABBREVIATIONS[kind] for kind in sorted(kinds)]


def _flexible_locations(rows: list[Row]) -> dict[str, bool]:
    """For each armored location, whether every layer is flexible. GCS says so only in words."""
    flexible: dict[str, bool] = {}
    for row in rows:
        for place, _ in _layers(row):
            flexible[place] = flexible.get(place, True) and bool(_SOFT.search(row.wording))
    return flexible


def _hide(rows: list[Row]) -> tuple[Counter[str], bool]:
    """The flexible DR that traits give each location, and whether it is Tough Skin."""
    traits = [row for row in rows if row.name and _SOFT.search(row.wording)]
    hide: Counter[str] = Counter()
    for row in traits:
        for place, dr in _layers(row):
            hide[place] += max(dr, 0)
    return hide, any("tough skin" in row.wording.lower() for row in traits)


def _layers(row: Row) -> Iterator[tuple[str, int]]:
    for source in (row, *enabled(row.modifiers)):
        for feature in source.features:
            if feature.type == "dr_bonus":
                dr = int(feature.amount * (row.level if feature.per_level else 1))
                yield from ((place, dr) for place in feature.locations or [feature.location])
