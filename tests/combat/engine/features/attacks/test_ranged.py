import pytest

from tests.support.fight import ANA, GM, duel, terms

FAILS = 15
RIFLE = {"accuracy": "4+2", "rate_of_fire": "10", "shots": "12+1(3)", "recoil": "2", "bulk": "-5"}


def shooter(damage="1 pi", rules=None, orc=None, skills=(), weapon=None, **columns):
    gun = {"name": "Rifle", "stats": RIFLE | columns} | (weapon or {})
    mira = {"damage": damage, "delivery": "shot", "weapon": gun, "skills": skills}
    return duel(mira, {"st": 99, "dodge": 10} | (orc or {}), rules)


def join(fight, name):
    id = fight.add(GM, name, dx=5 - len(fight.game.characters) % 3, st=99)
    fight.do(GM, "join_encounter", characters=[id])
    return id


def loaded(fight, mira, orc):
    return fight.option(ANA, mira, orc).shots_left


def test_aim_grows_with_time_and_the_scope_and_is_spent_on_one_shot():
    fight, mira, orc = shooter()
    bonuses = []
    for _ in range(4):
        fight.maneuver(ANA, mira, "aim", target=orc, attack="1", braced=True)
        fight.do_nothing(orc)
        bonuses.append(terms(fight.option(ANA, mira, orc).score)["Aim"])
    assert bonuses == [6, 8, 9, 9]
    fight.attack(ANA, mira, orc, 17)
    assert fight[mira].preparation is None


def test_defending_spoils_an_aim():
    fight, mira, orc = shooter()
    fight.maneuver(ANA, mira, "aim", target=orc, attack="1")
    fight.attack(GM, orc, mira, 7)
    fight.answer(ANA, 6, choice="dodge")
    assert terms(fight.option(ANA, mira, orc).score) == {}


@pytest.mark.parametrize(
    ("fields", "modifiers"),
    [
        ({"shots": 9}, {"for 9 shots": 2}),
        ({"yards": 10, "speed": 10}, {"at 10 yd and speed 10": -6}),
        ({"yards": 0}, {"Bulk in close combat": -5}),
        ({"maneuver": "move_and_attack"}, {"Move and Attack": -5}),
        ({"maneuver": "all_out_determined"}, {"All-Out Attack": 1}),
        ({"cover": "half"}, {"cover": -2}),
        ({"cover": "high", "location": "face"}, {"face": -5}),
        ({"cover": "full", "cover_dr": 2}, {"cover": -10}),
    ],
)
def test_ranged_modifiers(fields, modifiers):
    fight, mira, orc = shooter()
    option = fight.option(ANA, mira, orc, **fields)
    assert (terms(option.score), option.objections) == (modifiers, [])


@pytest.mark.parametrize(
    ("dodge", "grazes"), [(FAILS, [0] * 4), (8, [0]), (10, [1, 0, 0, 0]), (4, [])]
)
def test_a_burst_hits_by_recoil_and_is_dodged_by_margin(dodge, grazes):
    fight, mira, orc = shooter()
    happened = fight.attack(ANA, mira, orc, 9, dodge, shots=5)
    assert [each.grazes for each in happened.all("wound_taken")] == grazes
    assert loaded(fight, mira, orc) == 8


def test_at_point_blank_a_shell_lands_as_one():
    weapon = {"half_damage_yards": 50}
    fight, mira, orc = shooter("1d pi", orc={"dr": 1}, weapon=weapon, rate_of_fire="3x9")
    sums = fight.attack(ANA, mira, orc, 9, FAILS, [3], yards=5).wound_taken.arithmetic
    assert (sums.basic, sums.dr) == (12, 4)


def test_an_empty_gun_takes_its_turns_to_reload_from_the_spares():
    fight, mira, orc = shooter()
    fight.do(GM, "set_weapon", character=mira, attack="1", shots=2, spare=5)
    assert fight.attack(ANA, mira, orc, 16, shots=11).attack_declared.shots == 2
    for step in (1, 2, 3):
        fight.do_nothing(orc)
        assert fight.option(ANA, mira, orc).objections[0].code == "out_of_ammunition"
        offer = fight.offers(ANA, mira)[f"Reload Rifle, {step} of 3"]
        assert offer.pressing
        fight.run(ANA, offer.command, None)
    assert loaded(fight, mira, orc) == 5
    fight.do_nothing(orc)
    assert fight.offers(ANA, mira)["Reload Rifle, 1 of 3"].objections[0].code == "out_of_ammunition"


def test_fast_draw_saves_a_second_of_reloading():
    fight, mira, orc = shooter(skills=["Fast-Draw (Ammo) 12"], shots="1(2)")
    fight.do(GM, "set_weapon", character=mira, attack="1", shots=0)
    fight.do(ANA, "fast_draw", 9, character=mira, attack="1", reload=True)
    fight.maneuver(ANA, mira, "ready", attack="1", reload=True)
    assert loaded(fight, mira, orc) == 1


@pytest.mark.parametrize(
    ("ammunition", "damage"), [("hollow_point", "2d(0.5) pi+"), ("armor_piercing", "2d(2) pi-")]
)
def test_ammunition_changes_the_damage(ammunition, damage):
    fight, mira, orc = shooter("2d pi")
    fields = {"character": mira, "attack": "1", "ammunition": ammunition}
    assert fight.refusal(ANA, "set_weapon", **fields) == "takes_a_turn"
    assert fight.refusal(GM, "set_weapon", **fields | {"ammunition": "bodkin"}) == "bad_ammunition"
    fight.do(GM, "set_weapon", **fields)
    assert fight.option(ANA, mira, orc).damage == damage


def test_a_thrown_weapon_is_gone_until_the_fight_ends():
    fight, mira, orc = duel({"delivery": "thrown", "weapon": {"quantity": 1}})
    fight.attack(ANA, mira, orc, 16)
    assert loaded(fight, mira, orc) == 0
    fight.do(GM, "end_encounter")
    assert fight.option(GM, mira, orc).shots_left == 1


def test_a_spray_wastes_shots_and_gains_recoil_between_targets():
    fight, mira, orc = shooter()
    wolf = join(fight, "Wolf")
    fight.attack(ANA, mira, orc, 16, style="spray", shots=3)
    assert fight.option(ANA, mira, orc).objections[0].code == "wrong_target"
    second = fight.attack(ANA, mira, wolf, 8, FAILS, shots=4, sweep=2)
    assert second.attack_rolled.hits == 3
    assert (loaded(fight, mira, orc), fight.game.encounter.acting) == (4, orc)


def test_suppression_fire_attacks_whoever_comes_into_it():
    fight, mira, orc = shooter()
    fight.maneuver(ANA, mira, "suppression_fire", attack="1", shots=10)
    assert (loaded(fight, mira, orc), fight.view(ANA).actors) == (3, [mira])
    happened = fight.attack(ANA, mira, orc, 7, FAILS, 10)
    assert (happened.attack_rolled.score.total, happened.wound_taken.location) == (8, "torso")
    assert loaded(fight, mira, orc) == 3
    assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="1") == "bad_option"


@pytest.mark.parametrize(("cover_dr", "injuries"), [(None, []), (3, [2])])
def test_a_random_hit_on_a_hidden_part_meets_the_cover(cover_dr, injuries):
    fight, mira, orc = shooter("5 pi")
    fields = {"cover": "low", "cover_dr": cover_dr, "location": "random"}
    happened = fight.attack(ANA, mira, orc, 9, FAILS, 13, **fields)
    assert [each.injury for each in happened.all("wound_taken")] == injuries


def test_a_miss_may_hit_those_in_the_line_of_fire_and_a_dodge_only_those_behind():
    fight, mira, orc = shooter()
    near, far = join(fight, "Near"), join(fight, "Far")
    fields = {"in_line": [near], "behind": [far]}
    missed = fight.attack(ANA, mira, orc, 12, 10, 8, 12, 10, **fields)
    rolls = [(each.target, each.score.total) for each in missed.all("attack_rolled")]
    assert (rolls, missed.wound_taken.target) == ([(orc, 10), (near, 9), (far, 9)], far)
    dodged = fight.attack(GM, mira, orc, 8, 6, 12, **fields)
    assert [each.target for each in dodged.all("attack_rolled")] == [orc, far]


def test_the_gm_may_say_that_nobody_is_behind_a_graze():
    fight, mira, orc = shooter(rules={"graze": {"keep_going": True}})
    join(fight, "Wolf")
    fight.attack(ANA, mira, orc, 14, FAILS)
    assert fight.refusal(ANA, "answer", prompt=fight.prompt.id, choice="none") == "gm_only"
    fight.answer(GM, choice="none")
    assert fight.story(ANA).endswith("It goes on, past everyone.")


def test_a_burst_is_told_whole_before_its_grazing_bullet_goes_on():
    fight, mira, orc = shooter("4 pi", rules={"graze": {"keep_going": True}})
    fight.attack(ANA, mira, orc, 10, 10, 12, shots=3, behind=[join(fight, "Wolf")])
    assert fight.story(GM).startswith("Mira's Rifle hits Orc three times (1 grazing): 10 injury.")


def test_a_graze_on_purpose_keeps_going_too():
    fight, mira, orc = shooter(rules={"graze": {"keep_going": True, "intentional": True}})
    join(fight, "Wolf")
    fight.attack(ANA, mira, orc, 9, FAILS, graze=1)
    assert fight.prompt.opened.kind == "bystander"
