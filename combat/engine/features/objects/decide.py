"""The GM's commands about objects."""

from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.campaign import roster
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.encounters import hiding
from combat.engine.features.maps import decide as maps
from combat.engine.features.maps import positions
from combat.engine.features.maps.commands import Placement, PlaceTokens
from combat.engine.features.objects.commands import AddObject, StrainObject
from combat.engine.features.objects.steps import RollIntegrity
from combat.engine.rolling import accept_dice
from combat.engine.secrecy.guards import require_known
from combat.engine.table import Table
from rules.character.object_sheets import object_sheet
from rules.core.message import msg
from rules.damage.objects import MATERIAL_DR, object_hp, wooden_slab


def add(table: Table, command: AddObject) -> Steps:
    if command.hex:
        positions.require_hex(table, command.hex, "hex")
    dr, hp = _figures(command)
    dr = dr if command.dr is None else command.dr
    name, solid = command.name.strip(), not command.machine
    is_thin = bool(command.inches)
    sheet = object_sheet(name, command.hp or hp, dr, solid, command.sm, command.ht, is_thin)
    roster.add(table, ImportCharacter(sheet, "npc", 1))
    id = table.state.seq
    if command.hidden:
        hiding.change(table, [id], "hidden")
    if command.hex:
        maps.place_tokens(table, PlaceTokens((Placement(id, command.hex),)))
    return ()


def _figures(command: AddObject) -> tuple[int, int]:
    """Its DR and HP."""
    if command.inches:
        if command.pounds or command.machine or command.material != "wood":
            raise Refusal("bad_option", msg("objects.only_wood_by_inches"), "inches")
        return wooden_slab(command.inches)
    if not (command.pounds or command.hp):
        raise Refusal("bad_option", msg("objects.no_size"), "pounds")
    hundredths = round(100 * (command.pounds or 0))
    return MATERIAL_DR[command.material], object_hp(hundredths, not command.machine)


def strain(table: Table, command: StrainObject) -> Steps:
    thing = require_known(table, command.character, "character")
    if not thing.inanimate:
        raise Refusal("bad_target", msg("objects.no_object", name=thing.name), "character")
    if thing.hp > 0 or thing.is_down:
        raise Refusal(
            "no_change",
            msg(
                "objects.has_failed" if thing.is_down else "objects.needs_no_roll", name=thing.name
            ),
            "character",
        )
    accept_dice(table, command.dice, thing.id)
    return (RollIntegrity(thing.id, destroys=False),)
