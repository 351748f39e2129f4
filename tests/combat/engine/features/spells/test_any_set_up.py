"""Whatever passes vetting can be previewed, cast, delivered, waited out and read back."""

import random
from contextlib import suppress
from typing import get_args

import msgspec
import pytest
from msgspec import json

from combat.engine.core import unions
from combat.engine.core.refusal import Refusal
from combat.engine.features.spells.preview import Trial, casting_preview, spellbook_of
from combat.engine.features.traits.book.spell_words import will_do
from combat.engine.features.traits.from_outside import vet_as_logged
from rules.catalog import entries
from rules.damage.body import PartName
from rules.elements.hooks import Flag, Hook, Moment
from rules.magic.attack_spells import Blocks
from rules.magic.made import MadeSpell
from rules.magic.outcomes import Ailment
from rules.magic.vetting import faults_of_made
from tests.support.fight import ANA, BO, GM, duel, melee
from tests.support.spells import teach
from wording.wire import worded

SPELLS = 50
DAMAGE = ("1d burn/point", "2d cr ex/2 points", "100d cut/point", "1 tox", "1d-9 fat", "1d(10) imp")
HARM = ("1d-1 burn", "1 tox", "1d fat", "1d cr ex", "0 cr")
COLUMNS = {
    "kind": ("Regular", "Area", "Missile", "Melee", "Blocking", "Information", "?"),
    "cost": ("1", "1-4", "2 per DR", "None", "2/4/6", "Varies", "0", "9999"),
    "upkeep": ("Half", "Same", "0", "2", "Ask"),
    "time": ("1 sec", "2 sec", "Instant", "9999 years", "Soon"),
    "duration": ("1 sec", "1 min", "Permanent", "9999 years", "2d days"),
}


def some(chance, share, **choices):
    """Each field now and then, with one of its choices or what its function makes."""
    taken = {name: each for name, each in choices.items() if chance.random() < share}
    return {name: it(chance) if callable(it) else chance.choice(it) for name, it in taken.items()}


def element(chance):
    at, on = chance.choice(get_args(Hook)), chance.choice((*get_args(Moment), *["begins"] * 9))
    gifts = (*entries.conditions(), "dead", "stunned", "unconscious")
    outcome = some(chance, 0.4, roll=("ht", "will"), harm=("1d", *HARM), fp=("1d",), gives=gifts)
    return chance.choice(
        [
            {"kind": "bonus", "at": at, "value": chance.choice((-100, -1, 1, 10))},
            {"kind": "scale", "at": at, "times": chance.choice((0, 2, 100))},
            {"kind": "limit", "at": at, chance.choice(("least", "most")): chance.choice((0, 99))},
            {"kind": "flag", "flag": chance.choice(get_args(Flag))},
            {"kind": "grant", "on": on} | outcome,
            {"kind": "periodic", "every": chance.choice((1, 60))} | (outcome or {"heal": 1000}),
            {"kind": "reminder", "on": on},
        ]
    )


def effect(chance):
    numbers = dict.fromkeys(("attack", "defense", "dr", "move", "sight", "dx"), (-1000, -1, 1000))
    switches = dict.fromkeys(("no_action", "no_defense", "blind", "disables"), (True,))
    rare = some(
        chance, 0.15, **numbers, **switches, seconds=(1, 10**8), location=("left_arm", "tail", ""),
        resist=({"modifier": -1000}, {}), grazes=(6,), symptoms=(["coughing", "blindness"],),
        entry=tuple(entries.conditions()), sources=(["inhaled"], ["sleep"]),
    )  # fmt: skip
    elements = [element(chance) for _ in range(chance.randrange(3))]
    return {"name": "It", "elements": elements} | rare | some(chance, 0.3, harm=HARM)


def attack(chance):
    return some(
        chance, 0.3, specialty=("Breath", "?"), accuracy=(100,), half_damage_yards=(1,),
        max_yards=(1, 10_000), parts=[[each] for each in get_args(PartName)], conducted=(True,),
        stuns=(-100, 0), stun_yards=(100,), blinds=(True,),
    )  # fmt: skip


def area(chance):
    return some(chance, 0.6, lingers=(True,)) | some(
        chance, 0.3, shape=("wall", "ring"), least_radius=(2, 100), passing=HARM,
        thickens=(True,), blocks=(True,), within=(1, 100),
    )  # fmt: skip


def cure(chance):
    ailments = [chance.sample(get_args(Ailment), 4)]
    switches = dict.fromkeys(("all_hp", "lent", "shared"), (True,))
    return some(chance, 0.4, ends=ailments, also_ends=ailments, also_at=(2,), **switches)


def jolt(chance):
    statuses = ("stunned", "mentally_stunned", "lying")
    return some(chance, 0.5, status=statuses, drops=(True,), distracts=(True,), fright=(-100, 0))


def use(chance):
    delivery = chance.choice(
        [
            {},
            {"area": area(chance)},
            {"reach": chance.choice(("missile", "touch", "jet"))}
            | some(chance, 0.7, attack=attack),
        ]
    )
    if chance.random() < 0.05:
        return {"blocks": chance.choice(get_args(Blocks))}
    figures = ("points_per_level", "most_levels", "tires", "daylight_at")
    switches = ("ignores_dr", "one_defense", "lasting", "once_a_day", "full_cost")
    return (
        delivery
        | some(chance, 0.6, effect=effect)
        | some(chance, 0.3, heals=(1, 1000), damage=DAMAGE, resisted_by=("st", "iq", "ht", "will"))
        | some(chance, 0.25, cure=cure, jolt=jolt, **dict.fromkeys(figures, (1, 1, 1000)))
        | some(chance, 0.15, restores=("fp",), **dict.fromkeys(switches, (True,)))
        | some(chance, 0.1, timed_by=("energy", "cost"), dispels=("one", "all"))
    )


def vetted(chance):
    while True:
        columns = {"cost": "1-4", "time": "1 sec"} | some(chance, 0.4, **COLUMNS)
        made = msgspec.convert(columns | {"use": use(chance)}, MadeSpell)
        if not any(faults_of_made(made)):
            return made


def play(seed):
    """Whether it was cast."""
    chance = random.Random(seed)
    made = vetted(chance)
    worded(will_do(made))
    fight, mira, orc = chance.choice((duel, melee))({"fp": 100}, {"hp": 40})
    fight.do(GM, **teach(mira, spells=[{"name": "It", "level": 16}]))
    fight.do(ANA, "edit_spell", character=mira, spell="It", **msgspec.to_builtins(made))

    def send(who, type, **fields):
        command = msgspec.convert({"type": type, **fields}, unions.PublicCommand)
        with suppress(Refusal):
            fight.run(who, command, lambda: chance.choice((1, 2, 3, 3, 4, 5)))

    def do(who, type, **fields):
        send(who, type, **fields)
        for _ in range(8):
            for prompt in fight.view(GM).prompts[-1:] if fight.game.prompts else ():
                choice = chance.choice(prompt.question.choices)
                send(GM, "answer", prompt=prompt.id, choice=choice.id)

    intent = {"character": mira, "spell": "It", "targets": [chance.choice((mira, orc, orc))]}
    intent |= some(chance, 0.7, energy=(1, 2, 3, 50, 1000))
    worded(spellbook_of(fight.scene(ANA), mira))
    with suppress(Refusal):
        trial = msgspec.convert(intent | {"suggest": True}, Trial)
        worded(casting_preview(fight.scene(ANA), trial))
    do(GM, "cast", **intent, seconds=1, cost=1, keep=chance.random() < 0.3)
    do(GM, "maneuver", character=orc, maneuver="do_nothing")
    do(GM, "attack", attacker=mira, target=orc, attack="spell" if fight[mira].held else "1")
    do(GM, "attack", attacker=orc, target=mira, attack="1")
    for who in (ANA, BO, GM):
        fight.view(who)
    do(GM, "end_encounter")
    do(GM, "advance_time", seconds=chance.choice((3, 90)))
    fight.cards(chance.choice((ANA, GM)))
    for entry in fight.log:  # as an export is opened
        vet_as_logged(json.decode(json.encode(entry.event), type=type(entry.event)))
    return "spell_cast" in {entry.event.__struct_config__.tag for entry in fight.log}


def test_any_spell_that_passes_vetting_can_be_played():
    cast = 0
    for seed in range(SPELLS):
        try:
            cast += play(seed)
        except Exception as error:
            pytest.fail(f"{seed}: {vetted(random.Random(seed))}: {error!r}")
    assert cast > SPELLS * 0.7
