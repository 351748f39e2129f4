import pytest

from tests.support.fight import ANA, GM, duel


def critical(row, *rolls, damage="1d+4 cr", orc=None, **fields):
    fight, mira, second = duel({"damage": damage}, {"st": 99, "hp": 99, "dr": 3} | (orc or {}))
    return fight, second, fight.attack(ANA, mira, second, 3, row, *rolls, **fields)


def fumble(*rolls, attack="1", **mira):
    fight, first, orc = duel({"damage": "4 cut", "hp": 30} | mira)
    fight.do(ANA, "set_control", character=first, automatic=True)
    return fight, first, fight.attack(ANA, first, orc, 18, *rolls, attack=attack)


def names(fight, id):
    return [effect.name for effect in fight.effects(id)]


@pytest.mark.parametrize(
    ("location", "rows", "basic", "dr"),
    [
        ("torso", (3, 18), 18, 3),
        ("torso", (4, 17), 6, 1),
        ("torso", (5, 16), 12, 3),
        ("torso", (6, 15), 10, 3),
        ("torso", (9, 10, 11), 6, 3),
        ("skull", (3,), 10, 0),
        ("skull", (15,), 10, 5),
        ("skull", (16,), 12, 5),
        ("skull", (17,), 6, 3),
        ("skull", (18,), 18, 5),
    ],
)
def test_damage_and_dr(location, rows, basic, dr):
    for row in rows:
        fight, mira, orc = duel({"damage": "1d+4 cr"}, {"st": 999, "hp": 999, "dr": 3})
        rolls = [] if basic == 10 else [[2]]
        sums = fight.attack(
            ANA, mira, orc, 3, row, *rolls, location=location
        ).wound_taken.arithmetic
        assert (sums.basic, sums.dr) == (basic, dr)


@pytest.mark.parametrize("row", [7, 13, 14])
def test_any_penetration_is_a_major_wound(row):
    assert critical(row, [1], 9)[2].wound_taken.severity == "major"
    assert critical(row, [1], orc={"dr": 5})[2].wound_taken.severity == "none"


def test_double_shock_and_a_numb_limb():
    fight, orc, happened = critical(8, [2], orc={"hp": 19}, location="right_leg")
    assert (happened.wound_taken.shock, fight[orc].posture) == (6, "lying")
    assert [(each.name, each.seconds) for each in fight.effects(orc)] == [("Numb right leg", 6)]


def test_the_victim_drops_his_weapon_even_if_unhurt():
    fight, orc, _ = critical(12, [1], orc={"dr": 9})
    assert fight[orc].weapons == {"Sword": "dropped"}


@pytest.mark.parametrize(("damage", "location"), [("1 imp", "eye"), ("1 cr", "face")])
def test_a_head_blow_finds_the_eye_if_it_can(damage, location):
    knockdown = [5] * (location == "face")
    assert (
        critical(6, *knockdown, damage=damage, location="face")[2].wound_taken.location == location
    )


def test_a_dazed_victim_loses_one_turn():
    fight, orc, happened = critical(8, damage="1 cr", location="face")
    assert happened.all("maneuver_taken")[-1].maneuver == "do_nothing"
    fight.do(ANA, "end_turn")
    assert (fight.view(GM).actors, fight.effects(orc)) == ([orc], [])


@pytest.mark.parametrize(("damage", "mark"), [("1 cr", "Deafened"), ("1 cut", "Scarred")])
def test_a_head_blow_mars(damage, mark):
    fight, orc, _ = critical(12, damage=damage, location="face")
    assert names(fight, orc) == [mark]


@pytest.mark.parametrize(
    ("rolls", "tags", "state"),
    [
        ([3], [], "broken"),
        ([3, 10], ["sturdy"], "dropped"),
        ([3, 17], ["sturdy"], "broken"),
        ([8], [], "unready"),
        ([10], [], "dropped"),
        ([10], ["cheap"], "broken"),
        ([15], [], "dropped"),
    ],
)
def test_what_a_fumble_does_to_the_weapon(rolls, tags, state):
    fight, mira, _ = fumble(*rolls, weapon={"tags": tags})
    assert fight[mira].weapons["Sword"] == state


def test_a_swung_weapon_flies_off():
    fight, _, _ = fumble(14, [4], damage="sw cut")
    assert "Sword: 4 yd away." in fight.story(ANA)


@pytest.mark.parametrize(("row", "injury"), [(5, 6), (6, 3)])
def test_a_blow_to_ones_own_leg(row, injury):
    _, mira, happened = fumble(row, [6])
    wound = happened.wound_taken
    assert (wound.target, wound.location, wound.injury) == (mira, "right_leg", injury)


def test_lost_balance_lasts_until_the_next_turn():
    fight, mira, _ = fumble(7)
    assert [(each.name, each.defense) for each in fight.effects(mira)] == [("Off balance", -2)]
    fight.do(GM, "end_turn")
    assert (fight.view(ANA).actors, fight.effects(mira)) == ([mira], [])


@pytest.mark.parametrize(("delivery", "posture"), [("melee", "lying"), ("shot", "standing")])
def test_only_a_melee_fumble_is_a_fall(delivery, posture):
    fight, mira, _ = fumble(16, delivery=delivery)
    assert fight[mira].posture == posture


@pytest.mark.parametrize(
    ("rolls", "hp", "posture", "effects"),
    [
        ([3], 30, "lying", []),
        ([4], 29, "standing", ["Strained right arm"]),
        ([5, [6]], 26, "standing", []),
        ([6, [6]], 28, "standing", []),
        ([8], 30, "lying", []),
        ([10], 30, "standing", ["Off balance"]),
        ([12, 13], 30, "lying", []),
        ([13], 30, "standing", ["Guard down"]),
        ([15, [5]], 28, "standing", ["Torn muscle"]),
    ],
)
def test_the_unarmed_miss_table(rolls, hp, posture, effects):
    fight, mira, _ = fumble(*rolls, attack="2")
    assert (fight[mira].hp, fight[mira].posture, names(fight, mira)) == (hp, posture, effects)
    assert fight[mira].is_down == (rolls == [3])
