"""What a weapon, its load and its target make of the damage."""

import pytest

from tests.support.fight import ANA, GM, duel, terms


def dealt(damage, location, *rolls, **orc):
    fight, _, target = duel(orc={"hp": 99} | orc)
    return fight.do(GM, "damage", *rolls, target=target, damage=damage, location=location)


@pytest.mark.parametrize(
    ("damage", "location", "injury"),
    [("6 cut", "neck", 9), ("6 cr", "neck", 6), ("4 cor", "face", 4), ("10 imp", "vitals", 5)],
)
def test_a_homogenous_body_takes_no_location_multiplier(damage, location, injury):  # B400
    assert dealt(damage, location, tolerance="homogenous").wound_taken.injury == injury


def test_its_limbs_and_eyes_can_still_be_crippled():
    for location in ("arm", "eye"):
        wound = dealt("12 cut", location, 8, tolerance="homogenous", hp=20).wound_taken
        assert wound.crippled


@pytest.mark.parametrize("location", ["skull", "eye"])
def test_toxic_damage_does_nothing_special_to_the_brain(location):  # B399
    happened = dealt("6 tox", location, 10, hp=10)
    assert (happened.wound_taken.injury, happened.check_rolled.score.total) == (6, 10)
    assert not any(each.crippled for each in happened.all("wound_taken"))


def test_a_light_toxic_wound_to_the_skull_needs_no_roll_and_a_critical_is_no_head_blow():
    fight, mira, orc = duel({"damage": "2 tox", "skill": 20})
    happened = fight.attack(ANA, mira, orc, 3, 10, location="skull")
    assert (happened.critical_rolled.table, happened.all("check_rolled")) == ("hit", [])


@pytest.mark.parametrize("how", [{"maneuver": "all_out_strong"}, {"mighty": True}])
@pytest.mark.parametrize(
    ("damage", "strong"),
    [
        ("8d(5) burn", "8d(5) burn"),
        ("2d tox", "2d tox"),
        ("3d cut", "3d+3 cut"),
        ("1d pi", "1d+2 pi"),
        ("sw burn", "1d+2 burn"),
    ],
)
def test_only_st_based_damage_is_the_stronger_for_effort(how, damage, strong):  # B365
    fight, mira, orc = duel({"damage": damage})
    assert fight.option(ANA, mira, orc, **how).damage == strong


def test_sights_add_at_most_the_weapons_own_accuracy():  # B364
    fight, mira, orc = duel({"delivery": "shot", "weapon": {"stats": {"accuracy": "2+4"}}})
    for _ in range(4):
        fight.maneuver(ANA, mira, "aim", target=orc, attack="1")
        fight.do_nothing(orc)
    assert terms(fight.option(ANA, mira, orc).score) == {"Aim": 6}


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Cannon, 25mm", "pi++"),
        ("Payload Rifle, 25×59mm", "pi++"),
        ("Autocannon, 20 mm", "pi++"),
        ("Rifle, 14.5x114mm", "pi+"),
        ("Rifle, 12.7x99mm", "pi+"),
        ("Fuzil, 7,62mm", "pi+"),
        ("Anti-tank gun, 3.7cm", "pi++"),
        ("Elephant Gun", "pi+"),
    ],
)
def test_armor_piercing_rounds_drop_a_size_only_under_20mm(name, kind):  # B279
    fight, mira, orc = duel({"delivery": "shot", "damage": "5d pi++", "weapon": {"name": name}})
    fight.do(GM, "set_weapon", character=mira, attack="1", ammunition="armor_piercing")
    assert fight.option(ANA, mira, orc).damage == f"5d(2) {kind}"
