"""Weapons that nobody has weighed (B376), the second of two, and a spare for a broken one."""

import pytest

from rules.fighting.heavy_parries import risk_to, weight_of
from tests.support.fight import ANA, GM, duel

KNIFE = {"name": "Knife", "skill": 12, "damage": "1d cut", "stats": {"reach": "C"}}


@pytest.mark.parametrize(
    ("weapon", "sm", "pounds"),
    [
        ({"name": "Rusty Great Axe"}, 0, 8),
        ({"name": "Maul"}, 1, 18),
        ({"name": "Maul", "pounds": 9}, 1, 9),
        ({"name": "Sword"}, 0, 0),
        ({"name": "Claw"}, 3, 6),
        ({"name": "Striker", "hands": 0}, 3, 6),
        ({"name": "Slam"}, 3, 60),
        ({"name": "Aura", "hands": 0, "damage": "1d burn"}, 0, 0),
    ],
)
def test_what_an_attack_weighs(weapon, sm, pounds):
    fight, _, orc = duel(orc={"st": 60, "sm": sm, "weapon": weapon})
    sheet = fight.scene(GM).sheet(orc)
    assert weight_of(sheet, sheet.attacks[0]) == 100 * pounds


def test_a_typed_claw_does_not_break():
    fight, _, orc = duel(orc={"weapon": {"name": "Claw"}})
    sheet = fight.scene(GM).sheet(orc)
    assert risk_to(sheet, sheet.attacks[0], 1200) == 0


@pytest.mark.parametrize(("die", "state"), [(3, "broken"), (4, "ready")])
def test_a_shortsword_parries_a_great_axe_as_both_are_typed(die, state):
    fight, mira, orc = duel({"weapon": {"name": "Great Axe"}}, {"weapon": {"name": "Shortsword"}})
    fight.attack(ANA, mira, orc, 10, 6, [die])
    assert fight[orc].weapons["Shortsword"] == state


def test_a_spare_takes_a_ready_only_in_the_fight_in_which_his_weapon_broke():
    fight, mira, orc = duel({"also": [KNIFE]})
    fight.do(GM, "set_weapon", character=mira, attack="1", state="broken")
    assert [each.code for each in fight.option(ANA, mira, orc, "2").objections] == ["not_ready"]
    fight.do(GM, "end_encounter")
    fight.do(GM, "start_encounter", characters=[mira, orc])
    assert fight.option(ANA, mira, orc, "2").objections == []
    assert fight.option(ANA, mira, orc).objections


def test_either_of_two_weapons_can_be_struck_once_both_are_seen():
    fight, mira, orc = duel({"skill": 16}, {"also": [KNIFE], "weapon": {"stats": {"reach": "1"}}})
    aim = {"at_weapon": "disarm", "other_weapon": True}
    assert fight.option(ANA, mira, orc, **aim).score.total == 10
    for attack in "12":
        fight.do(GM, "set_weapon", character=orc, attack=attack, state="ready")
    assert fight.option(ANA, mira, orc, **aim).score.total == 9
    fight.attack(ANA, mira, orc, 8, 14, 8, 14, **aim)
    assert fight[orc].weapons == {"Sword": "ready", "Knife": "dropped"}


@pytest.mark.parametrize(("weapon", "warned"), [("Maul", ["Parry with Rapier"]), ("Mace", [])])
def test_the_defender_is_warned_of_a_parry_that_may_break_his_weapon(weapon, warned):
    fight, mira, orc = duel({"weapon": {"name": "Rapier"}}, {"weapon": {"name": weapon}})
    fight.attack(GM, orc, mira, 9)
    choices = fight.view(ANA).prompts[-1].question.choices
    assert [each.label for each in choices if each.detail] == warned


def test_a_malfunction_is_not_called_a_critical_miss():
    gun = {"weapon": {"name": "Pistol"}, "delivery": "shot"}
    fight, mira, orc = duel(gun, rules={"arms": {"malfunctions": True}})
    assert fight.attack(ANA, mira, orc, 17, 10).attack_rolled.outcome == "failure"
