"""Traits and conditions in the rules of other features: spells, holds, rolls and time."""

import msgspec
import pytest

from combat.engine.core import unions
from rules.damage.vetting import ElementError, vet_own_trait
from rules.elements.kinds import BonusElement, GrantElement, When
from tests.support.casting import cast, pass_turn, wizard_duel
from tests.support.fight import ANA, GM, duel, on_map, terms
from tests.support.monsters.creatures import checks, hurt, in_a_fight, monster
from tests.support.spells import spell


def afflict(fight, id, condition, *rolls):
    return fight.do(GM, "add_effect", *rolls, characters=[id] if id else [], condition=condition)


def bless(fight, id, at, value, *facts):
    element = {"kind": "bonus", "at": at, "value": value, "when": {"all": facts}}
    fight.do(GM, "add_effect", characters=[id], effect={"name": "Boon", "elements": [element]})


def test_a_spell_that_will_resists_is_of_the_mind_and_brings_a_reminder():
    traits = ["Mind Shield 4", "Magic Susceptibility"]
    fight, mira, orc = wizard_duel(
        orc={"traits": traits}, spells=[spell("Daze", resisted_by="Will")]
    )
    happened = cast(fight, mira, "Daze", 9, 9, targets=[orc])
    assert terms(happened.all("contest_rolled")[-1].score) == {"Mind Shield": 4}
    assert "resisting" in [each.moment for each in happened.all("reminded")]


def test_a_spell_has_the_source_that_its_name_or_the_gm_gives_it():
    bite = spell("Frostbite", use={"damage": "2 burn"})
    fight, mira, orc = wizard_duel(spells=[bite])
    assert (
        fight.refusal(ANA, "cast", character=mira, spell="Frostbite", sources=["holy"]) == "gm_only"
    )
    wound = cast(fight, mira, "Frostbite", 9, targets=[orc]).wound_taken
    assert wound.arithmetic.sources == ("cold", "magic")
    wound = fight.do(GM, "set_sources", sources=["holy"]).wound_taken
    assert wound.arithmetic.sources == ("holy", "magic")


def test_a_missile_spell_thrown_at_the_ground_is_still_magic():
    ball = spell("Ball", kind="Missile", cost="1", use={"reach": "missile", "damage": "6 cr ex"})
    fight, mira, orc = wizard_duel(orc={"traits": ["Insubstantiality (Always On)"]}, spells=[ball])
    cast(fight, mira, "Ball", 9)
    pass_turn(fight, orc)
    fight.do(GM, "set_control", character=mira, automatic=True)
    on_map(fight, {mira: (10, 20), orc: (10, 10)})
    throw = {"type": "attack", "attacker": mira, "attack": "spell", "hex": (10, 10), "modifier": 9}
    happened = fight.run(GM, msgspec.convert(throw, unions.PublicCommand), lambda: 3)
    wound = happened.wound_taken
    assert (wound.arithmetic.sources, wound.injury > 0) == (("magic",), True)


def test_the_tireless_cannot_spend_fp_whatever_their_sheets_give():
    fight, mira, orc = wizard_duel(traits=[{"name": "Machine"}, {"name": "Healing"}])
    assert fight[mira].fp == 10
    strike = {"attacker": mira, "target": orc, "attack": "1", "mighty": True}
    assert fight.refusal(ANA, "attack", **strike) == "bad_option"
    assert fight.refusal(ANA, "heal", character=mira, target=orc, hp=2) == "cannot_treat"
    assert fight.refusal(ANA, "cast", character=mira, spell="Ward") == "too_little_energy"
    cast(fight, mira, "Ward", 9, who=GM)
    assert (fight[mira].hp, fight[mira].fp) == (8, 10)


def test_the_unkillable_make_no_death_roll_when_a_rage_ends():
    fight, id = monster("Unkillable 1")
    afflict(fight, id, "raging")
    fight.do(GM, "adjust", character=id, hp=-25)
    assert checks(fight.do(GM, "end_effect", 3, effect=max(fight.game.effects))) == [
        "consciousness"
    ]


@pytest.mark.parametrize(("traits", "dies"), [((), True), (("Unkillable 1",), False)])
def test_the_unkillable_outlive_a_heart_attack(traits, dies):
    fight, id = monster(*traits)
    afflict(fight, id, "heart_attack")
    fight.do(GM, "advance_time", seconds=300)
    assert ("dead" in fight[id].conditions) == dies


def test_a_rage_that_began_outside_a_fight_ends_when_time_passes():
    fight, id = monster("Berserk", hp=20)
    hurt(fight, id, "6 cr", 17)
    assert fight.effects(id)
    fight.do(GM, "advance_time", seconds=60)
    assert not fight.effects(id)


def test_nobody_holds_the_insubstantial():
    fight, mira, orc = in_a_fight("Insubstantiality")
    fight.attack(GM, mira, orc, 9, attack="grapple", unaware=True)
    assert fight.game.holds
    fight.do(GM, "switch_trait", character=orc, trait="Insubstantiality", on=True)
    fight.do(GM, "end_turn")
    assert not fight.game.holds
    fight.attack(GM, mira, orc, 9, attack="grapple", unaware=True)
    assert not fight.game.holds


def test_a_condition_on_the_scene_passes_the_immune_by():
    fight, mira, orc = in_a_fight("Doesn't Breathe")
    afflict(fight, None, "choking")
    fight.do(GM, "end_turn")
    assert fight.game.encounter.acting == orc
    assert (fight[mira].fp < 10, fight[orc].fp) == (True, 10)


def test_jaws_that_hold_on_bite_again_by_the_bites_own_rules():
    bite = {"name": "Bite", "tags": ["bite"], "ignores_dr": True}
    fight, mira, orc = duel({"traits": ["Born Biter"], "damage": "2 cr", "weapon": bite}, {"dr": 9})
    fight.attack(GM, mira, orc, 9, unaware=True)
    pass_turn(fight, orc)
    assert (
        fight.do(ANA, "wrestle", character=mira, move="worry", target=orc).wound_taken.injury == 2
    )


def test_an_acrobatic_dodge_takes_what_any_skill_roll_does():
    fight, mira, orc = duel({"skills": ["Acrobatics 14"]})
    afflict(fight, mira, "drunk")
    bless(fight, mira, "check", 1, "check:skill")
    fight.attack(GM, orc, mira, 9)
    happened = fight.answer(ANA, 9, 6, choice="dodge", acrobatic=True)
    assert terms(happened.check_rolled.score) == {"Drunk": -2, "Boon": 1}


def test_pain_makes_it_harder_to_go_on_at_0_fp():
    fight, _, orc = in_a_fight()
    fight.do(GM, "adjust", character=orc, fp=-10)
    afflict(fight, orc, "severe_pain")
    bless(fight, orc, "check", 1, "against:will")
    assert fight.do(GM, "end_turn", 5).check_rolled.score.total == 7


def test_resistance_to_a_poison_helps_to_shake_off_its_stun():
    venom = {"name": "Venom", "resist": {}, "stuns": True}
    weapon = {"damage": "1 cut", "weapon": {"riders": [venom]}}
    fight, mira, orc = duel(weapon, {"traits": ["Resistant to Poison 3"]})
    happened = fight.attack(GM, mira, orc, 9, 15, 12, unaware=True)
    assert checks(happened) == ["resist", "recovery"]
    assert happened.all("check_rolled")[-1].score.total == 13


def test_a_bonus_to_damage_may_go_by_whom_he_strikes():
    fight, mira, orc = duel()
    bless(fight, mira, "damage", 2, "attack:at_a_person")
    assert fight.option(ANA, mira, orc).damage == "2d+2 cut"


@pytest.mark.parametrize(
    ("element", "field"),
    [
        (BonusElement(at="defense", value=1, when=When(all=("attack:aimed",))), "when.all"),
        (BonusElement(at="range", value=1, when=When(any=("attack:melee",))), "when.any"),
        (GrantElement(on="runs_out", fp="1", switched=True), "on"),
    ],
)
def test_what_could_never_happen_is_refused(element, field):
    with pytest.raises(ElementError) as refused:
        vet_own_trait([element])
    assert refused.value.field == f"elements[0].{field}"
