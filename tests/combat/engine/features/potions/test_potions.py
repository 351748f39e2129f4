"""Potions and scrolls, from the inventory."""

import pytest

from combat.engine.features.gear.commands import UseItem
from combat.engine.features.injury import condition
from combat.engine.features.potions.plan import plan_reading, spell_on
from combat.engine.features.potions.preview import listed
from combat.engine.features.traits import asking
from rules.character.items import Item
from rules.damage.effects import HOUR, vet
from rules.gear.consumables import Potion, Scroll, named, potions
from tests.support.fight import ANA, BO, GM, Fight, duel, typed
from tests.support.loot import gear

MINOR = "Minor Healing Potion"


def party(item, hurt=8, **fields):
    fight = Fight()
    mira, bram = fight.add(ANA, "Mira", hp=12), fight.add(BO, "Bram", hp=12)
    fight.do(ANA, "add_item", character=mira, name=item, **{"quantity": 2} | fields)
    for id in (mira, bram) if hurt else ():
        fight.do(GM, "adjust", character=id, hp=-hurt)
    return fight, mira, bram


@pytest.mark.parametrize(
    ("name", "entry"),
    [
        ("Potion of Minor Healing", "minor_healing"),
        ("Healing Potion (Major)", "major_healing"),
        ("Potion, Healing, Great #2", "great_healing"),
        ("Minor Healing Potions", "minor_healing"),
        ("Potion: Healing", "healing"),
        ("Ointment: Healing", "healing"),
        ("Healing Potion (from the temple)", "healing"),
        ("Paut", "paut"),
        ("Potion (Paut)", "paut"),
        ("Anti-Toxin (Monster Drool)", "anti_toxin"),
    ],
)
def test_a_potion_is_known_as_files_spell_it(name, entry):
    assert named(name) == Potion(potions()[entry])


@pytest.mark.parametrize("name", ["Potion Belt", "Scroll Case", "Healing Kit", "Scroll", "Agility"])
def test_these_are_neither(name):
    assert named(name) is None


def test_a_scroll_says_how_it_was_made():
    assert named("Scroll (Major Healing)") == Scroll("Major Healing", 15, None, False, False)
    made = "Charged Universal Scroll of Minor Healing (2 energy, skill 18)"
    assert named(made) == Scroll("Minor Healing", 18, 2, True, True)
    assert not named("Minor Healing Scroll (Uncharged)").charged
    assert named("Scroll of Sleep (from the tomb)").spell == "Sleep"


def test_every_entry_is_found_by_its_names_and_can_be_played():
    for entry in potions().values():
        assert {named(name) == Potion(entry) for name in entry.names} == {True}
        if entry.use and entry.use.effect:
            vet(entry.use.effect)


def test_it_rolls_its_dice_and_is_used_up():
    fight, mira, bram = party("Major Healing Potion")
    assert fight.offers(ANA, mira, bram)["Give Major Healing Potion to Bram"].pressing
    fight.do(ANA, "use_item", [3, 4], character=mira, item="Major Healing Potion", to=bram)
    assert (fight[bram].hp, gear(fight, mira)["Major Healing Potion"].quantity) == (11, 1)
    assert "Major Healing Potion, 2d (DF1:29)" in fight.news(BO)
    fight.do(GM, "use_item", character=mira, item="Major Healing Potion", dice=typed(chance=5))
    assert fight[mira].hp == 9


@pytest.mark.parametrize(("state", "readies"), [("equipped", 2), ("carried", 3)])
def test_in_a_fight_it_takes_its_readies(state, readies):
    fight, mira, orc = duel()
    fight.do(GM, "add_item", character=mira, name=MINOR, state=state)
    assert not fight.offers(ANA, mira)[f"Drink {MINOR}"].pressing
    fight.do(GM, "adjust", character=mira, hp=-5)
    for nth in range(1, readies):
        offer = fight.offers(ANA, mira)[f"Drink {MINOR}"]
        assert (offer.pressing, offer.detail) == (True, f"heals 1d HP, Ready {nth} of {readies}")
        fight.do(ANA, "use_item", character=mira, item=MINOR)
        assert (fight[mira].hp, fight.game.encounter.acting) == (5, orc)
        fight.do_nothing(orc)
    fight.do(ANA, "use_item", [4], character=mira, item=MINOR)
    assert (fight[mira].hp, fight[mira].potion) == (9, None)


def test_players_do_not_learn_what_an_npc_drinks():
    fight, mira, orc = duel()
    fight.do(GM, "add_item", character=orc, name="Agility Potion", state="equipped")
    for rolls in ((), ([4],)):
        fight.do_nothing(mira)
        fight.do(GM, "use_item", *rolls, character=orc, item="Agility Potion")
    assert fight.effects(orc)[0].dx == 4
    assert "Orc drinks something." in fight.news(ANA)
    assert "Agility" not in repr((fight.seen(ANA), fight.view(ANA)))


def test_an_effect_lasts_as_rolled_and_an_antidote_ends_it():
    fight, mira, _ = party("Invulnerability Potion", hurt=0)
    for die in (6, 2):
        fight.do(ANA, "use_item", [die], character=mira, item="Invulnerability Potion")
    assert [(each.dr, each.seconds) for each in fight.effects(mira)] == [(3, 3 * HOUR)]
    fight.do(ANA, "add_item", character=mira, name="Alchemical Antidote")
    fight.do(ANA, "use_item", character=mira, item="Alchemical Antidote")
    assert fight.effects(mira) == []


def test_real_dice_are_asked_for():
    fight, mira, _ = party(MINOR)
    fight.do(GM, "set_options", real_dice=True)
    fight.do(ANA, "set_control", character=mira, real_dice=True)
    fight.do(ANA, "use_item", character=mira, item=MINOR)
    fight.answer(ANA, dice=typed(chance=6))
    assert fight[mira].hp == 10


def test_strength_is_rolled_and_three_doses_of_speed_add_up():
    fight, mira, _ = party("Speed Potion", hurt=0, quantity=4)
    fight.do(ANA, "use_item", 10, 10, 10, 11, character=mira, item="Speed Potion", count=4)
    assert [each.seconds // 60 for each in fight.effects(mira)] == [40, 40, 44]
    fight.do(ANA, "add_item", character=mira, name="Potion: Strength")
    fight.do(ANA, "use_item", [5], character=mira, item="Potion: Strength")
    assert asking.amount(fight.scene(GM), mira, "st") == 5


def test_fire_does_nothing_to_one_who_resists_it():
    fight, mira, _ = party("Fire Resistance Potion", hurt=0)
    fight.do(ANA, "use_item", [2], character=mira, item="Fire Resistance Potion")
    fight.do(GM, "damage", target=mira, damage="5 burn", location="torso")
    assert fight[mira].hp == 12


def test_an_antidote_is_offered_to_the_poisoned_and_cures_him():
    fight, mira, _ = party("Antidote", hurt=0)
    assert "Drink Antidote" not in fight.offers(ANA, mira)
    fight.do(GM, "add_effect", characters=[mira], effect={"name": "Venom", "harm": "1 tox"})
    assert fight.offers(ANA, mira)["Drink Antidote"].pressing
    fight.do(ANA, "use_item", character=mira, item="Antidote")
    assert fight.effects(mira) == []


def test_a_wand_spends_a_charge_and_its_fireball_is_held():
    fight, mira, _ = party("Wand", quantity=1, works_as="Scroll of Fireball (charged, universal)")
    fight.do(GM, "edit_sheet", character=mira, resources=[{"name": "Wand", "count": 1, "most": 5}])
    fight.do(GM, "set_mana", mana="normal")  # she is no mage
    fight.do(ANA, "use_item", character=mira, item="Wand")
    assert (fight[mira].held.attack.damage.split()[0], fight[mira].fp) == ("3d", 10)
    assert (gear(fight, mira)["Wand"].quantity, fight[mira].resources["Wand"]) == (1, 0)
    assert fight.refusal(ANA, "use_item", character=mira, item="Wand") == "too_few"


def test_every_spell_can_be_read_from_a_charged_scroll():
    fight, mira, bram = party("Rock", hurt=0)
    scene = fight.scene(ANA)
    for listing in listed().scrolls:
        scroll = named(f"{listing.name} (charged, universal)")
        command = UseItem(character=mira, item="Rock", to=bram)
        reading = plan_reading(scene, command, Item("Rock"), scroll, spell_on(scene, mira, scroll))
        against = {each.code for each in reading.objections + reading.plan.objections}
        assert (reading.cast.cost, against & {"too_much_energy", "no_mana"}) == (0, set()), scroll


def test_paut_restores_fp_and_any_item_can_work_as_it():
    fight, mira, _ = party("Blue Berry", works_as="Paut")
    fight.do(GM, "adjust", character=mira, fp=-6)
    fight.do(ANA, "use_item", character=mira, item="Blue Berry")
    assert fight[mira].fp == 8
    edit = {"character": mira, "item": "Blue Berry", "works_as": "Jam"}
    assert fight.refusal(GM, "edit_item", **edit) == "unknown_item"


def test_an_unknown_potion_is_used_up_and_left_to_the_gm():
    fight, mira, _ = party("Potion of Newts", notes="Turns him green")
    fight.do(ANA, "use_item", character=mira, item="Potion of Newts")
    assert gear(fight, mira)["Potion of Newts"].quantity == 1
    assert "Turns him green" in fight.news(GM)


@pytest.mark.parametrize(("make", "hp", "fp"), [("charged", 12, 10), ("2 energy", 8, 8)])
def test_a_scroll_casts_its_spell_with_no_roll(make, hp, fp):
    scroll = f"Scroll of Major Healing (universal, {make})"
    fight, mira, bram = party(scroll)
    assert (
        fight.refusal(ANA, "use_item", character=mira, item=scroll, energy=5) == "too_much_energy"
    )
    fight.do(ANA, "use_item", character=mira, item=scroll, to=bram)
    assert (fight[bram].hp, fight[mira].fp, gear(fight, mira)[scroll].quantity) == (hp, fp, 1)


@pytest.mark.parametrize(("hurt", "fp"), [(5, 7), (11, 6)])
def test_a_healing_scroll_is_given_the_energy_that_its_patient_needs(hurt, fp):
    scroll = "Universal Scroll of Major Healing"
    fight, mira, bram = party(scroll, hurt)
    fight.do(ANA, "use_item", character=mira, item=scroll, to=bram)
    assert (fight[bram].hp, fight[mira].fp) == (min(20 - hurt, 12), fp)


def test_only_a_caster_reads_an_ordinary_scroll():
    fight, mira, _ = party("Scroll of Minor Healing")
    assert (
        fight.refusal(ANA, "use_item", character=mira, item="Scroll of Minor Healing") == "no_magic"
    )


def test_a_scroll_takes_twice_as_long_as_its_spell():
    fight, mira, orc = duel()
    scroll = "Universal Scroll of Minor Healing (charged)"
    fight.do(GM, "add_item", character=mira, name=scroll)
    fight.do(GM, "adjust", character=mira, hp=-5)
    fight.do(ANA, "use_item", character=mira, item=scroll)
    fight.do_nothing(orc)
    fight.maneuver(ANA, mira, "concentrate")
    assert fight[mira].hp == 8


def test_a_resisted_spell_is_rolled_at_the_scrolls_skill():
    scroll = "Universal Scroll of Sleep (charged)"
    fight, mira, bram = party(scroll, hurt=0)
    cast = fight.do(ANA, "use_item", 16, character=mira, item=scroll, to=bram).spell_cast
    assert (cast.score.total, cast.outcome) == (15, "failure")


def test_a_missile_is_whole_after_two_seconds_whatever_the_readers_magery():
    fight, mira, orc = duel({"traits": ["Magery 1"]})
    scroll = "Scroll of Fireball (charged, 6d)"
    fight.do(GM, "add_item", character=mira, name=scroll)
    fight.do(ANA, "use_item", character=mira, item=scroll)
    fight.do_nothing(orc)
    fight.maneuver(ANA, mira, "concentrate")
    assert (fight[mira].held.attack.damage.split()[0], fight[mira].fp) == ("6d", 10)
    assert "Mira casts Fireball" in repr(fight.cards(BO))


@pytest.mark.parametrize(
    ("gift", "his", "other"),
    [("Magery 1", "Wizardly", "Clerical"), ("Power Investiture 1", "Clerical", "Wizardly")],
)
def test_a_wizard_and_a_cleric_cannot_read_each_others_scrolls(gift, his, other):
    fight = Fight()
    mira = fight.add(ANA, "Mira", traits=[gift])
    his, other = (f"{each} Scroll of Minor Healing" for each in (his, other))
    for name in (his, other):
        fight.do(ANA, "add_item", character=mira, name=name)
    assert fight.refusal(ANA, "use_item", character=mira, item=other) == "no_magic"
    assert fight.do(ANA, "use_item", character=mira, item=his).spell_recited.cost == 1


def test_flight_and_magic_resistance_are_played():
    fight, mira, _ = party("Flight Potion", hurt=0)
    fight.do(ANA, "add_item", character=mira, name="Potion: Magic Resistance")
    for item in ("Flight Potion", "Potion: Magic Resistance"):
        fight.do(ANA, "use_item", character=mira, item=item)
    scene = fight.scene(GM)
    assert condition.can_fly(scene, mira)
    assert condition.move(scene, mira, flying=True) == 10
    assert asking.amount(scene, mira, "magic_resistance") == 5
    assert [each.seconds for each in fight.effects(mira)] == [HOUR, HOUR]
