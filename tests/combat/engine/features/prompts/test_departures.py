"""What an attacker has let loose goes on after he has gone."""

import pytest

from tests.support.casting import cast
from tests.support.fight import ANA, GM, Fight, on_map, stats
from tests.support.spells import teach

HITS, PASSES, FAILS = 7, 8, 15
VENOM = {"name": "Venom", "damage": "2 tox", "resist": {}}
EXITS = ["remove_character", "leave_encounter", "end_encounter"]


def ambush(damage="2 cr", delivery="melee", rider=VENOM):
    """A mook is up, against Ana's Mira. The wolf keeps the fight going without him."""
    fight = Fight()
    mira, wolf = fight.add(ANA, "Mira", hp=20), fight.add(GM, "Wolf", dx=8)
    snake = stats("Snake", 14, damage, delivery, {"riders": [rider]}, dx=14)
    fight.do(GM, "add_character", stats=snake, kind="mook")
    mook = len(fight.log)
    fight.do(GM, "start_encounter", characters=[mook, mira, wolf])
    return fight, mira, mook


def leave(fight, how, id, *rolls):
    return fight.do(GM, how, *rolls, **({} if how == "end_encounter" else {"character": id}))


@pytest.mark.parametrize("how", EXITS)
def test_the_roll_to_resist_his_poison_is_still_asked_for(how):
    fight, mira, snake = ambush(rider=VENOM | {"cycles": 3, "every": 60})
    fight.attack(GM, snake, mira, HITS)
    fight.answer(ANA, choice="none")
    prompt = fight.prompt.id
    leave(fight, how, snake)
    assert [each.id for each in fight.view(ANA).prompts] == [prompt]
    fight.answer(ANA, FAILS)
    assert (fight[mira].hp, [each.name for each in fight.effects(mira)]) == (16, ["Venom"])
    assert "Venom: Mira takes 2 injury." in fight.story(ANA)


@pytest.mark.parametrize("how", EXITS)
def test_a_poison_that_waits_behind_a_knockdown_roll_still_comes(how):
    fight, mira, snake = ambush("11 burn cold", rider={"name": "Venom", "damage": "2 tox"})
    fight.attack(GM, snake, mira, HITS)
    fight.answer(ANA, choice="none")
    leave(fight, how, snake)
    fight.answer(ANA, PASSES)
    assert fight[mira].hp == 7


@pytest.mark.parametrize("how", ["remove_character", "end_encounter"])
def test_the_server_rolls_the_damage_that_he_was_being_asked_for(how):
    fight, mira, snake = ambush("1d cr")
    fight.do(GM, "set_control", character=snake, automatic=False, real_dice=True)
    fight.attack(GM, snake, mira, dice=[{"purpose": "attack", "total": HITS}])
    fight.answer(ANA, choice="none")
    before = fight.game
    assert leave(fight, how, snake, [3]).wound_taken.injury == 3
    assert fight.prompt.opened.purpose == "resist"
    fight.do(GM, "undo")
    assert snake in fight.game.characters
    assert fight[mira].hp == before.characters[mira].hp


@pytest.mark.parametrize("how", EXITS)
def test_his_spell_has_still_to_be_resisted(how):
    fight, mira, snake = ambush()
    fight.do(GM, **teach(snake))
    cast(fight, snake, "Drowse", 10, who=GM, targets=[mira])
    leave(fight, how, snake)
    assert fight.view(ANA).prompts[0].question.text == "Mira rolls to resist Drowse."
    fight.answer(ANA, 12)
    assert len(fight.effects(mira)) == 1
    assert any("Mira fails to resist." in card.notes for card in fight.cards(ANA))


def test_his_arrow_flies_on():
    fight, mira, snake = ambush(delivery="missile")
    fight.attack(GM, snake, mira, HITS)
    leave(fight, "remove_character", snake)
    assert list(fight.defenses(ANA)) == ["Dodge"]
    assert fight.answer(ANA, FAILS, choice="dodge").wound_taken.injury == 2


def test_a_victim_does_not_shed_a_poison_by_leaving_the_fight():
    fight, mira, snake = ambush()
    fight.attack(GM, snake, mira, HITS)
    fight.answer(ANA, choice="none")
    leave(fight, "leave_encounter", mira)
    fight.answer(ANA, FAILS)
    assert fight[mira].hp == 16


@pytest.mark.parametrize("how", EXITS)
def test_his_blast_waits_for_the_gm_and_for_a_dive_and_then_goes_off(how):
    fight, mira, snake = ambush("9 cr ex", "thrown")
    fight.attack(GM, snake, mira, HITS, ground=True, yards=20)
    leave(fight, how, snake)
    fight.answer(GM, victims=[{"character": mira, "yards": 1}])
    assert fight.answer(ANA, choice="none").wound_taken.injury == 3


@pytest.mark.parametrize("how", ["remove_character", "leave_encounter"])
def test_his_fuse_burns_on(how):
    fight, mira, snake = ambush()
    fight.do(GM, "set_rules", rules={"explosions": {"fuse": "timed"}})
    fight.do(GM, "hand_out", characters=[snake], grenade="stun")
    on_map(fight, {snake: (10, 25), mira: (10, 5)})
    fight.attack(GM, snake, None, HITS, attack="stun", hex=(10, 6))
    leave(fight, how, snake)
    for _ in range(4):
        fight.do(GM, "end_turn")
    assert (fight.game.effects, fight.prompt.opened.kind) == ({}, "dive")
