"""Chinks in armor (B400), malfunctions (B407) and overpenetration (B408)."""

import pytest

from combat.engine.features.attacks.commands import MakeAttack
from rules.gear.malfunctions import malfunction, usual_malf
from tests.support.fight import ANA, GM, duel, on_map, terms

MALFUNCTIONS = {"arms": {"malfunctions": True}}


class TestChinks:
    def test_7_impaling_against_dr_7(self):
        fight, mira, orc = duel({"skill": 18, "damage": "1d+1 imp"}, {"dr": 7, "hp": 20})
        happened = fight.attack(ANA, mira, orc, 9, 14, [6], chinks=True)
        assert happened.attack_rolled.score.total == 10
        assert (happened.wound_taken.arithmetic.dr, happened.wound_taken.injury) == (3, 8)
        assert "DR 7 ÷ 2" in str(fight.cards(GM))

    def test_elsewhere_it_replaces_the_locations_penalty(self):
        fight, mira, orc = duel({"skill": 18, "damage": "1d imp"})
        option = fight.option(ANA, mira, orc, chinks=True, location="vitals")
        assert terms(option.score) == {"chinks, vitals": -10}

    def test_it_adds_to_a_divisor_and_leaves_toughness_alone(self):
        orc = {"dr": 8, "hp": 20, "toughness": 2}
        fight, mira, orc = duel({"skill": 18, "damage": "1d+1(2) pi"}, orc)
        assert fight.attack(ANA, mira, orc, 9, 14, [6], chinks=True).wound_taken.injury == 7 - 2 - 2

    def test_a_near_miss_meets_all_the_armor(self):
        fight, mira, orc = duel({"skill": 18, "damage": "1d+2 imp"}, {"dr": 7})
        happened = fight.attack(ANA, mira, orc, 9, 14, [6], chinks=True, location="vitals")
        assert (happened.attack_rolled.strayed, happened.wound_taken.arithmetic.dr) == (True, 7)

    def test_the_odds_are_those_of_half_the_armor(self):
        def mean(dr, **fields):
            fight, mira, orc = duel({"skill": 18, "damage": "2d imp"}, {"dr": dr})
            return fight.option(GM, mira, orc, **fields).odds.mean_injury

        assert mean(7, chinks=True) == pytest.approx(mean(3, modifier=-8))
        vitals = {"location": "vitals"}
        assert (
            mean(7, modifier=-7, **vitals)
            < mean(7, chinks=True, **vitals)
            < mean(3, modifier=-7, **vitals)
        )

    @pytest.mark.parametrize(("damage", "location"), [("2d cut", None), ("2d imp", "random")])
    def test_what_cannot_find_one(self, damage, location):
        fight, mira, orc = duel({"damage": damage})
        both = {"attacker": mira, "target": orc, "attack": "1", "location": location}
        assert fight.refusal(ANA, "attack", chinks=True, **both) == "cannot_aim_there"


def gunfight(name="Pistol", rules=MALFUNCTIONS):
    gun = {"name": name, "delivery": "shot", "stats": {"shots": "8(3)", "rate_of_fire": "3"}}
    return duel({"weapon": gun, "damage": "1d pi", "iq": 11}, rules=rules)


def left(fight, mira, orc):
    return fight.option(ANA, mira, orc).shots_left


def ready_thrice(fight, mira, orc, roll):
    for turn, rolls in enumerate(((), (), (roll,)), 1):
        fight.do_nothing(orc)
        assert fight.offers(ANA, mira)[f"Clear Pistol ({turn} of 3)"].pressing
        happened = fight.maneuver(ANA, mira, "ready", *rolls, attack="1")
    return happened.check_rolled


class TestMalfunctions:
    def test_the_tables(self):
        assert [usual_malf(level) for level in range(3, 8)] == [12, 14, 16, 17, 17]
        assert "".join(malfunction(roll, 5)[1] for roll in range(3, 19)) == "eeiiiitttiiieeee"
        assert [malfunction(roll, 4) for roll in (4, 15)] == ["mechanical", "explosion"]

    @pytest.mark.parametrize(("roll", "jams"), [(9, []), (10, ["stoppage"]), (18, ["mechanical"])])
    def test_a_stoppage_fires_once_and_is_cleared_on_9(self, roll, jams):
        fight, mira, orc = gunfight()
        fight.attack(ANA, mira, orc, 17, 10, shots=3)
        assert left(fight, mira, orc) == 7
        assert [each.code for each in fight.option(GM, mira, orc).objections][-1] == "jammed"
        assert ready_thrice(fight, mira, orc, roll).score.total == 9
        assert [each.kind for each in fight[mira].jams.values()] == jams

    def test_a_misfire_is_easier_to_clear(self):
        fight, mira, orc = gunfight()
        fight.attack(ANA, mira, orc, 18, 6)
        assert "does not fire" in fight.story(ANA)
        assert ready_thrice(fight, mira, orc, 13).score.total == 13

    def test_a_revolver_goes_on_to_its_next_round(self):
        fight, mira, orc = gunfight("Revolver")
        fight.attack(ANA, mira, orc, 17, 6)
        assert (fight[mira].jams, left(fight, mira, orc)) == ({}, 7)

    @pytest.mark.parametrize(("roll", "weapons"), [(6, {}), (18, {"Pistol": "broken"})])
    def test_a_mechanical_problem_outlasts_the_fight(self, roll, weapons):
        fight, mira, orc = gunfight()
        fight.attack(ANA, mira, orc, 17, 16)
        fight.do_nothing(orc)
        ready = {"character": mira, "maneuver": "ready", "attack": "1"}
        assert fight.refusal(ANA, "maneuver", **ready) == "jammed"
        fight.do(GM, "end_encounter")
        fight.do(ANA, "mend_item", 7, character=mira, item="Pistol")
        assert fight[mira].jams
        fight.do(ANA, "mend_item", roll, character=mira, item="Pistol")
        assert (fight[mira].jams, fight[mira].weapons) == ({}, weapons)

    def test_the_shot_of_a_stoppage_can_hit_and_the_odds_know_it(self):
        fight, mira, orc = gunfight()
        fight.do(GM, "edit_item", character=mira, item="Pistol", notes="Malf. 12")
        option = fight.option(ANA, mira, orc)
        assert option.terms == ["Malf. 12"]
        assert option.odds.hit == pytest.approx((135 + (25 + 21 + 15) * 79 / 216) / 216)
        assert fight.attack(ANA, mira, orc, 12, 10, 14, [3], shots=3).wound_taken.injury == 3

    def test_an_early_gun_blows_up(self):
        fight, mira, orc = gunfight("Pistol, TL4")
        on_map(fight, {mira: (10, 10), orc: (10, 29)})
        dice = iter([5, 5, 4, 5, 5, 5])
        command = MakeAttack(attacker=mira, target=orc, attack="1")
        fight.run(ANA, command, lambda: next(dice, 2))
        assert fight[mira].weapons["Pistol, TL4"] == "broken"
        assert fight[mira].hp < 10


def in_a_row(damage="1d+16 pi", **orc):
    gun = {"name": "Rifle", "delivery": "shot"}
    fight, mira, orc = duel({"weapon": gun, "damage": damage}, {"dr": 3, "hp": 11} | orc)
    second = fight.add(GM, "Goblin", dr=2)
    fight.do(GM, "join_encounter", characters=[second])
    fight.do(GM, "adjust", character=orc, hp=100)
    return fight, mira, orc, second


class TestOverpenetration:
    @pytest.mark.parametrize("mapped", [False, True])
    def test_22_through_dr_3_and_hp_11(self, mapped):
        fight, mira, orc, goblin = in_a_row()
        if mapped:
            on_map(fight, {mira: (10, 10), orc: (10, 9, 3), goblin: (10, 6, 3)})
        behind = [] if mapped else [goblin]
        happened = fight.attack(ANA, mira, orc, 9, 14, [6], 8, 8, 14, 10, behind=behind)
        assert (happened.overpenetrated.stopped, fight[goblin].hp) == (17, 7)
        assert "It goes right through Orc" in fight.story(ANA)

    @pytest.mark.parametrize(("tolerance", "stopped"), [("unliving", 11), ("homogenous", 8)])
    def test_other_bodies_stop_less(self, tolerance, stopped):
        fight, mira, orc, goblin = in_a_row("12 pi-", tolerance=tolerance)
        happened = fight.attack(ANA, mira, orc, 9, 14, 14, behind=[goblin])
        assert happened.overpenetrated.stopped == stopped

    def test_each_bullet_of_a_burst_is_told(self):
        fight, mira, orc, goblin = in_a_row()
        fight.do(GM, "edit_attack", character=mira, attack="1", stats={"rate_of_fire": "2"})
        bullet = ([6], 8, 14)
        fight.attack(ANA, mira, orc, 9, 14, *bullet, *bullet, shots=2, behind=[goblin])
        assert fight.story(GM).count("19") == 2

    def test_a_graze_or_too_little_damage_stops_in_him(self):
        for damage, roll in (("1d+11 pi", 9), ("1d+40 pi", 14), ("1d+16 cut", 9)):
            fight, mira, orc, goblin = in_a_row(damage)
            happened = fight.attack(ANA, mira, orc, roll, 14, [6], 8, behind=[goblin])
            assert "overpenetrated" not in happened.types

    def test_it_does_not_reach_one_who_is_beside_him(self):
        fight, mira, orc, goblin = in_a_row()
        happened = fight.attack(ANA, mira, orc, 9, 14, [6], 8, beside=[goblin])
        assert "overpenetrated" not in happened.types

    def test_cover_counts_too_and_then_the_divisor(self):
        fight, mira, orc, goblin = in_a_row("1d+10(2) pi")
        through = {"cover": "full", "cover_dr": 5, "behind": [goblin], "modifier": 8}
        happened = fight.attack(GM, mira, orc, 7, 14, [6], 8, 8, 14, 10, **through)
        assert (happened.overpenetrated.stopped, fight[goblin].hp) == (11, 10 - (16 - 12))

    def test_a_player_behind_learns_nothing_of_the_npcs_body(self):
        fight, mira, orc, goblin = in_a_row()
        fight.do(
            GM, "edit_attack", character=goblin, attack="1", delivery="shot", damage="1d+16 pi"
        )
        fight.attack(GM, goblin, orc, 9, 14, [6], 8, 8, behind=[mira])
        fight.answer(ANA, 10, choice="none")
        assert fight[mira].hp == 5
        assert "17" not in str([each.workings for each in fight.cards(ANA)])
