"""Mistakes that other GURPS tools have shipped, each played at the table."""

import pytest
from msgspec.structs import replace

from combat.calculators import answer_wound
from combat.engine.features.campaign.commands import ImportCharacter
from tests.support.fight import ANA, GM, duel, faces

HITS, FAILS = 7, 16


def strike(damage, *rolls, orc=None, mira=None, **fields):
    fight, first, second = duel({"damage": damage} | (mira or {}), {"st": 999} | (orc or {}))
    preview = fight.option(ANA, first, second, **fields).damage
    happened = fight.attack(ANA, first, second, HITS, FAILS, *rolls, **fields)
    assert happened.all("damage_rolled")[0].damage == preview
    return happened


def test_a_divisors_digits_stay_out_of_the_dice():
    sums = strike("2d-1(2) cut", [3, 4]).wound_taken.arithmetic
    assert (sums.basic, sums.armor_divisor) == (6, "2")


def test_the_divisor_lasts_from_the_preview_to_the_roll():
    assert strike("2d+8(2) imp", [3, 4], orc={"dr": 6}).wound_taken.injury == 24


@pytest.mark.parametrize(("damage", "basic"), [("6dx2 cr", 42), ("6d×3+18 cr", 81)])
def test_a_multiplier_and_the_adds_after_it_count(damage, basic):
    assert strike(damage, faces(21, 6)).damage_rolled.basic == basic


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("2d + 1 cut", "2d+1 cut"),
        ("6d x 2 cr", "6d×2 cr"),
        ("3d(∞) burn", "3d(∞) burn"),
        ("1d+2(0,5) pi-", "1d+2(0.5) pi-"),
        ("4d [2d] cr ex", "4d cr ex [2d cut]"),
        ("8d*2 cr ex", "8d×2 cr ex"),
        ("3d burn sur", "3d burn sur"),
        ("sw+1d-2(10) cut", "2d-2(10) cut"),
    ],
)
def test_no_part_of_the_damage_is_dropped(written, read):
    fight, mira, orc = duel({"damage": written})
    assert fight.option(ANA, mira, orc).damage == read


@pytest.mark.parametrize(("roll", "injuries"), [(11, [8, 4, 9]), (17, [8, 4])])
def test_bracketed_fragments_are_rolled(roll, injuries):
    shards = [[1, 1, 1], [2, 2, 2]][: len(injuries) - 1]
    fight, mira, orc = duel({"damage": "8d cr ex [3d]"}, {"st": 999})
    happened = fight.attack(GM, mira, orc, HITS, FAILS, [1] * 8, roll, *shards, victims=[])
    assert happened.fragments_rolled.score.total == 15
    assert [each.injury for each in happened.all("wound_taken")] == injuries


def test_a_blast_is_divided_before_dr_comes_off():
    line = '{"hit": {"basic": 36, "type": "cr", "blast_yards": 2}, "target": {"dr": 4}}'
    assert answer_wound(line)["injury"] == 2


@pytest.mark.parametrize(("injury", "crippled"), [(5, False), (6, True)])
def test_an_arm_is_crippled_by_more_than_half_hp(injury, crippled):
    knockdown = [10] * crippled
    wound = strike(f"{injury} cr", *knockdown, orc={"hp": 10}, location="arm").wound_taken
    assert (wound.injury, wound.crippled) == (injury, crippled)


@pytest.mark.parametrize(("location", "injury"), [("vitals", 18), ("skull", 24), ("torso", 2)])
def test_injury_tolerance_leaves_the_vitals_and_skull_their_multipliers(location, injury):
    damage = "8 pi" if location == "skull" else "6 pi"
    orc, mira = {"tolerance": "unliving"}, {"skill": 15}
    assert strike(damage, orc=orc, mira=mira, location=location).wound_taken.injury == injury


@pytest.mark.parametrize(("basic", "injury", "score"), [(1, 3, 10), (3, 9, 5)])
def test_only_a_major_wound_takes_the_vitals_knockdown_penalty(basic, injury, score):
    happened = strike(f"{basic} imp", 5, orc={"hp": 14}, location="vitals")
    assert (happened.wound_taken.injury, happened.check_rolled.score.total) == (injury, score)


def test_a_shotguns_hits_are_not_multiplied_by_its_pellets():
    columns = {"rate_of_fire": "2x9", "recoil": "1"}
    shotgun = {"damage": "1 pi", "delivery": "shot", "skill": 10, "weapon": {"stats": columns}}
    fight, mira, orc = duel(shotgun, {"st": 99})
    happened = fight.attack(ANA, mira, orc, 7, FAILS, shots=2)
    assert happened.attack_rolled.score.total == 14
    assert len(happened.all("wound_taken")) == 8


def test_reeling_rounds_up():
    fight, _, orc = duel()
    fight.do(GM, "adjust", character=orc, hp=-7)
    numbers = fight.view(GM).characters[str(orc)].numbers
    assert (numbers.move, numbers.dodge) == (3, 4)


def test_a_body_without_a_neck_or_groin_is_hit_on_its_own_table():
    fight, mira, orc = duel({"damage": "1 cr"}, rules={"toughness": {"by_location": True}})
    sheet = fight.sheet(fight[orc].sheet)
    shell = replace(sheet.body.center, id="shell", kind="shell", rolls=tuple(range(3, 19)))
    crab = replace(sheet, name="Crab", body=replace(sheet.body, locations=(shell,)))
    fight.run(GM, ImportCharacter(crab), None)
    crab = len(fight.log)
    for location in ("neck", "groin", "throat"):
        fields = {"attacker": mira, "target": crab, "attack": "1", "location": location}
        assert fight.refusal(GM, "attack", **fields) == "unknown_location"
    happened = fight.attack(GM, mira, crab, HITS, FAILS, 17, location="random")
    assert happened.wound_taken.location == "shell"
