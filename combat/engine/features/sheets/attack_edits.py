"""Edits to a sheet's attacks."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from combat.engine.core.commands import given
from combat.engine.core.limits import require_room_on
from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.sheets.commands import AddAttack, EditAttack, RemoveAttack
from combat.engine.features.sheets.editing import editable, record, require_idle
from combat.engine.features.weapons.attack_list import require_attack
from combat.engine.table import Table
from rules.character.merging import next_attack_id
from rules.character.sheet import Attack, Sheet
from rules.character.sheet_changes import differences, new_clashes
from rules.character.stats import attack_of, vet_attack, vet_manner
from rules.character.trait_figures import enhanced
from rules.core.message import msg
from rules.core.scores import parry_score
from rules.damage.effects import EffectError
from rules.damage.notation import NotationError
from rules.gear.outfit import all_attacks, items_of, outfitted, stocked
from rules.gear.weapon_kinds import as_named


def edit_attack(table: Table, command: EditAttack) -> Steps:
    id = editable(table, command.character)
    sheet, old = table.sheet(id), _listed(table, id, command.attack)
    typed = given(command, "attack")
    if "stats" in typed:
        typed["stats"] = {name: text for name, text in (old.stats | typed["stats"]).items() if text}
    gain = parry_score(command.level or old.level) - parry_score(old.level)
    for name in ("parry", "block"):
        typed.setdefault(name, (score := getattr(old, name)) and max(score + gain, 0))
    blanks = ("half_damage_yards", "max_yards", "fuse", "parry", "block", "quantity", "uses")
    typed |= {name: None for name in blanks if typed.get(name) == 0}
    typed |= {name: None for name in ("area", "resist", "manner") if getattr(command, name) is None}
    changes = {name: value for name, value in typed.items() if value != getattr(old, name)}
    new = replace(old, **changes, typed_area=old.typed_area or "area" in changes)
    if "delivery" in changes and "hands" not in changes:
        new = as_named(new)
    if changes.keys() & {"parry", "block", "delivery"}:
        require_idle(table, id)
    with _vetting(
        "damage" if "damage" in changes else "equivalent_dice",
        next((name for name in ("riders", "resist") if name in changes), None),
    ):
        vet_attack(replace(new, damage=changes.get("damage", "0 cr")), table.muscle(id))
    if changes.keys() & {"manner", "area", "delivery"}:
        with _vetting("damage", "manner" if "manner" in changes else None):
            vet_manner(new, table.muscle(id))
    attacks = tuple(new if each.id == old.id else each for each in sheet.attacks)
    return _rearm(table, id, attacks)


def add_attack(table: Table, command: AddAttack) -> Steps:
    id = editable(table, command.character)
    sheet = table.sheet(id)
    with _vetting("weapon", "weapon"):
        number = next_attack_id(all_attacks(sheet))
        attack = attack_of(number, command.weapon, table.muscle(id), sheet.defense_bonus)
    new = replace(sheet, attacks=(*sheet.attacks, enhanced(replace(attack, reach_sm=0), sheet)))
    require_room_on(new, sheet, "weapon")
    if idle := [each for each in sheet.items if each.name == attack.source and not each.is_in_use]:
        taken = replace(idle[0], state="equipped", quantity=idle[0].quantity or 1)
        new = outfitted(new, (taken if each in idle else each for each in items_of(new)))
    return _record(table, id, new)


def remove_attack(table: Table, command: RemoveAttack) -> Steps:
    id = editable(table, command.character)
    gone = _listed(table, id, command.attack)
    require_idle(table, id)
    return _rearm(table, id, tuple(each for each in table.sheet(id).attacks if each != gone))


def _listed(table: Table, id: int, attack_id: str) -> Attack:
    attack = require_attack(table, id, attack_id)
    if attack not in table.sheet(id).attacks:
        raise Refusal(
            "unknown_attack", msg("sheets.attack_not_listed", attack=attack.label), "attack"
        )
    return attack


@contextmanager
def _vetting(dice_field: str, effect_field: str | None) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise Refusal("bad_notation", error.message, dice_field) from None
    except EffectError as error:
        raise Refusal("bad_effect", error.message, effect_field) from None


def _rearm(table: Table, id: int, attacks: tuple[Attack, ...]) -> Steps:
    return _record(table, id, replace(table.sheet(id), attacks=attacks))


def _record(table: Table, id: int, sheet: Sheet) -> Steps:
    old, new = table.sheet(id), stocked(sheet)
    return record(table, id, new, differences(old, new) + new_clashes(old, new))
