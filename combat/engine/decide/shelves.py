"""Keeping the bestiary and the prepared encounters."""

from msgspec.structs import replace

from combat.engine import limits
from combat.engine.bestiary import Bestiary, bestiary_of, starters
from combat.engine.commands import bestiary as c
from combat.engine.commands.base import MAX_COMBATANTS
from combat.engine.decide.roster import number_among
from combat.engine.entry import GM_ONLY
from combat.engine.events import bestiary as ev
from combat.engine.refusal import Refusal
from combat.engine.table import Table
from rules.character.sheet import Sheet


def shelve(table: Table, command: c.Shelving | c.ImportBeast) -> None:
    table.require_gm()
    for event in _events(table, bestiary_of(table.archive), command):
        table.emit(event, audience=GM_ONLY)


def _events(
    table: Table, shelf: Bestiary, command: c.Shelving | c.ImportBeast
) -> list[ev.BestiaryEvent]:
    match command:
        case c.SaveBeast():
            character = table.require_known(command.character, "character")
            sheet = table.sheet(character.id)
            is_renamed = not number_among(sheet.name, character)
            name = (command.name or (character if is_renamed else sheet).name).strip()
            sheet = replace(sheet, name=name, toughness=character.toughness)
            return [_saved(shelf, sheet, command.replace)]
        case c.ImportBeast(sheet):
            limits.require_room_on(sheet, field="file")
            return [_saved(shelf, sheet, command.replace)]
        case c.DropBeast(name):
            _require_unused(shelf, name)
            return [ev.BeastDropped(name)]
        case c.PrepareEncounter(name, foes, notes, was):
            for each in foes:
                shelf.require(each.beast, "foes")
            if sum(each.count for each in foes) > MAX_COMBATANTS:
                raise Refusal("too_many", f"An encounter holds {MAX_COMBATANTS} at most.", "foes")
            prepared = ev.EncounterPrepared(name.strip(), foes, notes.strip())
            if was and was != prepared.name:
                return [_renamed(shelf, was, prepared.name), prepared]
            _require_room(shelf.encounters.keys() | {prepared.name})
            return [prepared]
        case c.DropEncounter(name):
            shelf.encounter(name, "name")
            return [ev.EncounterDropped(name)]


def _renamed(shelf: Bestiary, name: str, to: str) -> ev.EncounterRenamed:
    shelf.encounter(name, "was")
    if to in shelf.encounters:
        raise Refusal("name_taken", f'Another encounter is prepared as "{to}".', "name")
    return ev.EncounterRenamed(name, to)


def _saved(shelf: Bestiary, sheet: Sheet, may_replace: bool) -> ev.BeastSaved:
    if not may_replace and sheet.name in shelf.names and shelf.beast(sheet.name).sheet != sheet:
        raise Refusal("name_taken", f'The bestiary has a different "{sheet.name}".', "name")
    _require_room({*shelf.names, sheet.name})
    return ev.BeastSaved(sheet.name, sheet)


def _require_room(names: set[str]) -> None:
    if len(names) > (most := limits.MAX_ENTRIES):
        message = f"A bestiary holds {most} NPCs and {most} encounters at most."
        raise Refusal("too_many", message)


def _require_unused(shelf: Bestiary, name: str) -> None:
    if shelf.beast(name).starter:
        raise Refusal("starter", f"{name} comes with Fleshwound, and cannot be dropped.", "name")
    for title, prepared in shelf.encounters.items():
        if name not in starters() and any(each.beast == name for each in prepared.foes):
            raise Refusal("in_use", f'{name} is in the prepared encounter "{title}".', "name")
