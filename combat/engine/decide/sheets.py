"""Edits to a sheet's armor and attacks. Each records a new sheet, so the past keeps the old one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import replace

from combat.engine.commands.sheets import (
    AddAttack,
    ConvertHide,
    EditArmor,
    EditAttack,
    RemoveAttack,
)
from combat.engine.entry import Audience
from combat.engine.events.campaign import Pools, SheetChanged, SheetRecorded
from combat.engine.refusal import Forbidden, Refusal, Stale
from combat.engine.state import Character
from combat.engine.steps import Steps
from combat.engine.table import Table
from rules.body import Location
from rules.damage import ABBREVIATIONS
from rules.effects import EffectError
from rules.notation import NotationError
from rules.scores import parry_score
from rules.sheet import Attack, Sheet
from rules.sheet_changes import differences, next_attack_id, shown, word_for
from rules.stats import attack_of, vet_attack

MAX_ATTACKS = 200


def given(command: Struct, *skipped: str) -> dict[str, Any]:
    fields = (name for name in command.__struct_fields__ if name not in ("character", *skipped))
    values = {name: getattr(command, name) for name in fields}
    return {
        name: value for name, value in values.items() if value is not None and value is not UNSET
    }


def editable(table: Table, id: int) -> int:
    table.require_own(id, "character")
    if table.game.encounter and not table.viewer.is_gm:
        raise Forbidden("gm_only", "During a fight, only the GM can edit a sheet.", "character")
    return id


def edit_armor(table: Table, command: EditArmor) -> Steps:
    id = editable(table, command.character)
    sheet, changes = table.sheet(id), given(command, "locations")
    if command.graze_dr_multiplier is None:
        changes["graze_dr_multiplier"] = None
    for kind in command.dr_against or ():
        if kind not in ABBREVIATIONS:
            raise Refusal("bad_notation", f'"{kind[:40]}" is no damage type.', "dr_against")
    for name in command.locations:
        if not sheet.body.find(name):
            raise Refusal("unknown_location", f'{table[id].name} has no "{name}".', "locations")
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


def edit_attack(table: Table, command: EditAttack) -> Steps:
    id = editable(table, command.character)
    sheet, old = table.sheet(id), _listed(table, id, command.attack)
    typed = given(command, "attack")
    if "stats" in typed:
        typed["stats"] = {name: text for name, text in (old.stats | typed["stats"]).items() if text}
    gain = parry_score(command.level or old.level) - parry_score(old.level)
    for name in ("parry", "block"):
        typed.setdefault(name, (score := getattr(old, name)) and max(score + gain, 0))
    blanks = ("half_damage_yards", "max_yards", "fuse", "parry", "block", "quantity")
    typed |= {name: None for name in blanks if typed.get(name) == 0}
    typed |= {"area": None} if command.area is None else {}
    changes = {name: value for name, value in typed.items() if value != getattr(old, name)}
    new = replace(old, **changes)
    if changes.keys() & {"parry", "block", "delivery"}:
        require_idle(table, id)
    with _vetting(
        "damage" if "damage" in changes else "equivalent_dice",
        "riders" if "riders" in changes else None,
    ):
        vet_attack(replace(new, damage=changes.get("damage", "0 cr")), table.muscle(id))
    attacks = tuple(new if each.id == old.id else each for each in sheet.attacks)
    return _rearm(table, id, attacks)


def add_attack(table: Table, command: AddAttack) -> Steps:
    id = editable(table, command.character)
    sheet = table.sheet(id)
    if len(sheet.attacks) >= MAX_ATTACKS:
        raise Refusal("too_many", f"A sheet holds {MAX_ATTACKS} attacks at most.", "weapon")
    with _vetting("weapon", "weapon"):
        attack = attack_of(
            next_attack_id(sheet.attacks), command.weapon, table.muscle(id), sheet.defense_bonus
        )
    return _rearm(table, id, (*sheet.attacks, attack))


def remove_attack(table: Table, command: RemoveAttack) -> Steps:
    id = editable(table, command.character)
    gone = _listed(table, id, command.attack)
    require_idle(table, id)
    return _rearm(table, id, tuple(each for each in table.sheet(id).attacks if each != gone))


def _listed(table: Table, id: int, attack_id: str) -> Attack:
    attack = table.require_attack(id, attack_id)
    if attack not in table.sheet(id).attacks:
        raise Refusal("unknown_attack", f"{attack.label} is not on the sheet.", "attack")
    return attack


@contextmanager
def _vetting(dice_field: str, effect_field: str | None) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise Refusal("bad_notation", str(error), dice_field) from None
    except EffectError as error:
        raise Refusal("bad_effect", str(error), effect_field) from None


def _rearm(table: Table, id: int, attacks: tuple[Attack, ...]) -> Steps:
    sheet = replace(table.sheet(id), attacks=attacks)
    return record(table, id, sheet, "; ".join(differences(table.sheet(id), sheet)))


def _sharing(table: Table, id: int) -> list[Character]:
    if table[id].kind != "mook" or not table.viewer.is_gm:
        return [table[id]]
    alike = (each for each in table.game.characters.values() if each.sheet == table[id].sheet)
    return [each for each in alike if each.kind == "mook"]


def require_idle(table: Table, id: int) -> None:
    """What is under way refers to his attacks and his body."""
    for each in _sharing(table, id):
        waiting = any(each.id in prompt.cast for prompt in table.game.prompts.values())
        volleying = any(each.id in volley.sides for volley in table.game.volleys)
        if waiting or volleying or each.turn.suppressing_with:
            raise Stale(
                "prompt_open", f"{each.name} is in the middle of an exchange. Finish that first."
            )


def record(
    table: Table,
    id: int,
    sheet: Sheet,
    changes: str,
    toughness: int = 0,
    name: str | None = None,
    arrived: int | None = None,
) -> Steps:
    """`toughness` is a change. `name` is for him alone, and `arrived` is a new file's sheet."""
    old, name = table.sheet(id), None if name == table[id].name else name
    if sheet == old and not (toughness or name):
        raise Refusal("no_change", f"That would change nothing about {table[id].name}.")
    edited = _sharing(table, id) if sheet != old or toughness else [table[id]]
    seq = (
        table[id].sheet
        if sheet == old
        else table.emit(SheetRecorded(sheet), audience=table.privately(id))
    )
    for each in edited:
        tired = 0 if old.fp is None or each.fp is None else old.fp - each.fp
        changed = SheetChanged(
            character=each.id,
            sheet=seq,
            changes=changes,
            toughness=max(each.toughness + toughness, 0),
            name=name if each.id == id else None,
            pools=Pools(each.hp + sheet.hp - old.hp, sheet.fp and sheet.fp - tired),
            arrived=arrived,
        )
        # A sheet may hold secrets, so the others learn only that a PC's was edited.
        told = table.privately(each.id)
        table.emit(
            changed, each.id, audience=Audience("all", told.numbers) if each.kind == "pc" else told
        )
    return ()
