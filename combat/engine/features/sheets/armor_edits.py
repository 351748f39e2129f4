"""Edits to the armor on a sheet's body."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from combat.engine.core.commands import given
from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.sheets.commands import ConvertHide, EditArmor
from combat.engine.features.sheets.editing import editable, record
from combat.engine.table import Table
from rules.character.sheet import Sheet
from rules.character.sheet_changes import shown, word_for
from rules.damage.body import Location
from rules.damage.types import ABBREVIATIONS


def edit_armor(table: Table, command: EditArmor) -> Steps:
    id = editable(table, command.character)
    sheet, changes = table.sheet(id), given(command, "locations")
    if command.graze_dr_multiplier is None:
        changes["graze_dr_multiplier"] = None
    require_places(table, id, command.locations, command.dr_against or ())
    chosen = [
        place
        for place in sheet.body.locations
        if {place.id, place.kind} & set(command.locations)
        or (not command.locations and place.dr > place.natural_dr)
    ]
    if not chosen:
        raise Refusal("unknown_location", "There is no armor yet: name the locations.", "locations")
    places = [_armored(each, changes) if each in chosen else each for each in sheet.body.locations]
    what = ", ".join(f"{word_for(name)} {_setting(value)}" for name, value in changes.items())
    where = ", ".join(place.name.lower() for place in chosen) if command.locations else "all armor"
    return record(table, id, _with_locations(sheet, places), f"{what} ({where})")


def require_places(table: Table, id: int, locations: Iterable[str], split: Iterable[str]) -> None:
    for kind in split:
        if kind not in ABBREVIATIONS:
            raise Refusal("bad_notation", f'"{kind[:40]}" is no damage type.', "dr_against")
    for name in locations:
        if not table.sheet(id).body.find(name):
            raise Refusal("unknown_location", f'{table[id].name} has no "{name}".', "locations")


def _setting(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{dr} against {kind}" for kind, dr in value.items()) or "none"
    return "as the rules say" if value is None else shown(value)


def _armored(place: Location, changes: dict[str, Any]) -> Location:
    """A new DR keeps the skull's own, and each split's distance from the general figure."""
    dr = changes["dr"] + place.natural_dr if "dr" in changes else place.dr
    split = {kind: max(value + dr - place.dr, 0) for kind, value in place.dr_against.items()}
    if "dr_against" in changes:
        split = {kind: value + place.natural_dr for kind, value in changes["dr_against"].items()}
    return replace(
        place, **changes | {"dr": dr, "dr_against": split, "hide_dr": min(place.hide_dr, dr)}
    )


def _with_locations(sheet: Sheet, places: list[Location]) -> Sheet:
    return replace(sheet, body=replace(sheet.body, locations=tuple(places)))


def convert_hide(table: Table, command: ConvertHide) -> Steps:
    id = editable(table, command.character)
    sheet = table.sheet(id)
    levels = sheet.body.center.hide_dr
    if not levels:
        raise Refusal("no_change", f"{table[id].name} has no Tough Skin or Flexible DR.")
    places = [
        _armored(
            replace(place, hide_dr=0, tough_skin=False, ep=place.ep + place.hide_dr),
            {"dr": place.dr - place.natural_dr - place.hide_dr},
        )
        for place in sheet.body.locations
    ]
    changes = f"{levels} DR of hide is now Toughness and Edge Protection"
    return record(table, id, _with_locations(sheet, places), changes, levels)
