"""Striking at a weapon (B400-401), parrying a heavy one (B376), and damage to shields (B484)."""

import pytest

from combat.engine.features.arms.preview import wear_of
from combat.engine.features.gear.inventory import require_item
from rules.fighting.heavy_parries import chance_to_break
from tests.support.fight import ANA, GM, duel, melee, on_map

SHORTSWORD = {"weapon": {"name": "Shortsword", "stats": {"reach": "1"}}}
SHIELDS = {"arms": {"shield_damage": True}}


def wear(fight, id, name):
    return wear_of(fight.scene(GM), id, require_item(fight.scene(GM), id, name))


def weigh(fight, id, name, pounds):
    fight.do(GM, "edit_item", character=id, item=name, pounds=pounds)


class TestDisarming:
    def test_a_foe_who_wins_by_2_keeps_it_unready(self):
        fight, mira, orc = duel({"skill": 16}, SHORTSWORD)
        option = fight.option(ANA, mira, orc, at_weapon="disarm")
        assert (option.score.total, option.damage) == (10, "")
        happened = fight.attack(ANA, mira, orc, 10, 14, 14, 8, at_weapon="disarm")
        assert happened.contest_decided.margin == -2
        assert (fight[orc].weapons, fight[orc].hp) == ({"Shortsword": "unready"}, 10)
        assert "strikes Orc's weapon" in fight.story(ANA)

    @pytest.mark.parametrize(
        ("rolls", "his", "hers"),
        [
            ((14, 7), "ready", "ready"),
            ((14, 11), "dropped", "ready"),
            ((18, 17), "ready", "dropped"),
        ],
    )
    def test_the_contest(self, rolls, his, hers):
        fight, mira, orc = duel({"skill": 16}, SHORTSWORD)
        fight.attack(ANA, mira, orc, 9, 14, *rolls, at_weapon="disarm")
        assert (fight[orc].weapons.get("Shortsword"), fight[mira].weapons["Sword"]) == (his, hers)

    def test_on_a_map_it_flies_a_yard(self):
        fight, mira, orc = melee({"skill": 16}, SHORTSWORD)
        fight.attack(ANA, mira, orc, 9, 14, 8, 12, [1], at_weapon="disarm")
        assert [each.hex for each in fight.game.map.fallen] == [(10, 8)]
        assert "Mira disarms Orc" in fight.story(ANA)

    @pytest.mark.parametrize(
        ("weapon", "penalty"),
        [
            ({"name": "Knife", "stats": {"reach": "C"}}, -5),
            ({"name": "Halberd", "stats": {"reach": "2,3*"}}, -3),
            ({"name": "Pistol", "delivery": "shot"}, -5),
            ({"name": "Carbine", "delivery": "shot"}, -4),
            ({"name": "Rifle", "delivery": "shot"}, -3),
        ],
    )
    def test_a_fencer_takes_only_the_weapons_size(self, weapon, penalty):
        fight, mira, orc = duel({"weapon": {"fencing": True}}, {"weapon": weapon})
        assert fight.option(ANA, mira, orc, at_weapon="disarm").score.total == 14 + penalty

    def test_a_whip_and_two_hands_each_add_2(self):
        fight, mira, orc = duel({"weapon": {"name": "Whip"}}, {"weapon": {"name": "Greatsword"}})
        happened = fight.attack(ANA, mira, orc, 7, 14, 10, 10, at_weapon="disarm")
        assert [each.score.total for each in happened.all("contest_rolled")] == [16, 14]

    def test_techniques_count(self):
        fight, mira, orc = duel(
            {"weapon": {"name": "Broadsword"}, "skills": ["Disarming (Broadsword) 17"]},
            SHORTSWORD | {"skills": ["Retain Weapon (Shortsword) 14"]},
        )
        happened = fight.attack(ANA, mira, orc, 9, 14, 10, 10, at_weapon="disarm")
        assert happened.attack_rolled.score.total == 11
        assert [each.score.total for each in happened.all("contest_rolled")] == [17, 14]

    def test_a_shield_is_no_help(self):
        fight, mira, orc = shielded(None)
        fight.attack(GM, orc, mira, 5, at_weapon="disarm")
        assert fight.defenses(ANA) == {"Parry with Sword": 10, "Dodge": 8}

    def test_what_is_refused(self):
        bow = {"name": "Bow", "skill": 14, "damage": "1d imp"}
        fight, mira, orc = duel({"also": [bow]})
        both = {"attacker": mira, "target": orc, "at_weapon": "disarm"}
        assert fight.refusal(ANA, "attack", attack="2", **both) == "bad_option"
        fight.do(GM, "set_weapon", character=orc, attack="1", state="dropped")
        assert fight.refusal(ANA, "attack", attack="1", **both) == "cannot_aim_there"


class TestStrikingAWeapon:
    def struck(self, damage, *rolls):
        """An 8-lb sword has DR 6 and 16 HP."""
        fight, mira, orc = duel({"damage": damage}, SHORTSWORD | {"toughness": 2})
        weigh(fight, orc, "Shortsword", 8)
        return fight, mira, orc, fight.attack(ANA, mira, orc, *rolls, at_weapon="break")

    def test_it_is_damaged_and_its_owner_is_not(self):
        fight, _, orc, happened = self.struck("2d cut", 9, 14, [5, 5])
        assert (happened.item_struck.hp, fight[orc].hp) == (10, 10)
        assert "10 of 16 HP" in fight.story(GM)
        assert "is damaged" in fight.story(ANA)
        assert "HP" not in fight.story(ANA)

    def test_a_graze_is_halved_against_double_dr(self):
        *_, happened = self.struck("1d+25 cr", 10, 14, [5])
        assert happened.item_struck.arithmetic.injury == 15 - 12

    def test_at_0_hp_it_rolls_in_each_second_of_use(self):
        fight, _, orc, happened = self.struck("1d+21 cr", 9, 14, [1], 13)
        assert (happened.item_struck.hp, happened.check_rolled.score.total) == (0, 12)
        assert fight[orc].weapons["Shortsword"] == "broken"

    def test_it_stays_broken_until_it_is_mended(self):
        fight, _, orc, _ = self.struck("1d+37 cr", 9, 14, [1], 13)
        fight.do(GM, "end_encounter")
        assert (wear(fight, orc, "Shortsword").hp, fight[orc].weapons) == (
            -16, {"Shortsword": "broken"},
        )  # fmt: skip
        fight.do(GM, "mend_item", character=orc, item="Shortsword")
        assert (wear(fight, orc, "Shortsword"), fight[orc].weapons) == (None, {})
        assert fight.refusal(GM, "mend_item", character=orc, item="Shortsword") == "no_change"


class TestHeavyWeapons:
    def axed(self, pounds, tags=(), own=2):
        fight, mira, orc = duel({"weapon": {"tags": tags}}, {"weapon": {"name": "Axe"}})
        weigh(fight, orc, "Axe", pounds)
        if own:
            weigh(fight, mira, "Sword", own)
        fight.attack(GM, orc, mira, 9)
        return fight, mira

    @pytest.mark.parametrize(
        ("tags", "chance"), [((), 3), (["sturdy"], 2), (["very_fine"], 1), (["cheap"], 5)]
    )
    def test_2_lb_against_8(self, tags, chance):
        for die in (chance, chance + 1):
            fight, mira = self.axed(8, tags)
            happened = fight.answer(ANA, 8, [die], choice="parry")
            assert (happened.breakage_rolled.chance, fight[mira].hp) == (chance, 10)
            assert (fight[mira].weapons["Sword"] == "broken") == (die == chance)

    def test_it_begins_at_three_times_the_weight(self):
        assert [chance_to_break(200, each, 2) for each in (599, 600, 799, 800)] == [0, 4, 4, 5]

    def test_a_player_does_not_learn_the_weight(self):
        fight, _ = self.axed(8)
        fight.answer(ANA, 8, [6], choice="parry")
        lines = {who: str(fight.cards(who)) for who in (GM, ANA)}
        assert ("8 lb" in lines[GM], "8 lb" in lines[ANA]) == (True, False)

    def test_an_unknown_weight_breaks_nothing(self):
        fight, _ = self.axed(8, own=0)
        assert "breakage_rolled" not in fight.answer(ANA, 8, choice="parry").types

    def test_above_6_in_6_the_parry_does_not_count(self):
        fight, mira = self.axed(16)
        assert "Parry with Sword" not in fight.defenses(ANA)
        fight.answer(GM, 8, [6], [1, 1], choice="parry:1")
        assert (fight[mira].weapons["Sword"], fight[mira].hp) == ("broken", 7)

    @pytest.mark.parametrize(("st", "hands", "can"), [(20, 1, True), (21, 1, False), (40, 2, True)])
    def test_a_slam_weighs_st_against_basic_lift(self, st, hands, can):
        fight, mira, orc = duel({"weapon": {"hands": hands}}, {"st": st})
        fight.attack(GM, orc, mira, 7, attack="slam")
        assert ("Parry with Sword" in fight.defenses(ANA)) == can


def shielded(rules, damage="1d+18 cr"):
    """Mira has a medium shield."""
    fight, mira, orc = duel({"hp": 20}, {"damage": damage}, rules)
    fight.do(GM, "add_item", character=mira, name="Shield", db=2, pounds=15, state="equipped")
    return fight, mira, orc


class TestShields:
    def blocked(self, by, *rolls, rules=SHIELDS, damage="1d+18 cr"):
        fight, mira, orc = shielded(rules, damage)
        fight.attack(GM, orc, mira, 9)
        block = fight.defenses(ANA)["Block with Shield"]
        return fight, mira, fight.answer(ANA, block - by, *rolls, choice="block")

    @pytest.mark.parametrize(("die", "place"), [(2, "left_arm"), (3, "torso")])
    def test_a_block_made_by_1_against_19(self, die, place):
        fight, mira, happened = self.blocked(1, [1], [die])
        assert (wear(fight, mira, "Shield").hp, fight[mira].hp) == (28, 18)
        assert happened.wound_taken.location == place
        assert "The shield takes the blow" in fight.story(ANA)

    def test_made_by_2_or_without_the_rule_nothing_happens(self):
        assert "item_struck" not in self.blocked(2)[2].types
        assert "item_struck" not in self.blocked(1, rules=None)[2].types

    def test_a_blow_that_does_not_dent_it_knocks_him_back(self):
        fight, mira, orc = shielded(SHIELDS, "7 cr dkb")
        on_map(fight, {mira: (10, 10, 0), orc: (10, 9, 3)})
        fight.attack(GM, orc, mira, 9)
        fight.answer(ANA, fight.defenses(ANA)["Block with Shield"] - 1, choice="block")
        assert "knocked back 1 yard" in fight.story(ANA)
        assert (fight[mira].token.hex, fight.prompt.opened.purpose) == ((10, 11), "balance")

    def test_smashed_it_gives_no_db_but_still_weighs(self):
        fight, mira, _ = self.blocked(1, [1], [3], damage="1d+246 cr nkb")
        assert fight[mira].weapons["Shield"] == "broken"
        assert require_item(fight.scene(GM), mira, "Shield").is_on_him

    def test_at_10_times_its_hp_it_falls_off(self):
        fight, mira, _ = self.blocked(1, [1], [3], damage="1d+446 cr nkb")
        assert not require_item(fight.scene(GM), mira, "Shield").is_on_him

    def test_a_broken_one_leaves_his_sword_in_hand(self):
        fight, mira, orc = shielded(SHIELDS)
        shield = next(each.id for each in fight.scene(GM).sheet(mira).attacks if each.block)
        fight.do(GM, "set_weapon", character=mira, attack=shield, state="broken")
        fight.attack(GM, orc, mira, 9)
        assert fight.defenses(ANA)["Parry with Sword"] == 10

    def test_a_player_mends_it_only_after_the_fight(self):
        fight, mira, _ = self.blocked(1, [1], damage="1d+9 cr")
        assert fight.refusal(ANA, "mend_item", character=mira, item="Shield") == "takes_a_turn"
        fight.do(GM, "end_encounter")
        assert wear(fight, mira, "Shield").hp == 37
        fight.do(ANA, "mend_item", character=mira, item="Shield")
        assert wear(fight, mira, "Shield").hp == 40

    def test_the_odds_do_not_leave_out_what_goes_through(self):
        for damage, is_told in (("1d+11 cr", True), ("1d+12 cr", False)):
            fight, mira, orc = shielded(SHIELDS, damage)
            assert (fight.option(GM, orc, mira).odds.mean_injury is not None) == is_told
