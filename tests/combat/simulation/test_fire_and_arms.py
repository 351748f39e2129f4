"""Clothes that catch fire, weapons that break or jam, and torches, in both engines."""

import msgspec
import pytest

from combat.simulation.jobs.running import Reference
from combat.simulation.reference.bout import Bout
from combat.simulation.report import recording, watching
from rules.damage.conditions import condition
from tests.combat.simulation.test_tactics import DUMMY, events
from tests.combat.simulation.test_traits import as_written, reasons
from tests.support.fight import GM, duel
from tests.support.scenarios import SWORD, fighter, lineup, scenario

TORCH = {"name": "Torch", "skill": 22, "damage": "2d burn"}
MAUL = {"name": "Maul", "skill": 14, "damage": "1d cr", "hands": 2}
GUN = {"name": "Musket", "skill": 14, "damage": "1 pi", "delivery": "shot", "hands": 2}
LIGHT = as_written(condition("light"))


def under(id):
    return {"effects": [as_written(condition(id))]}


def against_a_shield(weapon, **fields):
    fight, _, orc = duel(orc={"block": 10, "hp": 99})
    fight.do(GM, "edit_item", character=orc, item="Shield", db=3)
    sheets = {"bo": as_written(fight.scene(GM).sheet(orc))}
    bo = {"sheet": "bo", "name": "Bo", "tactics": {"defense": "block", "retreat": False}}
    return scenario([fighter("Ana", weapon, hp=99)], [bo], sheets=sheets, **fields)


def alike(kernel, document, fights=4):
    assert reasons(document) == []
    ready = lineup(document)
    compiled, live = (each(ready).play(3, range(fights)) for each in (kernel, Reference))
    assert [each.tolist() for each in compiled] == [each.tolist() for each in live]


def test_both_engines_set_him_alight_and_let_the_fallen_burn(kernel):
    foes = [fighter("Bo", SWORD, own={"count": 2}), fighter("Cy", SWORD, dr=2, hp=20)]
    ana = fighter("Ana", TORCH, hp=40, dr=8, tactics={"location": "skull", "target": "first"})
    document = scenario([ana], foes, yards=1, turn_limit=9)
    alike(kernel, document)
    wounds = events(document, "wound_taken", 4)
    assert any(each.attacker is None and "unconscious" in each.conditions for each in wounds)


@pytest.mark.parametrize(
    ("fire", "dr", "readies"),
    [("on_fire", 1, [1]), ("on_fire", 2, []), ("engulfed_in_flame", 4, [1, 2, 3])],
)
def test_he_fights_a_fire_only_if_it_can_get_through_his_armor(fire, dr, readies):
    ana = fighter("Ana", SWORD, state=under(fire), dr=dr, dx=20)
    beaten = events(scenario([ana], [DUMMY], turn_limit=3), "flames_beaten")
    assert [each.readies for each in beaten] == readies


def test_one_who_gives_up_neither_burns_on_nor_pays_for_a_long_fight():
    state = {"hp": 26, "effects": [{"name": "Venom", "harm": "2 tox"}]}
    ana = fighter("Ana", SWORD, state=state, tactics={"gives_up_at": 10}, hp=30, ht=30)
    document = scenario([ana, DUMMY], [DUMMY], yards=1, turn_limit=14)
    assert Bout(lineup(document), 3, 0).lots()[0].gave_up
    assert events(document, "wearied") == []
    ana["state"] = under("engulfed_in_flame") | {"hp": 3}
    assert Bout(lineup(document), 3, 0).lots()[0].hits == 1


@pytest.mark.parametrize(("pounds", "defense"), [(5, "parry"), (8, "dodge"), (21, "dodge")])
def test_both_engines_break_a_light_blade_and_parry_nothing_too_heavy(kernel, pounds, defense):
    blade = SWORD | {"pounds": 1 if pounds < 20 else 10, "skill": 16}
    bo = fighter("Bo", blade, tactics={"defense": "parry", "maneuver": "all_out_dodge"}, hp=50)
    document = scenario([fighter("Ana", MAUL | {"pounds": pounds})], [bo], yards=1, turn_limit=3)
    alike(kernel, document)
    rolled = events(document, "defense_rolled", 4)
    assert any(each.weapon == "Sword" for each in rolled) == (defense == "parry")
    assert any(each.broke for each in events(document, "breakage_rolled", 4)) == (pounds == 5)


@pytest.mark.parametrize(("earlier", "taken"), [([], "ready"), (["Sword"], "attack")])
def test_he_has_another_weapon_in_hand_if_one_broke_before_the_fight(kernel, earlier, taken):
    state = {"weapons": {"Sword": "broken"}, "broken_earlier": earlier}
    document = scenario([fighter("Ana", SWORD, TORCH, state=state)], [DUMMY], yards=1, turn_limit=1)
    alike(kernel, document, 1)
    assert [each.maneuver for each in events(document, "maneuver_taken", character=1)] == [taken]


def test_the_kernel_plays_a_torch_that_stays(kernel):
    ana, bo = fighter("Ana", SWORD, state={"effects": [LIGHT]}), fighter("Bo", SWORD)
    dark = {"effects": [{"name": "Darkness", "attack": -10}], "turn_limit": 6, "yards": 1}
    alike(kernel, scenario([ana], [bo], **dark))
    ana["tactics"] = {"gives_up_at": 0}
    assert reasons(scenario([ana], [bo])) == []
    assert "is in darkness" in reasons(scenario([ana], [bo], **dark))[0]


def test_the_optional_rules_need_the_live_engine_only_where_they_bear():
    rules = {"arms": {"malfunctions": True, "shield_damage": True}}
    assert reasons(scenario([fighter("Ana", SWORD)], [DUMMY], rules=rules)) == []
    assert reasons(against_a_shield(GUN)) == []
    assert reasons(against_a_shield(GUN, rules=rules)) == [
        "Ana has Musket, which may malfunction under these rules",
        "Bo has Shield, which may be damaged under these rules",
    ]


@pytest.mark.parametrize(("jam", "weapon"), [("stoppage", "Musket"), ("mechanical", "Sword")])
def test_he_clears_a_jam_or_takes_another_weapon(jam, weapon):
    state = {"jams": {"Musket": {"kind": jam}}}
    ana = fighter("Ana", GUN, SWORD, state=state, tactics={"attack": "Musket"}, iq=25)
    document = scenario([ana], [DUMMY], yards=1, turn_limit=5)
    assert reasons(document) == ["Ana has Musket, which is jammed"]
    assert events(document, "attack_declared")[0].weapon == weapon


def test_a_fight_in_which_a_shield_is_dented_can_be_watched():
    rules = {"arms": {"shield_damage": True}}
    document = against_a_shield(MAUL | {"damage": "4d cr"}, rules=rules, yards=1, turn_limit=10)
    assert events(document, "sheet_recorded")
    kept = recording.record(msgspec.json.encode({"scenario": document, "seed": 3}).decode(), 0, 0)
    assert watching.state_at(kept, None).work().characters


@pytest.mark.parametrize(
    ("flag", "taken"), [("must_flee", ["all_out_dodge"] * 2), ("itching", ["ready", "attack"])]
)
def test_the_panicked_only_dodge_and_an_itch_is_scratched(flag, taken):
    state = {"effects": [{"name": "Curse", "elements": [{"kind": "flag", "flag": flag}]}]}
    document = scenario([fighter("Ana", SWORD, state=state)], [DUMMY], yards=1, turn_limit=2)
    assert [each.maneuver for each in events(document, "maneuver_taken", character=1)] == taken
