"""Edits to a sheet's attributes, lists and body, and a new file for a character."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from combat.engine.core.commands import given
from combat.engine.core.events import SheetRecorded
from combat.engine.core.limits import require_room_on
from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.gear.inventory import items_now
from combat.engine.features.gear.outfits import recount
from combat.engine.features.sheets.commands import EditSheet, Reimport, SetPortrait
from combat.engine.features.sheets.editing import editable, record, require_idle
from combat.engine.features.spells.spellbook import vet_use
from combat.engine.secrecy.audiences import privately
from combat.engine.secrecy.guards import require_gm, require_own
from combat.engine.table import Table
from rules.character.resources import Resource
from rules.character.sheet import Sheet, Skill, Spell, Trait
from rules.character.sheet_changes import caught_up, differences, merged
from rules.core.dice import dice_text, swing, thrust
from rules.damage.body import Body
from rules.damage.body_plans import Plan, bare, plan_named
from rules.damage.notation import NotationError, read_roll
from rules.gear.outfit import encumbered, items_of, outfitted

# What each is bought up from (B15-17).
_FOLLOWS = {"hp": "st", "fp": "ht", "will": "iq", "per": "iq"}
_ROWS = {"skills": Skill, "traits": Trait, "spells": Spell, "resources": Resource}


def edit_sheet(table: Table, command: EditSheet) -> Steps:
    id = editable(table, command.character)
    old, changes = table.sheet(id), given(command, "name", "toughness", "body")
    changes |= {name: None for name in ("fp", "tolerance") if getattr(command, name) is None}
    if command.fp is None and table[id].fp != old.fp:
        require_gm(table, "fp")  # or taking FP away and back would be a free rest
    _vet_lists(command)
    for name, row in _ROWS.items():
        if name in changes:
            changes[name] = tuple(row(**asdict(each)) for each in changes[name])
    if command.body and command.body != plan_named(old.body.name):
        require_idle(table, id)
        changes["body"] = _reshaped(old.body, command.body)
    new = _following(old, replace(old, **changes), changes)
    _vet_muscle(new)
    name = (command.name or table[id].name).strip()
    if command.name and table[id].kind != "mook":
        new = replace(new, name=name)
    gained = 0 if command.toughness is None else command.toughness - table[id].toughness
    told = differences(
        replace(old, name=table[id].name, toughness=table[id].toughness),
        replace(new, name=name, toughness=table[id].toughness + gained),
    )
    recount(table, id, new)
    return record(table, id, new, "; ".join(told), gained, name)


def _vet_lists(command: EditSheet) -> None:
    for spell in command.spells or ():
        vet_use(spell.use, "spells")
    names = [each.name for each in command.resources or ()]
    if len(set(names)) < len(names):
        raise Refusal("same_name", "Each resource needs a name of its own.", "resources")


def _vet_muscle(sheet: Sheet) -> None:
    for field in ("thrust", "swing"):
        try:
            read_roll(getattr(sheet, field))
        except NotationError as error:
            raise Refusal("bad_notation", str(error), field) from None


def _following(old: Sheet, new: Sheet, typed: dict[str, Any]) -> Sheet:
    """Whatever was not typed moves with what it is based on."""

    def shift(name: str, by: float, least: int = 1) -> None:
        nonlocal new
        if by and name not in typed and getattr(old, name) is not None:
            new = replace(new, **{name: max(getattr(old, name) + by, least)})

    for name, base in _FOLLOWS.items():
        shift(name, getattr(new, base) - getattr(old, base))
    shift("basic_speed", (new.dx + new.ht - old.dx - old.ht) / 4, 0)
    faster = int(new.basic_speed) - int(old.basic_speed)
    guard = new.defense_bonus - old.defense_bonus
    shift("basic_move", faster, 0)
    shift("dodge", faster + guard)
    if "thrust" in typed or "swing" in typed:
        new = replace(new, states_damage=True)
    elif new.st != old.st:
        new = replace(new, thrust=dice_text(thrust(new.st)), swing=dice_text(swing(new.st)))
    if "encumbrance" not in typed:
        new = encumbered(old, new)
    elif new.encumbrance != old.encumbrance:
        new = replace(new, off_scale=0)
    attacks = tuple(
        replace(
            each, parry=each.parry and each.parry + guard, block=each.block and each.block + guard
        )
        for each in new.attacks
    )
    return replace(new, attacks=attacks)


def _reshaped(old: Body, plan: Plan) -> Body:
    """Each part is armored as the old part of its kind was, or else as the torso."""
    body = bare(plan)
    places = []
    for place in body.locations:
        like = old.find(place.id) or old.find(place.kind) or old.center
        own = {
            name: getattr(place, name)
            for name in ("id", "kind", "name", "wounded_as", "penalty", "rolls", "natural_dr")
        }
        places.append(replace(like, **own, dr=max(like.dr - like.natural_dr, 0) + place.natural_dr))
    return replace(body, locations=tuple(places))


def set_portrait(table: Table, command: SetPortrait) -> Steps:
    id = require_own(table, command.character, "character").id
    return record(table, id, replace(table.sheet(id), portrait=command.digest), "portrait")


class Reimported(Struct, frozen=True):
    """`kept` is where the result differs from the file, because of an edit made here."""

    sheet: Sheet
    changes: list[str]
    kept: list[str]


def plan_reimport(scene: Scene, id: int, file: Sheet) -> Reimported:
    character = require_own(scene, id, "character")
    base, ours = scene.archive.sheet(character.arrived), scene.sheet(id)
    ours = replace(ours, toughness=character.toughness)
    if (items := items_now(scene, id)) != items_of(ours):
        ours = outfitted(ours, items)
    if base.source is None:  # made here, so its Toughness and its beams were added here too
        plain = tuple(replace(each, beam=False) for each in base.attacks)
        base = replace(base, toughness=0, attacks=plain)
    require_room_on(file, field="file")
    sheet = merged(base, ours, file)
    require_room_on(sheet, ours, "file")
    changes = differences(ours, sheet) + caught_up(base, ours, file)
    return Reimported(sheet, changes, differences(file, sheet))


def reimport(table: Table, command: Reimport) -> Steps:
    id = editable(table, command.character)
    require_idle(table, id)
    plan, character = plan_reimport(table, id, command.sheet), table[id]
    if not plan.changes:
        raise Refusal("no_change", f"The file changes nothing about {character.name}.", "file")
    renamed = plan.sheet.name != table.sheet(id).name and character.kind != "mook"
    arrived = table.emit(SheetRecorded(command.sheet), audience=privately(table, id))
    gained = plan.sheet.toughness - character.toughness
    name = plan.sheet.name if renamed else None
    recount(table, id, plan.sheet)
    return record(table, id, plan.sheet, "; ".join(plan.changes), gained, name, arrived)
