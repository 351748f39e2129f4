"""The GM's changes to the map."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from combat.engine import survey
from combat.engine.commands import maps as c
from combat.engine.commands.talk import PingHex
from combat.engine.decide import status, veils
from combat.engine.entry import GM_ONLY
from combat.engine.events.maps import MapLaid, MapPainted, MapRemoved, PictureChanged, TokenPlaced
from combat.engine.events.talk import Pinged
from combat.engine.map_values import Backdrop, Token
from combat.engine.refusal import Refusal, Stale
from combat.engine.steps import Steps
from combat.engine.table import Table

_COLUMN_YARDS = 0.866  # from one column of hexes to the next


def edit(table: Table, command: c.MapEdit | c.SetPicture) -> Steps:
    table.require_gm()
    match command:
        case c.SetMap():
            _lay(table, command)
        case c.RemoveMap():
            _remove(table)
        case c.PaintMap(brush, where):
            survey.require_map(table)
            where = where and tuple(survey.require_hex(table, hex, "hexes") for hex in where)
            table.emit(MapPainted(brush, where, by_hex=True), audience=GM_ONLY)
        case c.PlaceTokens():
            for each in command.tokens:
                _place(table, each)
        case _:
            table.emit(PictureChanged(_picture(table, command)), audience=GM_ONLY)
    if not table.entries:
        raise Refusal("no_change", "That would change nothing on the map.")
    return ()


def _lay(table: Table, command: c.SetMap) -> None:
    for each in table.game.characters.values():
        if each.token and (
            each.token.hex[0] >= command.columns or each.token.hex[1] >= command.rows
        ):
            raise Refusal("off_map", f"{each.name} would be off the map: move the token first.")
    table.emit(MapLaid(command.columns, command.rows, command.fog, by_hex=True))


def _remove(table: Table) -> None:
    survey.require_map(table)
    for id in table.game.characters:
        if table[id].token and veils.off_the_map(table, id):
            _place(table, c.Placement(id, hex=None))
    for each in list(table.game.effects.values()):
        if each.zone:
            status.end_effect(table, each.id)
    table.emit(MapRemoved())


def _picture(
    table: Table, command: c.SetPicture | c.AlignPicture | c.RemovePicture
) -> Backdrop | None:
    map = survey.require_map(table)
    if isinstance(command, c.SetPicture):
        width = map.columns * _COLUMN_YARDS
        sides = (
            min(max(round(each, 2), 1.0), c.LONGEST_PICTURE)
            for each in (width, width * command.aspect)
        )
        return Backdrop(command.digest, 0.0, 0.0, *sides)
    if map.picture is None:
        raise Stale("no_picture", "The map has no picture.")
    if isinstance(command, c.RemovePicture):
        return None
    return replace(map.picture, **asdict(command))


def _place(table: Table, placement: c.Placement) -> None:
    survey.require_map(table)
    character, token = table.require_known(placement.character, "tokens"), None
    if placement.hidden:
        veils.require_npc(table, character.id, "hidden")
    if placement.hex is UNSET:
        token = survey.require_token(table, character.id, "hex")
    elif placement.hex is not None:
        hex = survey.require_hex(table, placement.hex, "hex")
        token = replace(character.token or Token(hex), hex=hex)
    if token:
        fields = ("facing", "elevation", "length", "girth")
        given = {name: getattr(placement, name) for name in fields}
        token = replace(token, **{name: each for name, each in given.items() if each is not None})
    was_hidden = character.veil == "hidden"
    hidden = was_hidden if placement.hidden is None else placement.hidden
    if (token, hidden) == (character.token, was_hidden):
        return
    if token:
        placed = TokenPlaced(character.id, replace(token, hidden=hidden))
    elif placement.hidden is None:
        placed = TokenPlaced(character.id, None, veils.off_the_map(table, character.id))
    else:
        placed = TokenPlaced(character.id, None, "hidden" if hidden else None)
    table.emit(placed, character.id, audience=GM_ONLY)


def ping(table: Table, command: PingHex) -> None:
    table.emit(Pinged(survey.require_hex(table, command.hex, "hex")))
