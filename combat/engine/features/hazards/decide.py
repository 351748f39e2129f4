"""The GM's commands. Each character meets the hazard in turn."""

from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.hazards import air, falling, fire, poisons
from combat.engine.features.hazards.commands import Burn, Drop, GivePoison, Suffocate
from combat.engine.features.hazards.events import Poisoned
from combat.engine.features.hazards.steps import HitGround
from combat.engine.features.injury.steps import RollDamage
from combat.engine.features.maps import movement
from combat.engine.features.mounts import upsets
from combat.engine.features.prompts import campaign_limits
from combat.engine.rolling import accept_dice
from combat.engine.secrecy.guards import require_all_known
from combat.engine.table import Table
from rules.core.message import msg
from rules.damage.notation import read_damage
from rules.fighting import riding


def drop(table: Table, command: Drop) -> Steps:
    ids = require_all_known(table, command.characters, "characters")
    accept_dice(table, command.dice, None)
    yards = dict.fromkeys(ids, command.yards)
    for seat in table.game.seats:  # he goes down with his mount, and falls only once
        if seat.rider in ids or seat.mount in ids:
            height = upsets.unseat(table, seat, "thrown")
            yards[seat.rider] = max(command.yards, riding.FALL + height)
    steps = tuple(
        HitGround(id, far, command.hard, command.diving, command.controlled)
        for id, far in yards.items()
    )
    for step in steps:
        falling.vet_dice(table, step)
    for id, far in yards.items():
        movement.lower(table, id, far)
    return steps


def burn(table: Table, command: Burn) -> Steps:
    ids, flames = require_all_known(table, command.characters, "characters"), command.flames
    accept_dice(table, command.dice, None)
    table.dice.vet("damage", 1)
    if flames in fire.DAMAGE:
        return tuple(RollDamage(fire.in_flames(id, flames)) for id in ids)
    if flames == "doused":
        if not any(fire.burning(table, id) for id in ids):
            raise Refusal("no_change", msg("hazards.nobody_burns"), "characters")
        return tuple(step for id in ids for step in fire.douse(table, id))
    campaign_limits.require_for_effects(table, len(ids))
    if all(fire.blaze_on(table, id) >= fire.BLAZES[flames] for id in ids):
        raise Refusal("no_change", msg("hazards.burning_already"), "characters")
    for id in ids:
        if fire.is_fireproof(table, id, fire.BLAZES[flames]):
            table.enforce(id, [Refusal("immune", msg("hazards.fireproof", name=table[id].name))])
    return tuple(step for id in ids for step in fire.ignite(table, id, fire.BLAZES[flames]))


def suffocate(table: Table, command: Suffocate) -> Steps:
    ids = require_all_known(table, command.characters, "characters")
    if command.air == "restored":
        if not any(air.shortages(table, id) for id in ids):
            raise Refusal("no_change", msg("hazards.nobody_lacks_air"), "characters")
        return tuple(step for id in ids for step in air.restore(table, id))
    campaign_limits.require_for_effects(table, len(ids))
    if all(air.is_airless(table, id) for id in ids):
        raise Refusal("no_change", msg("hazards.airless_already"), "characters")
    return tuple(step for id in ids for step in air.deprive(table, id, command))


def poison(table: Table, command: GivePoison) -> Steps:
    ids = require_all_known(table, command.characters, "characters")
    chosen, rider = poisons.asked_for(command.poison, command.own, command.doses)
    campaign_limits.require_for_effects(table, len(ids))
    accept_dice(table, command.dice, None)
    if rider.damage:
        table.dice.vet("follow_up", read_damage(rider.damage).dice.number)
    for id in ids:
        table.emit(Poisoned(id, rider.name, command.doses, chosen.page), id)
        if chosen.delivery == "swallowed":
            poisons.note(table, id, rider.name, swallowed=True)
    return tuple(poisons.dose(table, id, rider) for id in ids)
