"""What fires and clouds do to those who stay in them, in a fight and as time passes."""

import pytest

from combat.engine.features.spells.preview import spellbook_of
from tests.support.area_spells import at_once, wizards
from tests.support.casting import cast
from tests.support.fight import ANA, GM
from wording.wire import worded

NIGHT = 8 * 3600
FIREPROOF = {
    "name": "Fireproof",
    "elements": [{"kind": "flag", "flag": "immune", "when": {"all": ["source:fire"]}}],
}


def asleep(fight, id):
    """Or else, without a map, he walks out as soon as time passes."""
    fight.do(GM, "add_effect", characters=[id], effect={"name": "Held", "no_action": True})


@pytest.mark.parametrize("mapped", [True, False])
def test_everyone_in_a_stench_rolls_each_minute_whatever_he_rolled_before(mapped):
    fight, mira, orc = wizards(mapped)
    imp = fight.enlist("Imp", (10, 6)) if mapped else fight.add(GM, "Imp")
    at_once(fight, mira, "Stench", 10, targets=[orc] if mapped else [orc, imp], radius=2)
    fight.do(GM, "end_encounter")
    for id in (orc, imp):
        asleep(fight, id)
    fight.do(GM, "advance_time", 8, 8, 12, [3], 12, [2], seconds=120, resting=False)
    assert (fight[orc].hp, fight[imp].hp, len(fight.effects(None))) == (27, 8, 1)


@pytest.mark.parametrize("mapped", [True, False])
def test_a_stench_calls_for_its_roll_in_a_fight_too(mapped):
    fight, mira, orc = wizards(mapped)
    at_once(fight, mira, "Stench", 10, targets=[orc])
    for _ in range(59):
        fight.do_nothing(orc)
        fight.do_nothing(mira)
    assert fight.maneuver(GM, orc, "do_nothing", 8).check_rolled.character == orc
    assert (fight[orc].hp, len(fight.effects(None))) == (30, 1)


@pytest.mark.parametrize("mapped", [True, False])
def test_one_who_resists_smoke_does_not_clear_it_for_the_next(mapped):
    fight, mira, orc = wizards(mapped)
    at_once(fight, mira, "Smoke", 10, 8, targets=[orc] if mapped else [orc, mira], radius=4)
    fight.answer(ANA, 12)
    assert [len(fight.effects(id)) for id in (mira, orc, None)] == [1, 0, 1]


@pytest.mark.parametrize("mapped", [True, False])
@pytest.mark.parametrize(("name", "die"), [("Fire Cloud", ()), ("Rain of Fire", ([2],))])
def test_a_fire_burns_each_second_in_a_fight_and_after_it(mapped, name, die):
    fight, mira, orc = wizards(mapped)
    at_once(fight, mira, name, 10, targets=[orc])
    fight.maneuver(GM, orc, "do_nothing", *die)
    fight.do(GM, "end_encounter")
    asleep(fight, orc)
    fight.do(GM, "advance_time", *die * 3, seconds=3, resting=False)
    assert fight[orc].hp == 26


@pytest.mark.parametrize("mapped", [True, False])
def test_of_two_clouds_of_fire_only_the_stronger_burns(mapped):  # B238
    fight, mira, orc = wizards(mapped)
    at_once(fight, mira, "Fire Cloud", 10, targets=[orc], energy=1)
    fight.do_nothing(orc)
    at_once(fight, mira, "Fire Cloud", 10, targets=[orc], energy=2)
    fight.do_nothing(orc)
    assert fight[orc].hp == 30 - 1 - 2


def test_running_through_two_fires_burns_once():
    fight, mira, orc = wizards()
    at_once(fight, mira, "Create Fire", 10, hex=(10, 6))
    fight.do_nothing(orc)
    at_once(fight, mira, "Create Fire", 10, hex=(10, 6))
    fight.do(GM, "move", [5], character=orc, to=(10, 6))
    fight.do(GM, "end_turn")
    assert fight[orc].hp == 28


def test_the_flames_on_someone_who_has_become_immune_go_out():
    fight, mira, orc = wizards()
    fight.do(GM, "add_effect", characters=[orc], condition="on_fire")
    fight.do(GM, "add_effect", characters=[orc], effect=FIREPROOF)
    assert "wound_taken" not in fight.maneuver(GM, mira, "do_nothing").types
    assert [each.name for each in fight.effects(orc)] == ["Fireproof"]


@pytest.mark.parametrize("inside", ["nobody", "immune", "armored"])
def test_a_fire_that_is_kept_for_nothing_does_not_hold_up_a_nights_rest(inside):
    fight, mira, orc = wizards()
    proof = FIREPROOF if inside == "immune" else {"name": "Plate", "dr": 9}
    fight.do(GM, "add_effect", characters=[orc], effect=proof)
    fight.do(GM, "end_encounter")
    where = (10, 9) if inside == "nobody" else (10, 7)
    cast(fight, mira, "Create Fire", 5, hex=where, duration=5, keep=True)
    before, clock = len(fight.log), fight.game.clock
    fight.do(GM, "advance_time", *[[1]] * 5 * (inside == "armored"), seconds=NIGHT)
    assert (fight.game.clock - clock, len(fight.log) - before < 50) == (NIGHT, True)
    assert len(fight.effects(None)) == (inside != "armored")


def test_a_player_cannot_type_minutes_for_a_fire_of_the_catalog():
    fight, mira, orc = wizards()
    fire = {"character": mira, "spell": "Create Fire", "targets": [orc], "duration": 120}
    assert fight.refusal(ANA, "cast", **fire) == "too_many_repeats"


def test_the_list_and_the_scene_say_what_they_do():
    fight, mira, orc = wizards()
    book = worded(spellbook_of(fight.scene(ANA), mira)).spells
    told = {each.spell.name: each.summary for each in book}
    assert [told[each] for each in ("Stench", "Fog", "Fire Cloud")] == [
        "1d tox damage every minute, ignoring DR; HT resists each time",
        "-1 to attacks for each yard of it in the way",
        "1 burn damage every second per energy",
    ]
    at_once(fight, mira, "Stench", 10, targets=[orc])
    assert fight.view(GM).effects[0].does[-1] == "HT resists each time"


def test_one_who_is_dazzled_but_not_blinded_has_not_resisted_flash():
    fight, mira, _ = wizards()
    at_once(fight, mira, "Flash", 10, 8)
    assert "resists the worst of Flash." in fight.news(GM)
