"""The `odds` calculator's attack form, and its route."""

import json
import random
import re
from typing import get_args

import msgspec
import pytest

from combat.calculators import answer_odds
from rules.damage.body import PartName
from tests.support.api import post, problem
from tests.support.fight import GM, duel
from tests.support.monsters.drawn_traits import AT_A_WOUND, drawn

ENDINGS = ("miss", "defended", "graze", "solid", "critical")
SWORD = {"skill": 12, "damage": "2d+1 cut"}


def odds(attack=None, **fields):
    return answer_odds(json.dumps({"attack": SWORD | (attack or {}), "defense": 9} | fields))


@pytest.mark.parametrize(
    ("preset", "dr", "mean"),
    [("basic", 0, 5.551), ("graze-2023", 0, 5.541), ("basic", 4, 2.759), ("graze-2023", 4, 2.339)],
)
def test_grazes_cost_little_on_bare_flesh_and_more_against_armor(preset, dr, mean):
    answer = odds(rules={"preset": preset}, target={"dr": dr})
    assert answer["mean_injury"] == pytest.approx(mean, abs=5e-4)
    assert sum(answer[each] for each in ENDINGS) == pytest.approx(1)


@pytest.mark.parametrize(
    "attack",
    [
        {"damage": "150d imp", "location": "skull"},
        {"damage": "1000d burn"},
        {"damage": "3d pi", "location": "random", "skill": 16, "shots": 9, "recoil": 2},
    ],
)
def test_the_injuries_are_a_distribution_with_that_mean(attack):
    answer = odds(attack)
    assert sum(answer["injury"].values()) == pytest.approx(1)
    mean = sum(points * chance for points, chance in answer["injury"].items())
    assert mean == pytest.approx(answer["mean_injury"])


def test_the_critical_table_by_hand():
    """At skill 3 only a critical hits. Rows 5 and 16 double, and 3 and 18 triple (B556)."""
    injury = odds({"skill": 3, "damage": "5 cr"})["injury"]
    ways = {0: 212 * 216, 5: 4 * 202, 10: 4 * 12, 15: 4 * 2}
    assert injury == pytest.approx({points: each / 216**2 for points, each in ways.items()})
    assert odds({"skill": 2})["injury"] == {0: 1}


def test_two_defenses_and_stacked_grazes():
    graze = {"stacking": True, "easier_defense": True, "easier_second_defense": True}
    answer = odds({"damage": "24 cr"}, second_defense=7, rules={"graze": graze})
    # The attack makes 12 exactly, then each defense its 11.
    assert answer["injury"][3] == pytest.approx(25 * 27 * 27 / 216**3)


def test_taking_the_hit_avoids_it_only_on_a_critical():
    answer = odds(take_the_hit=True, rules={"graze": {"trigger": "off"}})
    assert (answer["defended"], answer["graze"]) == pytest.approx(
        (156 * 4 / 216**2, 156 * 77 / 216**2)
    )


def test_the_dr_where_a_blow_strays_or_falls_at_random():
    neck = {"damage": "9 cr", "location": "neck"}
    bare_chest = odds(neck, defense=None, target={"dr": 99, "dr_at": {"torso": 0}})
    assert bare_chest["injury"] == pytest.approx({0: 195 / 216, 9: 21 / 216})
    for location, injury in (("random", 12), ("skull", 20)):
        blow = {"damage": "5 cr", "location": location}
        assert odds(blow, target={"dr": 0})["injury"][injury] > 0.005


def test_a_bare_skull_has_its_own_dr():
    injury = odds({"damage": "5 cr", "location": "skull"})["injury"]
    assert max(injury.keys() - {0}, key=injury.get) == (5 - 2) * 4


@pytest.mark.parametrize("location", [*get_args(PartName), "random"])
@pytest.mark.parametrize(("damage", "dr"), [("2d imp", 0), ("2d+2 imp", 3), ("1d tox", 1)])
def test_every_location_has_the_odds_that_it_has_at_the_table(location, damage, dr):
    armor = {"flexible": True, "ep": 2, "pd": 2}
    fight, mira, orc = duel({"skill": 18, "damage": damage}, {"dr": dr, **armor})
    option = fight.option(GM, mira, orc, location=location)
    defense = int(option.odds.defense.split()[-1])
    attack = {"skill": option.score.total, "damage": damage, "location": location}
    answer = odds(attack, defense=defense, target={"worn_dr": dr, **armor})
    assert answer["mean_injury"] == pytest.approx(option.odds.mean_injury)


@pytest.mark.parametrize("seed", range(8))
def test_traits_and_sources_count_as_they_do_at_the_table(seed):
    chance = random.Random(seed)
    damage = ("2d+3 cut silver", "3d burn cold", "2d tox inhaled", "3d(2) imp")[seed % 4]
    traits = [f"{each.name} {each.level}" for each in drawn(chance, 6, AT_A_WOUND)]
    fight, mira, orc = duel({"skill": 18, "damage": damage}, {"dr": 2, "traits": traits})
    option = fight.option(GM, mira, orc, location="random")
    defense = option.odds.defense and int(option.odds.defense.split()[-1])
    attack = {"skill": option.score.total, "damage": damage, "location": "random"}
    answer = odds(attack, defense=defense, target={"worn_dr": 2, "traits": traits})
    assert answer["mean_injury"] == pytest.approx(option.odds.mean_injury)


def test_a_trait_that_is_not_played_is_named():
    answer = odds(target={"traits": ["Moon-Touched", "Damage Reduction 2"]})
    assert answer["not_modeled"] == ("Moon-Touched",)
    assert answer["mean_injury"] < odds()["mean_injury"]


def test_a_vast_burst_has_a_mean_but_no_distribution():
    answer = odds({"damage": "150d pi", "skill": 20, "shots": 20})
    assert (answer["injury"], answer["mean_injury"] > 4000) == (None, True)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ({}, '"attack" or a "contest"'),
        ({"attack": SWORD, "contest": ["1d", "1d"]}, '"attack" or a "contest"'),
        ({"attack": {"skill": 12}}, "`damage`"),
        ({"attack": SWORD | {"damage": "2d"}}, "no damage type"),
        ({"attack": SWORD | {"damage": "sw cut"}}, "$.attack.damage"),
        ({"attack": SWORD | {"damage": "6d cr ex"}}, "blast table"),
        ({"attack": SWORD | {"location": "knee"}}, '"knee"'),
        ({"attack": SWORD | {"damage": "1d cr", "draw_cut": True}}, "cutting"),
        ({"attack": SWORD, "second_defense": 9}, "$.defense"),
        ({"attack": SWORD, "target": {"armor": 2}}, "`armor`"),
        ({"attack": SWORD, "target": {"dr": 2, "worn_dr": 2}}, "not both"),
    ],
)
def test_a_bad_line_names_its_fault(line, named):
    with pytest.raises((ValueError, msgspec.ValidationError), match=re.escape(named)):
        answer_odds(json.dumps(line))


def test_the_route_answers_as_the_command_does(table):
    def ask(**body):
        return post(table.fan.client, "rules/odds", body)

    answer = ask(attack=SWORD, defense=9).json()
    assert answer == {"attack": json.loads(json.dumps(odds())), "contest": None}
    contest = ask(contest=["10d", "9d+2"], rules={"beams": {"mode": "quick"}}).json()["contest"]
    assert contest["scores"] == [35, 34]
    assert problem(ask(attack=SWORD, rules={"preset": "5e"})) == (422, "bad_ruleset")
    refused = ask(attack=SWORD | {"damage": "lots"})
    assert (problem(refused), refused.json()["field"]) == ((422, "no_odds"), "attack.damage")
