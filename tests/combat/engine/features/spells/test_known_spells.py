"""Spells of which a sheet gives only the name and the level."""

import msgspec
import pytest

from combat.engine.features.sheets.shown import shown
from combat.engine.features.spells.commands import Cast
from combat.engine.features.spells.preview import spellbook_of
from rules.casting import played
from rules.character.sheet import Spell
from rules.magic import grimoire
from rules.magic.vetting import faults_of
from tests.support.casting import cast, preview
from tests.support.fight import ANA, BO, GM, Fight, duel, terms

ENTRIES = grimoire.spells()


def learn(fight, id, *names, level=15, **columns):
    spells = [{"name": name, "level": level} | columns for name in names]
    magery = [{"name": "Magery", "level": 3}]
    fight.do(GM, "edit_sheet", character=id, spells=spells, traits=magery, fp=30)
    if lost := 30 - fight[id].fp:
        fight.do(GM, "adjust", character=id, fp=lost)


def camp(*names, wren=None, **columns):
    fight = Fight()
    mira, friend = fight.add(ANA, "Mira"), fight.add(BO, "Wren", **wren or {})
    learn(fight, mira, *names, **columns)
    return fight, mira, friend


def fray(*names, orc=None):
    fight, mira, foe = duel(orc=orc)
    learn(fight, mira, *names)
    return fight, mira, foe


def curse(name, *after, orc=None, **fields):
    """It is cast at once, and the orc fails to resist."""
    fight, mira, foe = fray(name, orc=orc)
    happened = cast(fight, mira, name, 8, 14, *after, who=GM, targets=[foe], seconds=1, **fields)
    return fight, mira, foe, happened


def hurt(fight, id, hp):
    fight.do(GM, "adjust", character=id, hp=-hp)


def wait(fight, seconds, resting=False):
    fight.do(GM, "advance_time", seconds=seconds, resting=resting)


def test_every_entry_is_vetted_as_a_set_up_is():
    for entry in ENTRIES.values():
        assert not list(faults_of(entry.use)), entry.names
        assert entry.page


def test_every_automated_entry_does_something_with_nothing_typed():
    fight = Fight()
    mage, orc = fight.add(GM, "Mage"), fight.add(GM, "Orc", ht=8, will=8, dx=8)
    learn(fight, mage, *(entry.names[0] for entry in ENTRIES.values()))
    fight.do(GM, "adjust", character=orc, hp=-3, fp=-3)
    start = len(fight.log)
    for entry in ENTRIES.values():
        name, use = entry.names[0], entry.use
        if use.dispels == "one" or use.speeds_rest:
            continue
        command = msgspec.convert({"character": mage, "spell": name, "targets": [orc]}, Cast)
        happened = fight.run(GM, command, lambda: 3)
        assert happened.spell_cast.outcome == "success", name
        needs_a_case = (use.cure and not use.heals) or use.dispels or use.blocks
        if played.is_played(use) and not (needs_a_case or (use.jolt and use.jolt.drops)):
            told = {"effect_began", "spell_held", "wound_taken", "status_changed", "check_made"}
            healed = [it for it in happened.all("vitals_changed") if it.character == orc]
            assert healed or told & {*happened.types}, name
        del fight.log[start:], fight.states[start + 1 :]


@pytest.mark.parametrize(("hp", "healed"), [(10, 8), (22, 16)])
def test_major_healing(hp, healed):
    fight, mira, wren = camp("Major Healing", "Minor Healing", wren={"hp": hp})
    hurt(fight, wren, hp - 1)
    cast(fight, mira, "Major Healing", 10, targets=[wren], energy=4)
    assert (fight[mira].fp, fight[wren].hp) == (27, 1 + healed)
    assert preview(fight, mira, "Major Healing", targets=[wren]).score.total == 12
    assert preview(fight, mira, "Minor Healing", targets=[wren]).score.total == 15


def test_great_healing_restores_all_once_a_day():
    fight, mira, wren = camp("Great Healing")
    hurt(fight, wren, 9)
    cast(fight, mira, "Great Healing", 10, targets=[wren])
    assert (fight[mira].fp, fight[wren].hp) == (11, 10)
    again = preview(fight, mira, "Great Healing", targets=[wren])
    assert "tried_today" in [each.code for each in again.objections]


def test_lent_energy_costs_in_full_and_is_for_another():
    fight, mira, wren = camp("Lend Energy", level=20)
    fight.do(GM, "adjust", character=wren, fp=-5)
    cast(fight, mira, "Lend Energy", 10, targets=[wren], energy=3)
    assert (fight[mira].fp, fight[wren].fp) == (27, 8)
    assert fight.refusal(ANA, "cast", character=mira, spell="Lend Energy") == "not_on_himself"


def test_only_the_hp_that_were_lent_go_after_an_hour():
    fight, mira, wren = camp("Lend Vitality")
    hurt(fight, wren, 5)
    for _ in range(2):
        cast(fight, mira, "Lend Vitality", 10, targets=[wren], energy=3)
    wait(fight, 3599)
    assert (fight[mira].fp, fight[wren].hp) == (24, 10)
    wait(fight, 1)
    assert fight[wren].hp == 5


def test_shared_vitality_costs_what_it_heals():
    fight, mira, wren = camp("Share Vitality")
    hurt(fight, wren, 3)
    assert preview(fight, mira, "Share Vitality", targets=[wren], energy=5).seconds == 5
    cast(fight, mira, "Share Vitality", 10, targets=[wren], energy=5)
    assert (fight[mira].fp, fight[mira].hp, fight[wren].hp) == (30, 7, 10)


@pytest.mark.parametrize(("level", "fp"), [(14, 1), (15, 2), (20, 5)])
def test_recover_energy_speeds_rest_and_is_never_cast(level, fp):
    fight, mira, _ = camp("Recover Energy", level=level)
    fight.do(GM, "adjust", character=mira, fp=-10)
    wait(fight, 600, resting=True)
    assert fight[mira].fp == 20 + fp
    assert fight.refusal(ANA, "cast", character=mira, spell="Recover Energy") == "never_cast"


def test_stop_bleeding_heals_as_a_bandage_and_steadies_with_ten():
    fight, mira, wren = camp("Stop Bleeding")
    fight.do(GM, "adjust", character=wren, hp=-5, add=["mortally_wounded"])
    cast(fight, mira, "Stop Bleeding", 10, targets=[wren], energy=9)
    assert (fight[mira].fp, fight[wren].hp) == (30, 6)
    assert "mortally_wounded" in fight[wren].conditions
    cast(fight, mira, "Stop Bleeding", 10, targets=[wren], energy=10)
    assert (fight[wren].hp, fight[wren].conditions) == (6, ("unconscious",))


@pytest.mark.parametrize(
    ("name", "condition", "energy", "left"),
    [("Instant Neutralize Poison", "poisoned", 8, 1), ("Stop Paralysis", "paralysis", 1, 2),
     ("Stop Paralysis", "paralysis", 2, 0), ("Stop Paralysis", "poisoned", 2, 2)],
)  # fmt: skip
def test_a_cure_ends_its_own_ailment(name, condition, energy, left):
    fight, mira, wren = camp(name)
    for _ in range(2):
        fight.do(GM, "add_effect", characters=[wren], condition=condition)
    cast(fight, mira, name, 10, targets=[wren], energy=energy)
    assert len(fight.effects(wren)) == left


@pytest.mark.parametrize(("roll", "conditions"), [(15, ()), (16, ("unconscious",))])
def test_awaken_adds_the_casters_margin(roll, conditions):
    fight, mira, wren = camp("Awaken")
    fight.do(GM, "adjust", character=wren, add=["unconscious"])
    cast(fight, mira, "Awaken", 10, roll, targets=[wren])
    assert fight[wren].conditions == conditions


def test_armor_is_bought_by_the_level():
    fight, mira, wren = camp("Armor")
    seen = preview(fight, mira, "Armor", targets=[wren], energy=9)
    assert (seen.energy, seen.cost, seen.upkeep, seen.does.effect.dr) == (8, 7, 3, 4)
    assert seen.does.effect.seconds == 60
    assert seen.notes == ["Only 8 of the 9 energy is used: the rest would buy nothing."]
    armor = {"character": mira, "spell": "Armor"}
    assert fight.refusal(ANA, "cast", **armor, energy=1) == "below_its_cost"
    assert fight.refusal(ANA, "cast", **armor, energy=12) == "too_much_energy"


def test_the_sheets_price_and_resistance_come_first():
    fight, mira, _ = camp("Armor", "Daze", cost="3 per DR", resisted_by="Will")
    assert preview(fight, mira, "Armor", energy=6).does.effect.dr == 2
    assert preview(fight, mira, "Daze").does.resisted_by == "will"


def test_a_set_up_wins_whole():
    fight, mira, _ = camp("Major Healing", cost="1-4", use={"heals": 5})
    assert preview(fight, mira, "Major Healing").does.repeat_penalty == 0
    assert preview(fight, mira, "Major Healing").does.heals == 5


def blessed(name, **fields):
    """Mira has cast it on herself, and the orc is up."""
    fight, mira, orc = fray(name)
    cast(fight, mira, name, 10, who=GM, seconds=1, **fields)
    return fight, mira, orc


@pytest.mark.parametrize(("name", "gains"), [("Shield", [3, 3]), ("Haste", [0, 3])])
def test_defenses(name, gains):
    fight, mira, orc = blessed(name, energy=6)
    fight.attack(GM, orc, mira, 10)
    parry, dodge = (
        next(total for label, total in fight.defenses(ANA).items() if label.startswith(each))
        for each in ("Parry", "Dodge")
    )
    assert [parry - 10, dodge - 8] == gains


def test_blur_hinders_only_attacks_on_him():
    fight, mira, orc = blessed("Blur", energy=4)
    assert fight.option(GM, orc, mira).score.total == 12 - 4
    assert terms(fight.option(GM, mira, orc).score) == {}


def test_might_raises_damage():
    fight, mira, orc = blessed("Might", energy=6)
    fight.do(
        GM, "add_attack", character=mira, weapon={"name": "Ax", "skill": 12, "damage": "sw+2 cut"}
    )
    ax = fight.sheet(fight[mira].sheet).attacks[-1].id
    assert fight.option(GM, mira, orc, ax).damage == "2d+1 cut"


@pytest.mark.parametrize(("damage", "hp"), [("5 burn", 10), ("3 burn cold", 7)])
def test_resist_fire(damage, hp):
    fight, mira, _ = camp("Resist Fire")
    cast(fight, mira, "Resist Fire", 10)
    fight.do(
        GM, "add_effect", characters=[mira], effect={"name": "It", "harm": damage, "seconds": 1}
    )
    wait(fight, 1)
    assert fight[mira].hp == hp


@pytest.mark.parametrize(("on_herself", "lost"), [(True, 0), (False, 5)])
def test_great_haste_tires_another(on_herself, lost):
    fight, mira, wren = camp("Great Haste")
    subject = mira if on_herself else wren
    cast(fight, mira, "Great Haste", 10, targets=[subject])
    before = fight[subject].fp
    wait(fight, 10)
    assert (before - fight[subject].fp, fight.effects(subject)) == (lost, [])


def test_great_haste_gives_a_second_maneuver():
    fight, mira, orc = fray("Great Haste")
    cast(fight, mira, "Great Haste", 10, who=GM, targets=[orc], seconds=1)
    fight.maneuver(GM, orc, "move")
    assert fight.game.encounter.acting == orc
    fight.maneuver(GM, orc, "move")
    assert fight.game.encounter.acting == mira


def test_vigor_and_magic_resistance_help_him_to_resist():
    fight, mira, _ = camp("Vigor", "Magic Resistance", "Stun")
    orc = fight.add(GM, "Orc")
    cast(fight, mira, "Vigor", 10, who=GM, targets=[orc], energy=4)
    cast(fight, mira, "Magic Resistance", 10, who=GM, targets=[orc], energy=2)
    happened = cast(fight, mira, "Stun", 7, 13, who=GM, targets=[orc])
    assert terms(happened.spell_cast.score)["Magic Resistance"] == -4
    assert fight[orc].conditions == ()  # she wins by 2 with 9, and he by 3 with 16


def test_awaken_ends_a_magical_sleep():
    fight, mira, _ = camp("Sleep", "Awaken")
    orc = fight.add(GM, "Orc")
    cast(fight, mira, "Sleep", 8, 14, who=GM, targets=[orc])
    assert len(fight.effects(orc)) == 1
    cast(fight, mira, "Awaken", 10, 12, who=GM, targets=[orc])
    assert fight.effects(orc) == []


def test_a_sleeping_caster_maintains_nothing():
    fight, mira, wren = camp("Armor")
    cast(fight, mira, "Armor", 10, targets=[wren], keep=True)
    fight.do(GM, "add_effect", characters=[mira], condition="sleep")
    wait(fight, 60)
    assert fight.effects(wren) == []


def test_clumsiness_grows_with_the_energy():
    fight, mira, orc, _ = curse("Clumsiness", energy=3)
    assert terms(fight.option(GM, orc, mira).score) == {"Clumsiness": -3}


def test_an_itch_is_scratched():
    fight, mira, orc, _ = curse("Itch")
    assert terms(fight.option(GM, orc, mira).score) == {"Itch": -2}
    fight.run(GM, fight.offers(GM, orc)["Scratch"].command, None)
    assert fight.effects(orc) == []


def test_spasm_drops_his_weapon():
    fight, mira, orc, _ = curse("Spasm")
    assert fight.option(GM, orc, mira).objections


def test_pain_lasts_for_his_next_turn():
    fight, mira, orc, _ = curse("Pain")
    assert terms(fight.option(GM, orc, mira).score) == {"Pain": -3}
    fight.do_nothing(orc)
    assert fight.effects(orc) == []


@pytest.mark.parametrize(
    ("name", "status"), [("Stun", "stunned"), ("Mental Stun", "mentally_stunned")]
)
def test_a_stun_lasts_until_he_recovers(name, status):
    fight, _, orc, _ = curse(name, 16)
    assert fight[orc].conditions == (status,)


def test_tanglefoot():
    fight, _, orc, _ = curse("Tanglefoot")
    assert fight[orc].posture == "lying"


def test_a_sleeper_is_no_spell_that_is_on_and_wakes_stunned():
    fight, mira, orc, _ = curse("Sleep")
    assert fight[orc].posture == "lying"
    assert preview(fight, mira, "Sleep").score.total == 15
    fight.attack(GM, mira, orc, 10, [1, 1], 16)
    assert (fight.effects(orc), fight[orc].conditions) == ([], ("mentally_stunned",))


def test_the_panicked_can_only_run():
    fight, mira, orc, _ = curse("Panic")
    assert [each.code for each in fight.option(GM, orc, mira).objections] == ["must_flee"]
    assert not fight.offers(GM, orc)["Move"].objections


def test_terror_is_a_fright_check():
    *_, happened = curse("Terror", 8, 10)
    assert (happened.check_made.score.total, happened.check_made.outcome) == (7, "failure")


@pytest.mark.parametrize("name", ["Fear", "Panic", "Terror"])
def test_bravery_spares_him(name):
    fight, mira, _ = camp("Bravery", name)
    orc = fight.add(GM, "Orc")
    cast(fight, mira, "Bravery", 10, targets=[orc], who=GM)
    happened = cast(fight, mira, name, 8, 14, targets=[orc], who=GM)
    assert "shrugged_off" in happened.types
    assert [each.name for each in fight.effects(orc)] == ["Bravery"]


@pytest.mark.parametrize(("name", "hp"), [("Dehydrate", 8), ("Frostbite", 6)])
def test_harm_passes_armor(name, hp):
    fight, _, orc, _ = curse(name, [2, 2], energy=2, orc={"dr": 6})
    assert fight[orc].hp == hp


def test_support_and_the_reminder_of_a_spell_that_is_not_played():
    fight, mira, _ = camp("Armor", "Seek Water", "Heal Grudges", cost="2", page="X12")
    book = spellbook_of(fight.scene(ANA), mira).spells
    assert [each.support for each in book] == ["automated", "none", "reminder"]
    assert "reminded" not in cast(fight, mira, "Seek Water", 10).types
    cast(fight, mira, "Heal Grudges", 10)
    assert "Heal Grudges [X12]" in fight.news(GM)
    assert "X12" not in fight.news(BO)


def test_a_sheet_as_it_is_shown_can_be_sent_back():
    fight, mira, _ = camp("Armor", "Heal Grudges")
    rows = msgspec.to_builtins(shown(fight.sheet(fight[mira].sheet)).spells)
    assert [each["support"] for each in rows] == ["automated", "reminder"]
    fight.do(ANA, "edit_sheet", character=mira, spells=rows[:1])
    assert fight.sheet(fight[mira].sheet).spells == (Spell("Armor", 15),)
