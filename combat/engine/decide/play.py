"""Which rule begins each game command."""

from typing import assert_never

from combat.engine.commands import GameCommand, Replayable, acts, campaign, party, world
from combat.engine.commands import sheets as edits
from combat.engine.commands import spells as magic
from combat.engine.commands.base import Edit
from combat.engine.commands.encounters import Staging
from combat.engine.commands.gear import GearAct, GearEdit
from combat.engine.commands.maps import MapEdit, SetPicture
from combat.engine.decide import (
    armor_edits,
    attack_edits,
    attacks,
    awards,
    care,
    clock,
    contests,
    effects,
    encounters,
    exchange,
    gear,
    hazards,
    holds,
    maneuvers,
    maps,
    movement,
    patches,
    resources,
    room,
    roster,
    settings,
    sheet_checks,
    sheet_edits,
    spellbook,
    spells,
    throws,
    turns,
    upkeep,
    weapons,
)
from combat.engine.entry import Cause
from combat.engine.events.blows import FleshWoundBought
from combat.engine.map_values import Ruling
from combat.engine.steps import Steps
from combat.engine.table import Table


def carry_out(
    table: Table,
    command: GameCommand,
    waived: bool = False,
    spared: tuple[int, ...] = (),
    rulings: tuple[Ruling, ...] = (),
) -> None:
    """`waived`: the rules only warn this player. `spared` make it a flesh wound."""
    room.require_for_prompts(table, command)
    kept = command.as_json() if isinstance(command, Replayable) else None
    table.cause = Cause(table.viewer.role, kept, waived, spared, table.replaying, rulings)
    table.rulings = rulings
    table.waives_rules |= waived
    table.alone = isinstance(command, Edit) and command.alone
    for id in spared:
        table.emit(FleshWoundBought(id), id)
    exchange.run(table, begin(table, command))


def begin(table: Table, command: GameCommand) -> Steps:
    """Refuses it, or logs its first events and gives the steps that are left."""
    if isinstance(command, Staging):
        return encounters.stage(table, command)
    if isinstance(command, MapEdit | SetPicture):
        return maps.edit(table, command)
    if isinstance(command, GearAct | GearEdit):
        return gear.handle(table, command)
    match command:
        case acts.MakeAttack():
            return attacks.declare(table, command)
        case acts.Answer():
            return exchange.answer(table, command)
        case acts.TakeManeuver():
            return maneuvers.take(table, command)
        case acts.FastDraw():
            return weapons.fast_draw(table, command)
        case acts.Wrestle():
            return holds.wrestle(table, command)
        case acts.Move():
            return movement.move(table, command)
        case acts.LieOn():
            return throws.lie_on(table, command)
        case acts.CrossArea():
            return patches.cross(table, command)
        case acts.FirstAid():
            return care.first_aid(table, command)
        case acts.EndTurn():
            return turns.end_turn(table, command)
        case magic.Cast():
            return spells.cast(table, command)
        case magic.KeepSpell():
            return upkeep.keep(table, command)
        case magic.EndSpell():
            return upkeep.end(table, command)
        case magic.EditSpell():
            return spellbook.edit(table, command)
        case party.MakeCheck():
            return sheet_checks.make(table, command)
        case party.CallChecks():
            return sheet_checks.call(table, command)
        case party.AdjustResource():
            return resources.adjust(table, command)
        case party.Award():
            return awards.award(table, command)
        case world.DealDamage():
            return hazards.deal(table, command)
        case world.Collide():
            return hazards.collide(table, command)
        case world.SetOff():
            return throws.set_off(table, command)
        case world.CallContest():
            return contests.call(table, command)
        case world.AddEffect():
            return effects.add(table, command)
        case world.EndEffect():
            return effects.end(table, command)
        case world.AdvanceTime():
            return clock.advance(table, command)
        case world.Cancel():
            return exchange.cancel(table, command)
        case campaign.AddCharacter() | campaign.ImportCharacter():
            return roster.add(table, command)
        case campaign.RemoveCharacter():
            return roster.remove(table, command)
        case campaign.Adjust():
            return roster.adjust(table, command)
        case campaign.DeployEncounter():
            return encounters.deploy(table, command)
        case campaign.HandOut():
            return weapons.hand_out(table, command)
        case campaign.SetWeapon():
            return weapons.set_weapon(table, command)
        case campaign.SetRules():
            return settings.set_rules(table, command)
        case edits.EditArmor():
            return armor_edits.edit_armor(table, command)
        case edits.ConvertHide():
            return armor_edits.convert_hide(table, command)
        case edits.EditAttack():
            return attack_edits.edit_attack(table, command)
        case edits.AddAttack():
            return attack_edits.add_attack(table, command)
        case edits.RemoveAttack():
            return attack_edits.remove_attack(table, command)
        case edits.EditSheet():
            return sheet_edits.edit_sheet(table, command)
        case edits.Reimport():
            return sheet_edits.reimport(table, command)
        case edits.SetPortrait():
            return sheet_edits.set_portrait(table, command)
        case _:
            assert_never(command)
