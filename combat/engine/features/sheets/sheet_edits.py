"""Edits to a sheet's attributes, lists, body and portrait."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from combat.engine.core.commands import given
from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.gear.outfits import recount
from combat.engine.features.sheets import trait_edits
from combat.engine.features.sheets.commands import EditSheet, SetPortrait
from combat.engine.features.sheets.editing import editable, record, require_idle
from combat.engine.features.spells.spellbook import vet_use
from combat.engine.features.traits.book.projection import book_of, ruled
from combat.engine.secrecy.guards import require_gm, require_own
from combat.engine.table import Table
from rules.character.resources import Resource
from rules.character.sheet import Sheet, Skill, Spell
from rules.character.sheet_changes import differences, word_for
from rules.character.trait_figures import enhanced_dodge, following_traits, left_to_type
from rules.core.dice import dice_text, swing, thrust
from rules.core.message import msg
from rules.damage.body import Body
from rules.damage.body_plans import Plan, bare, plan_named
from rules.damage.notation import NotationError, read_roll
from rules.gear.outfit import encumbered

# What each is bought up from (B15-17).
_FOLLOWS = {"hp": "st", "fp": "ht", "will": "iq", "per": "iq"}
_ROWS = {"skills": Skill, "spells": Spell, "resources": Resource}


def edit_sheet(table: Table, command: EditSheet) -> Steps:
    id = editable(table, command.character)
    old, changes = table.sheet(id), given(command, "name", "toughness", "body")
    changes |= {name: None for name in ("fp", "tolerance") if getattr(command, name) is None}
    if command.fp is None and table[id].fp != old.fp:
        require_gm(table, "fp")  # or taking FP away and back would be a free rest
    _vet_lists(table, old, command)
    for name, row in _ROWS.items():
        if name in changes:
            changes[name] = tuple(row(**_stored(each)) for each in changes[name])
    if command.skills:
        changes["skills"] = _with_techniques(old, changes["skills"])
    if command.traits is not None:
        typed = trait_edits.edited(old.traits, command.traits)
        changes["traits"] = ruled(book_of(table.archive), typed)  # so that its figures follow
    if command.body and command.body != plan_named(old.body.name):
        require_idle(table, id)
        changes["body"] = _reshaped(old.body, command.body)
    new = trait_edits.with_tolerance(old, replace(old, **changes), command)
    new = following_traits(old, _following(old, new, changes))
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
    return record(table, id, new, told + left_to_type(old, new), gained, name)


def _stored(row: Struct) -> dict[str, Any]:
    return {name: value for name, value in asdict(row).items() if name != "support"}


def _vet_lists(table: Table, old: Sheet, command: EditSheet) -> None:
    known = {each.name: each for each in old.spells}
    for place, spell in enumerate(command.spells or ()):
        vet_use(table, spell.use, old, known.get(spell.name), f"spells[{place}].use")
    names = [each.name for each in command.resources or ()]
    if len(set(names)) < len(names):
        raise Refusal("same_name", msg("sheets.same_resource_name"), "resources")


def _with_techniques(old: Sheet, skills: tuple[Skill, ...]) -> tuple[Skill, ...]:
    """A row that gives only a name and a level is still the technique that it was."""
    bases = {each.name: each.technique_of for each in old.skills}
    return tuple(
        replace(each, technique_of=each.technique_of or bases.get(each.name, "")) for each in skills
    )


def _vet_muscle(sheet: Sheet) -> None:
    for field in ("thrust", "swing"):
        try:
            read_roll(getattr(sheet, field))
        except NotationError as error:
            raise Refusal("bad_notation", error.message, field) from None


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
    shift("dodge", faster + guard + enhanced_dodge(new) - enhanced_dodge(old))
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
    return record(
        table, id, replace(table.sheet(id), portrait=command.digest), [word_for("portrait")]
    )
