"""A blast gives away nobody whom the players cannot see."""

import json

import msgspec

from tests.support.fight import ANA, GM, melee, typed
from tests.support.grenades import (
    BREATH,
    FAILS,
    ON_TARGET,
    STOUT,
    armed,
    card,
    injuries,
    throw,
)


def test_a_hidden_npc_is_hurt_and_nothing_betrays_it():
    def play(lurking):
        fight, mira, orc = armed("fragmentation")
        lurker = fight.enlist("Lurker", (10, 8) if lurking else (29, 29), hidden=True, **STOUT)
        fight.do(GM, "set_control", character=lurker, automatic=False)
        preview = fight.option(ANA, mira, None, "fragmentation", hex=(10, 7))
        dice = [ON_TARGET, FAILS, *[FAILS] * lurking, [6] * 8, 14, 10, *[14, 10] * lurking]
        happened = throw(fight, mira, *dice, hex=(10, 7))
        assert injuries(happened) == [(orc, 8), (orc, 15), *[(lurker, 16), (lurker, 15)] * lurking]
        view = fight.view(ANA)
        events = [(each.type, each.data) for each in fight.seen(ANA) if each.type != "hidden"]
        rolls = [each.label for each in fight.chances(ANA).rolls]
        return preview, card(fight, ANA), view.characters, view.map, view.prompts, events, rolls

    assert play(lurking=True) == play(lurking=False)
    assert "Lurker" not in json.dumps(msgspec.to_builtins(play(lurking=True)))


def test_a_thrower_with_real_dice_is_not_asked_for_damage_that_only_the_hidden_take():
    fight, mira, orc = armed()
    fight.put(orc, (10, 5), hidden=True)
    fight.do(GM, "set_options", real_dice=True)
    fight.do(ANA, "set_control", character=mira, real_dice=True)
    happened = throw(fight, mira, FAILS, [6] * 6, hex=(10, 5), dice=typed(attack=ON_TARGET))
    assert (injuries(happened), fight.game.prompts) == ([(orc, 36)], {})
    assert card(fight, ANA).title == "Mira's TL6 concussion grenade lands on its mark."
    assert [each.label for each in card(fight, ANA).workings] == ["Attack"]


def test_a_ruling_keeps_the_damage_roll_when_only_the_hidden_are_left():
    fight, mira, orc = armed()
    lurker = fight.enlist("Lurker", (10, 6), hidden=True, **STOUT)
    throw(fight, mira, ON_TARGET, FAILS, FAILS, [2] * 6, hex=(10, 6))
    happened = fight.do(GM, "rule_on_blast", victims=[{"character": orc, "cover": "full"}])
    assert injuries(happened) == [(lurker, 12)]


def test_a_hidden_dragons_cone_is_not_drawn_for_the_players():
    fight, mira, orc = melee(orc=BREATH)
    fight.put(orc, (10, 5), hidden=True)
    fight.attack(GM, orc, mira, ON_TARGET)
    assert fight.view(GM).map.marks
    assert fight.view(ANA).map.marks is None


def test_a_charge_for_the_unaware_is_the_gms_secret_until_it_goes_off():
    fight, mira, _ = armed()
    fight.do(
        GM, "set_off", name="Mine", damage="6 cr ex", hex=(10, 25), fuse=1, awareness="unaware"
    )
    sent = (fight.view(ANA), fight.seen(ANA), fight.offers(ANA, mira))
    assert "Mine" not in json.dumps(msgspec.to_builtins(sent))
    assert fight.view(ANA).map.marks is None
    fight.do(GM, "end_turn")
    fight.do(GM, "end_turn")
    assert fight.story(ANA) == "Mine goes off: 1 of 1 hurt."
