"""A new file for a character who is in the campaign already."""

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.core.events import SheetRecorded
from combat.engine.core.limits import require_room_on
from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.gear.inventory import items_now
from combat.engine.features.gear.outfits import recount
from combat.engine.features.sheets.commands import Reimport
from combat.engine.features.sheets.editing import editable, record, require_idle
from combat.engine.features.traits.book.projection import Book, book_of, keys_on, under
from combat.engine.secrecy.audiences import privately
from combat.engine.secrecy.guards import require_own
from combat.engine.table import Table
from rules.character.merging import caught_up, merged
from rules.character.sheet import Sheet
from rules.character.sheet_changes import differences
from rules.core.message import Message, msg
from rules.gear.outfit import items_of, outfitted


class Reimported(Struct, frozen=True):
    """`kept` is where the result differs from the file, because of an edit made here."""

    sheet: Sheet
    changes: list[Message]
    kept: list[Message]


def plan_reimport(scene: Scene, id: int, file: Sheet) -> Reimported:
    character = require_own(scene, id, "character")
    # No file has the GM's book, so the three are compared without it.
    sheets = scene.archive.sheet(character.arrived), scene.sheet(id), file
    base, ours, file = (under({}, each) for each in sheets)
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
    return Reimported(under(_known_book(scene, ours), sheet), changes, differences(file, sheet))


def _known_book(scene: Scene, sheet: Sheet) -> Book:
    """A player's preview must not tell him which other names the GM has ruled on."""
    book, his = book_of(scene.archive), keys_on(sheet)
    return book if scene.viewer.is_gm else {key: book[key] for key in his if key in book}


def reimport(table: Table, command: Reimport) -> Steps:
    id = editable(table, command.character)
    require_idle(table, id)
    plan, character = plan_reimport(table, id, command.sheet), table[id]
    if not plan.changes:
        raise Refusal("no_change", msg("sheets.same_file", name=character.name), "file")
    renamed = plan.sheet.name != table.sheet(id).name and character.kind != "mook"
    arrived = table.emit(SheetRecorded(under({}, command.sheet)), audience=privately(table, id))
    gained = plan.sheet.toughness - character.toughness
    name = plan.sheet.name if renamed else None
    recount(table, id, plan.sheet)
    return record(table, id, plan.sheet, plan.changes, gained, name, arrived)
