import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from combat.calculators import answer_wound
from rules.damage.body import Part
from rules.damage.types import ABBREVIATIONS
from tests.support.strategies import rulesets


def wound(hit, rules=None, **target):
    """`hit` is like "5 imp vitals"; with a dict, its "hit" key is, and the rest are its fields."""
    fields = {"hit": hit} if isinstance(hit, str) else dict(hit)
    basic, type, *location = fields.pop("hit").split()
    fields |= {"basic": int(basic), "type": type, "location": "".join(location) or "torso"}
    return answer_wound(json.dumps({"rules": rules or {}, "hit": fields, "target": target}))


def grazing(hit, levels=1, **fields):
    return {"hit": hit, "grazes": levels, **fields}


def graze(**settings):
    return {"graze": settings}


def tough(**settings):
    return {"toughness": settings}


FIERY = {"dr": 4, "traits": ["Damage Resistance 18 (Limited, Fire)", "Vulnerability (Cold x2)"]}
FURRY = {"dr": 15, "traits": ["Damage Resistance 15 (Bane, Silver)", "Vulnerability (Silver x2)"]}
ICY = {"dr": 8, "traits": ["Damage Resistance 10 (Limited, Cold)"]}
HALVING = {"dr": 4, "traits": ["Injury Tolerance (Damage Reduction) 2"]}


@pytest.mark.parametrize(
    ("target", "basic", "type", "dr", "injury"),
    [
        (FIERY, 10, "cut", 4, 9),
        (FIERY, 20, "burn", 22, 0),
        (FIERY, 10, "burn cold", 4, 12),
        (FURRY, 19, "cr", 15, 4),
        (FURRY, 10, "cut silver", 0, 30),
        (ICY, 20, "cr", 8, 12),
        (ICY, 18, "burn cold", 18, 0),
        (HALVING, 12, "cut", 4, 6),
        (HALVING, 5, "cr", 4, 1),
        (HALVING | {"dr": 20, "flexible": True}, 20, "cut", 20, 1),
        ({"dr": 2, "traits": ["Immunity to Metabolic Hazards"]}, 6, "tox", 2, 0),
        ({"traits": ["Injury Tolerance (Diffuse)"]}, 12, "cut", 0, 2),
    ],
)
def test_the_worked_examples_of_traits(target, basic, type, dr, injury):
    line = {"hit": {"basic": basic, "type": type}, "target": target | {"hp": 18}}
    result = answer_wound(json.dumps(line))
    assert (result["dr"], result["injury"], result["not_modeled"]) == (dr, injury, ())


def test_the_steps_name_the_trait_and_an_error_the_source():
    def answer(type):
        return answer_wound(json.dumps({"hit": {"basic": 9, "type": type}, "target": FURRY}))

    assert "Vulnerability (Silver x2)" in str(answer("cut silver")["steps"])
    with pytest.raises(ValueError, match='Unknown source "gold"'):
        answer("cut gold")


def test_the_articles_examples(samples):
    examples = list(map(json.loads, (samples / "examples/wounds.jsonl").read_text().splitlines()))
    assert examples
    for example in examples:
        result = answer_wound(json.dumps(example["input"]))
        assert {key: result[key] for key in example["expect"]} == example["expect"], example["name"]


# B379, B398-400: the injury from 6 points, with HP enough that no limb's cap is met.
@pytest.mark.parametrize(
    ("location", "tolerance", "injuries"),
    [
        #                 pi-, pi, pi+, pi++, imp, cut, cr, burn, tbb, cor, tox, fat
        ("torso", None, [3, 6, 9, 12, 12, 9, 6, 6, 6, 6, 6, 6]),
        ("vitals", None, [18, 18, 18, 18, 18, 9, 6, 6, 12, 6, 6, 6]),
        ("skull", None, [24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 6, 6]),
        ("face", None, [3, 6, 9, 12, 12, 9, 6, 6, 6, 9, 6, 6]),
        ("neck", None, [3, 6, 9, 12, 12, 12, 9, 6, 6, 9, 6, 6]),
        ("arm", None, [3, 6, 6, 6, 6, 9, 6, 6, 6, 6, 6, 6]),
        ("torso", "unliving", [1, 2, 3, 6, 6, 9, 6, 6, 6, 6, 6, 6]),
        ("leg", "unliving", [1, 2, 3, 6, 6, 9, 6, 6, 6, 6, 6, 6]),
        ("vitals", "unliving", [18, 18, 18, 18, 18, 9, 6, 6, 12, 6, 6, 6]),
        ("vitals", "homogenous", [1, 1, 2, 3, 3, 9, 6, 6, 6, 6, 6, 6]),
        ("skull", "diffuse", [1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2]),
    ],
)
def test_wounding_multipliers(location, tolerance, injuries):
    hits = [f"6 {type} {location}" for type in ABBREVIATIONS]
    assert [wound(hit, hp=100, tolerance=tolerance)["injury"] for hit in hits] == injuries


@pytest.mark.parametrize(
    ("hit", "target", "expected"),
    [
        ({"hit": "15 imp", "armor_divisor": 2}, {"dr": 6}, {"injury": 24}),
        ({"hit": "5 burn", "armor_divisor": "inf"}, {"dr": 99}, {"injury": 5}),
        ({"hit": "5 cr", "armor_divisor": 0.2}, {"dr": 0}, {"dr": 1}),
        (grazing("8 cr", 2, armor_divisor=0.5), {"dr": 0}, {"dr": 1}),
        ({"hit": "36 cr", "blast_yards": 2, "armor_divisor": 10}, {"dr": 4}, {"injury": 2}),
        ({"hit": "9 cr", "blast_yards": 0}, {"tolerance": "diffuse"}, {"injury": 9}),
        ("5 cr arm", {}, {"crippled": False, "major_wound": False}),
        ("6 cr arm", {}, {"crippled": True, "major_wound": True}),
        ("20 cr arm", {}, {"injury": 6}),
        ("20 cr hand", {}, {"injury": 4, "major_wound": True}),
        ("1 pi eye", {}, {"injury": 4, "crippled": True, "major_wound": True}),
        ("3 cr groin", {}, {"shock": 6}),
        ("3 cr groin", {"male": False}, {"shock": 3}),
        ("9 cr", {"hp": 30}, {"shock": 3, "knockback": 1}),
        ("16 cut", {"dr": 16}, {"knockback": 2}),
        ("16 cut", {"dr": 15}, {"knockback": 0}),
        ("16 cr", {"st": 0, "hp": 6}, {"knockback": 4}),
        ("10 cr skull", {"dr": 12, "flexible": True}, {"injury": 2}),
        ("10 cr", {"dr": 12, "flexible": True, "toughness": 1}, {"injury": 1}),
        ("10 cr", {"dr": 12, "flexible": True, "ep": 1}, {"injury": 0}),
        ("5 imp", {"ep": 2}, {"injury": 8}),
        ("6 pi-", {"ep": 4}, {"injury": 3}),
        ("5 burn", {"toughness": 3}, {"injury": 5}),
        ({"hit": "5 burn", "partly_impact": True}, {"toughness": 3}, {"injury": 4}),
        ("2 cr skull", {"toughness": 3}, {"injury": 8}),
        ("2 imp", {"toughness": 9}, {"injury": 2}),
        (grazing("1 cut"), {}, {"basic": 0, "injury": 0}),
        (grazing("18 cr"), {"toughness": 2}, {"injury": 5, "knockback": 1}),
        ("9 fat", {}, {"shock": 0, "major_wound": False}),
    ],
)
def test_the_pipeline(hit, target, expected):
    result = wound(hit, **target)
    assert {key: result[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("rules", "hit", "target", "field", "by_default", "switched"),
    [
        (graze(divisor=1.5), grazing("10 cr", 2), {}, "basic", 2, 4),
        (graze(dr_multiplier=1.5), grazing("10 cr", 2), {"dr": 3}, "dr", 12, 6),
        (graze(dr_multiplier=1), grazing("10 cr"), {"dr": 3}, "dr", 6, 3),
        (graze(tip_slash=True), grazing("8 imp vitals"), {}, "injury", 12, 6),
        (graze(tip_slash=True), grazing("8 pi eye"), {}, "crippled", True, False),
        (graze(tip_slash=True), grazing("8 pi-"), {}, "injury", 2, 4),  # capped at the solid hit
        (graze(lose_armor_divisor=True), grazing("8 pi", armor_divisor=2), {"dr": 3}, "dr", 3, 6),
        (graze(hollow_point_fails=True), grazing("8 pi+", hollow_point=True), {}, "injury", 6, 4),
        (tough(mode="off"), "9 cr", {"toughness": 3}, "injury", 6, 9),
        (tough(mode="free"), "9 cr", {"toughness": 1, "st": 14}, "injury", 8, 6),
        (tough(mode="required"), "9 cr", {"toughness": 1, "st": 14}, "injury", 8, 7),
        (tough(halve_vs_small_piercing=True), "8 pi-", {"toughness": 3}, "injury", 1, 3),
        (tough(halve_vs_x1=True), "5 imp leg", {"toughness": 3}, "injury", 2, 4),
        (tough(by_location=True), "4 cr hand", {"toughness": 3}, "injury", 1, 2),
        (
            tough(by_location=True),
            {"hit": "9 cr", "from_rear": True},
            {"toughness": 3},
            "injury",
            6,
            5,
        ),
        (tough(shock="before"), "3 cr groin", {"toughness": 3}, "shock", 0, 3),
    ],
)
def test_each_setting_changes_a_wound(rules, hit, target, field, by_default, switched):
    assert wound(hit, **target)[field] == by_default
    assert wound(hit, rules, **target)[field] == switched


hits = st.fixed_dictionaries(
    {
        "hit": st.builds(
            "{} {} {}".format,
            st.integers(0, 60),
            st.sampled_from(ABBREVIATIONS),
            st.sampled_from([part.name.lower() for part in Part]),
        ),
        "armor_divisor": st.sampled_from([0.2, 0.5, 1, 2, 10, "inf"]),
        "grazes": st.integers(0, 3),
    }
)
targets = st.fixed_dictionaries(
    {
        "dr": st.integers(0, 12),
        "toughness": st.integers(0, 5),
        "ep": st.integers(0, 2),
        "flexible": st.booleans(),
        "tolerance": st.sampled_from([None, "unliving", "homogenous", "diffuse"]),
    }
)


@given(hits, rulesets, targets)
def test_a_graze_never_injures_more_than_the_solid_hit(hit, rules, target):
    solid = wound(hit | {"grazes": 0}, rules, **target)
    assert 0 <= wound(hit, rules, **target)["injury"] <= solid["injury"]


@given(hits, rulesets, targets)
def test_more_dr_never_lets_more_through(hit, rules, target):
    thicker = wound(hit, rules, **target | {"dr": target["dr"] + 1})
    assert thicker["penetrating"] <= wound(hit, rules, **target)["penetrating"]
