"""What all edits to a sheet share. Each records a new sheet, so the past keeps the old one."""

from collections.abc import Sequence

from combat.engine.core.events import SheetRecorded
from combat.engine.core.limits import require_room_on
from combat.engine.core.refusal import Forbidden, Stale, no_change
from combat.engine.core.state import Character
from combat.engine.core.steps import Steps
from combat.engine.features.gear import dropping
from combat.engine.features.sheets import switching
from combat.engine.features.sheets.events import Pools, SheetChanged
from combat.engine.features.traits.book.projection import book_of, under
from combat.engine.secrecy.audiences import privately
from combat.engine.secrecy.guards import require_own
from combat.engine.secrecy.knowledge import name_of
from combat.engine.table import Table
from rules.character.sheet import Sheet
from rules.core.message import Message, msg, semicolons


def editable(table: Table, id: int) -> int:
    require_own(table, id, "character")
    if table.game.encounter and not table.viewer.is_gm:
        raise Forbidden("gm_only", msg("sheets.gm_edits_in_a_fight"), "character")
    return id


def sharing(table: Table, id: int) -> list[Character]:
    """Whom an edit is for."""
    if table.alone or table[id].kind != "mook" or not table.viewer.is_gm:
        return [table[id]]
    alike = (each for each in table.game.characters.values() if each.sheet == table[id].sheet)
    return [each for each in alike if each.kind == "mook"]


def require_idle(table: Table, id: int) -> None:
    for each in sharing(table, id):
        require_free(table, each.id)


def require_free(table: Table, id: int) -> None:
    """What is under way refers to his attacks and his body."""
    waiting = any(id in prompt.cast for prompt in table.game.prompts.values())
    volleying = any(id in volley.sides for volley in table.game.volleys)
    if waiting or volleying or table[id].turn.suppressing_with:
        message = msg("sheets.mid_exchange", name=name_of(table, id))
        raise Stale("prompt_open", message)


def record(
    table: Table,
    id: int,
    sheet: Sheet,
    changes: Sequence[Message],
    toughness: int = 0,
    name: str | None = None,
    arrived: int | None = None,
) -> Steps:
    """`toughness` is a change. `name` is for him alone, and `arrived` is a new file's sheet."""
    old, name = table.sheet(id), None if name == table[id].name else name
    if sheet.traits != old.traits or sheet.spells != old.spells:
        sheet = under(book_of(table.archive), sheet)
    if sheet == old and not (toughness or name or arrived):
        raise no_change(table[id].name)
    require_room_on(sheet, old)
    edited = sharing(table, id) if sheet != old or toughness else [table[id]]
    seq = (
        table[id].sheet
        if sheet == old
        else table.emit(SheetRecorded(sheet), audience=privately(table, id))
    )
    for each in edited:
        tired = 0 if old.fp is None or each.fp is None else old.fp - each.fp
        changed = SheetChanged(
            character=each.id,
            sheet=seq,
            changes=semicolons(changes),
            toughness=max(each.toughness + toughness, 0),
            name=name if each.id == id else None,
            pools=Pools(each.hp + sheet.hp - old.hp, sheet.fp and sheet.fp - tired),
            arrived=arrived,
        )
        # A sheet may hold secrets, so the others learn only that a PC's was edited.
        told = privately(table, each.id)
        table.emit(changed, each.id, audience=told.made_public() if each.kind == "pc" else told)
        dropping.clear_away(table, each.id)
    return tuple(step for each in edited for step in switching.follow_sheet(table, each.id))
