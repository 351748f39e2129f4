"""Whole fights, one after another."""

from typing import Any

from combat.simulation.kernel import bleeding, dice, flames, regeneration, status, turns
from combat.simulation.kernel.records import Fight, Fighter
from combat.simulation.report.outcome import Ending, Lot
from combat.simulation.scenario.lineup import DRAW, FOES, PARTY
from rules.core import seeded
from rules.health.surprise import FREEZE_DICE


def play(memory: Any, seed: int, first: int, endings: Any, lots: Any) -> None:
    """`memory` holds one Fight. The other two arrays get a row for each fight from `first` on."""
    fight = memory[0]
    for index in range(fight.edges[2]):
        me = fight.fighters[index]
        _reset(me)
        status.take_stock(me)
        me.first = me.now
    for row in range(len(endings)):
        _start(fight, seed, first + row)
        for column, number in enumerate(_fight_it_out(fight)):
            endings[row, column] = number
        for index in range(fight.edges[2]):
            for column, number in enumerate(_lot(fight.fighters[index])):
                lots[index, column, row] = number


def _start(fight: Fight, seed: int, number: int) -> None:
    dice.keep(fight, seeded.stream_for(seed, number))
    fight.attacks = 0
    fight.standing[PARTY], fight.standing[FOES] = fight.edges[1], fight.edges[2] - fight.edges[1]
    for index in range(fight.edges[2]):
        me = fight.fighters[index]
        _reset(me)
        me.luck = dice.roll(fight, 3) if me.is_tied else 0
        slot = index
        while slot and _is_quicker(me, fight.fighters[fight.order[slot - 1]]):
            fight.order[slot] = fight.order[slot - 1]
            slot -= 1
        fight.order[slot] = index
    if fight.freezes:
        _freeze(fight)
    if fight.burns:
        fight.next_up = 0
        for slot in range(fight.edges[2]):
            fight.whole_order[slot] = fight.order[slot]


def _freeze(fight: Fight) -> None:
    seconds = dice.roll(fight, FREEZE_DICE)
    for index in range(fight.edges[2]):
        me = fight.fighters[index]
        if me.freezes:
            me.now.frozen, me.now.surprised_turns = seconds, 0


def _is_quicker(me: Fighter, other: Fighter) -> bool:
    return (
        me.luck > other.luck if me.quickness == other.quickness else me.quickness > other.quickness
    )


def _reset(me: Fighter) -> None:
    me.now = me.first
    for index in range(me.weapon_count):
        weapon = me.weapons[index]
        weapon.grip, weapon.lodged, weapon.jammed = weapon.first_grip, False, False
    for rank in range(me.repertoire_count):
        mode = me.modes[me.repertoire[rank]]
        mode.magazine = mode.first_magazine
    for index in range(me.now.effect_count):
        me.effects[index] = me.first_effects[index]


def _fight_it_out(fight: Fight) -> Ending:
    left = fight.edges[2]
    for turn in range(1, fight.turn_limit + 1):
        slots, left, fight.round = left, 0, turn
        for slot in range(slots):
            me = fight.fighters[fight.order[slot]]
            if me.now.out:
                continue
            fight.order[left] = me.index
            left += 1
            if turn > fight.dry_rounds and left == 1:
                pass_round(fight)
            if fight.burns:
                flames.burn_the_fallen(fight, me)
            if not me.now.out:
                turns.take_turn(fight, me)
            if turns.is_decided(fight):
                winner = PARTY if fight.standing[PARTY] else FOES if fight.standing[FOES] else DRAW
                return Ending(winner, turn, fight.attacks, fight.stream.counter)
    return Ending(DRAW, fight.turn_limit, fight.attacks, fight.stream.counter)


def pass_round(fight: Fight) -> None:
    """The fallen heal and bleed too."""
    for index in range(fight.edges[2]):
        me = fight.fighters[index]
        if not me.now.dead:
            regeneration.come_round(fight, me)
            bleeding.come_round(fight, me)


def _lot(me: Fighter) -> Lot:
    now, killed = me.now, me.now.dead or me.now.mortally_wounded
    crippled = now.crippled & ~me.first.crippled | now.severed
    return Lot(
        max(me.first.hp - now.hp, 0), now.hits, now.grazes, int(crippled != 0),
        int(now.unconscious and not killed), int(killed), int(now.gave_up),
    )  # fmt: skip
