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
from rules.core.message import Words, commas, msg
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
        raise Refusal("unknown_location", msg("sheets.no_armor_yet"), "locations")
    places = [_armored(each, changes) if each in chosen else each for each in sheet.body.locations]
    what = tuple(
        msg("sheets.armor_setting", what=word_for(name), value=_setting(name, value))
        for name, value in changes.items()
    )
    if command.locations:
        told = msg("sheets.armor_at", changes=what, places=tuple(each.name for each in chosen))
    else:
        told = msg("sheets.all_armor", changes=what)
    return record(table, id, _with_locations(sheet, places), [told])


def require_places(table: Table, id: int, locations: Iterable[str], split: Iterable[str]) -> None:
    for kind in split:
        if kind not in ABBREVIATIONS:
            raise Refusal(
                "bad_notation", msg("sheets.unknown_damage_type", type=kind[:40]), "dr_against"
            )
    for name in locations:
        if not table.sheet(id).body.find(name):
            raise Refusal(
                "unknown_location",
                msg("sheets.unknown_location", name=table[id].name, location=name),
                "locations",
            )


def _setting(field: str, value: object) -> Words:
    if value is None:
        return msg("sheets.as_the_rules_say")
    if isinstance(value, dict):
        split = [msg("sheets.dr_against", dr=dr, type=kind) for kind, dr in value.items()]
        return commas(split) if split else shown(field, None)
    return shown(field, value)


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
        raise Refusal("no_change", msg("sheets.no_hide", name=table[id].name))
    places = [
        _armored(
            replace(place, hide_dr=0, tough_skin=False, ep=place.ep + place.hide_dr),
            {"dr": place.dr - place.natural_dr - place.hide_dr},
        )
        for place in sheet.body.locations
    ]
    changes = msg("sheets.hide_converted", dr=levels)
    return record(table, id, _with_locations(sheet, places), [changes], levels)
