"""Which rule begins each game command."""

from typing import assert_never

from combat.engine.commands import GameCommand, Replayable, acts, campaign, world
from combat.engine.commands import sheets as edits
from combat.engine.commands.encounters import Staging
from combat.engine.commands.maps import MapEdit, SetPicture
from combat.engine.decide import (
    attacks,
    care,
    contests,
    editor,
    effects,
    encounters,
    exchange,
    hazards,
    holds,
    maneuvers,
    maps,
    movement,
    roster,
    settings,
    sheets,
    throws,
    turns,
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
    kept = command.as_json() if isinstance(command, Replayable) else None
    table.cause = Cause(table.viewer.role, kept, waived, spared, table.replaying, rulings)
    table.rulings = rulings
    table.waives_rules |= waived
    for id in spared:
        table.emit(FleshWoundBought(id), id)
    exchange.run(table, begin(table, command))


def begin(table: Table, command: GameCommand) -> Steps:
    """Refuses it, or logs its first events and gives the steps that are left."""
    if isinstance(command, Staging):
        return encounters.stage(table, command)
    if isinstance(command, MapEdit | SetPicture):
        return maps.edit(table, command)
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
        case acts.FirstAid():
            return care.first_aid(table, command)
        case acts.EndTurn():
            return turns.end_turn(table, command)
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
            return care.advance(table, command)
        case world.Cancel():
            return exchange.cancel(table, command)
        case campaign.AddCharacter() | campaign.ImportCharacter():
            return roster.add(table, command)
        case campaign.RemoveCharacter():
            return roster.remove(table, command)
        case campaign.Adjust():
            return roster.adjust(table, command)
        case edits.EditArmor():
            return sheets.edit_armor(table, command)
        case edits.EditAttack():
            return sheets.edit_attack(table, command)
        case edits.AddAttack():
            return sheets.add_attack(table, command)
        case edits.RemoveAttack():
            return sheets.remove_attack(table, command)
        case edits.EditSheet():
            return editor.edit_sheet(table, command)
        case edits.Reimport():
            return editor.reimport(table, command)
        case edits.SetPortrait():
            return editor.set_portrait(table, command)
        case campaign.DeployEncounter():
            return encounters.deploy(table, command)
        case campaign.HandOut():
            return weapons.hand_out(table, command)
        case edits.ConvertHide():
            return sheets.convert_hide(table, command)
        case campaign.SetWeapon():
            return weapons.set_weapon(table, command)
        case campaign.SetRules():
            return settings.set_rules(table, command)
        case _:
            assert_never(command)
