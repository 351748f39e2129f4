import pytest

from tests.support.fight import ANA, GM, duel, terms

HITS, MISSES, FAILS = 7, 16, 16
TAP = {"damage": "1 cr"}
AXE = {"name": "Axe", "skill": 12, "damage": "1 cr"}


@pytest.mark.parametrize(
    ("fields", "skill"),
    [
        ({"maneuver": "all_out_determined"}, 18),
        ({"maneuver": "move_and_attack"}, 9),
        ({"maneuver": "move_and_attack", "location": "arm"}, 8),
        ({"deceptive": 2}, 10),
        ({"telegraphic": True}, 18),
        ({"style": "rapid_strike"}, 8),
        ({"style": "rapid_strike", "flurry": True}, 11),
        ({"style": "dual_weapon"}, 10),
        ({"posture": "kneeling"}, 12),
    ],
)
def test_the_preview_is_what_is_rolled_against(fields, skill):
    fight, mira, orc = duel()
    preview = fight.option(ANA, mira, orc, **fields)
    assert (preview.score.total, preview.objections) == (skill, [])
    roll = min(skill + 2, 17)
    assert fight.attack(ANA, mira, orc, roll, **fields).attack_rolled.score == preview.score


@pytest.mark.parametrize(
    ("fields", "modifiers"),
    [
        ({"deceptive": 2}, {"Deceptive Attack": -2}),
        ({"telegraphic": True}, {"Telegraphic Attack": 2}),
        ({"style": "dual_weapon"}, {"two weapons": -1}),
        ({"arc": "weapon_side"}, {"not from the front": -2}),
    ],
)
def test_what_an_attack_does_to_the_defense(fields, modifiers):
    fight, mira, orc = duel(TAP)
    assert terms(fight.attack(ANA, mira, orc, HITS, 14, **fields).defense_rolled.score) == modifiers


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"deceptive": 3}, "bad_option"),
        ({"deceptive": 1, "telegraphic": True}, "bad_option"),
        ({"flurry": True}, "bad_option"),
        ({"mighty": True, "maneuver": "all_out_strong"}, "bad_option"),
        ({"posture": "sitting"}, "bad_posture"),
        ({"speed": 11}, "bad_option"),
        ({"yards": 3}, "out_of_reach"),
        ({"style": "spray"}, "not_automatic"),
    ],
)
def test_a_player_is_refused_an_illegal_option(fields, code):
    fight, mira, orc = duel()
    assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="1", **fields) == code


def test_a_telegraphic_attack_makes_no_critical_likelier():
    fight, mira, orc = duel(TAP)
    assert (
        fight.attack(ANA, mira, orc, 6, FAILS, telegraphic=True).attack_rolled.outcome == "success"
    )


@pytest.mark.parametrize(("damage", "strong"), [("1d cut", "1d+2 cut"), ("3d cr", "3d+3 cr")])
def test_a_strong_attack_adds_2_or_1_a_die(damage, strong):
    fight, mira, orc = duel({"damage": damage})
    assert fight.option(ANA, mira, orc, maneuver="all_out_strong").damage == strong
    assert fight.attack(ANA, mira, orc, MISSES, mighty=True).attack_declared.damage == strong
    assert fight[mira].fp == 9


def test_an_all_out_attack_leaves_no_defense_until_the_next_turn():
    fight, mira, orc = duel(orc=TAP)
    fight.attack(ANA, mira, orc, 17, maneuver="all_out_determined")
    fight.attack(GM, orc, mira, HITS)
    assert fight.defenses(ANA) == {}
    assert "No defense after an All-Out Attack" in fight.view(ANA).prompts[0].question.text
    assert fight.refusal(ANA, "answer", prompt=fight.prompt.id, choice="parry") == "no_defense"
    fight.answer(ANA, choice="none")
    fight.attack(ANA, mira, orc, MISSES)
    fight.attack(GM, orc, mira, HITS)
    assert fight.defenses(ANA)["Parry with Sword"] == 10


@pytest.mark.parametrize(
    ("traits", "fields", "attacks"),
    [
        ([], {"maneuver": "all_out_double"}, 2),
        ([], {"style": "rapid_strike"}, 2),
        (["Extra Attack 1"], {}, 2),
        (["Extra Attack 1"], {"maneuver": "all_out_double", "style": "rapid_strike"}, 4),
    ],
)
def test_the_turn_lasts_until_its_attacks_are_made(traits, fields, attacks):
    fight, mira, orc = duel({"traits": traits})
    fight.attack(ANA, mira, orc, MISSES, **fields)
    for _ in range(attacks - 1):
        assert fight.game.encounter.acting == mira
        fight.attack(ANA, mira, orc, MISSES)
    assert fight.game.encounter.acting == orc


def test_only_one_attack_is_traded_for_a_rapid_strike():
    fight, mira, orc = duel({"traits": ["Extra Attack 1", "Weapon Master"]})
    fight.attack(ANA, mira, orc, MISSES, style="rapid_strike")
    assert terms(fight.attack(ANA, mira, orc, MISSES).attack_rolled.score) == {"Rapid Strike": -3}
    (objection,) = fight.option(ANA, mira, orc, style="rapid_strike").objections
    assert objection.code == "already_traded"


def test_the_second_of_two_weapons_is_in_the_off_hand():
    fight, mira, orc = duel({"also": [AXE]})
    fight.attack(ANA, mira, orc, MISSES, style="dual_weapon")
    assert fight.option(ANA, mira, orc).objections[0].code == "wrong_weapon"
    assert terms(fight.option(ANA, mira, orc, "2").score) == {
        "Dual-Weapon Attack": -4,
        "off hand": -4,
    }


@pytest.mark.parametrize(
    ("own", "foes", "penalty"), [(9, 15, 5), (9, 10, 3), (9, 6, 0), (15, 16, 0)]
)
def test_a_feint_lowers_the_defense_against_the_next_attack_only(own, foes, penalty):
    fight, mira, orc = duel(TAP)
    fight.attack(ANA, mira, orc, own, foes, feint=True)
    fight.do_nothing(orc)
    assert fight.attack(ANA, mira, orc, HITS, 13).defense_rolled.score.total == 9 - penalty
    fight.do_nothing(orc)
    assert fight.attack(ANA, mira, orc, HITS, 13).defense_rolled.score.total == 9


def test_an_all_out_feint_and_its_attack_share_a_turn():
    fight, mira, orc = duel(TAP)
    fight.attack(ANA, mira, orc, 10, 15, maneuver="all_out_feint")
    assert terms(fight.attack(ANA, mira, orc, HITS, 12).defense_rolled.score) == {"Feint": -4}


def test_evaluate_adds_up_to_3_and_is_lost_to_another_maneuver():
    fight, mira, orc = duel()
    skills = []
    for maneuver in [*["evaluate"] * 4, "move"]:
        fight.maneuver(ANA, mira, maneuver, target=orc)
        fight.do_nothing(orc)
        skills.append(fight.option(ANA, mira, orc).score.total)
    assert skills == [15, 16, 17, 17, 14]


def test_an_injury_may_break_concentration():
    fight, mira, _ = duel()
    fight.maneuver(ANA, mira, "concentrate")
    fight.do(GM, "damage", target=mira, damage="1 cr")
    assert fight.answer(ANA, 8).check_rolled.score.total == 7
    assert fight[mira].preparation is None


def test_a_sprint_follows_a_run():
    fight, mira, orc = duel()
    assert fight.refusal(ANA, "maneuver", character=mira, maneuver="sprint") == "cannot_move"
    fight.maneuver(ANA, mira, "move")
    fight.do_nothing(orc)
    sprint = fight.offers(ANA, mira)["Sprint"]
    assert (sprint.detail, sprint.objections) == ("no Retreat, up to 6 yd", [])


class TestWait:
    @pytest.fixture
    def charged(self):
        fight, mira, orc = duel({"damage": "3 imp"}, TAP)
        fight.maneuver(ANA, mira, "wait", target=orc, trigger="he comes at me")
        fight.attack(GM, orc, mira)
        assert fight.prompt.opened.kind == "interrupt"
        return fight, mira, orc

    def test_a_stop_thrust_lands_first_and_the_attack_then_goes_on(self, charged):
        fight, mira, orc = charged
        happened = fight.attack(ANA, mira, orc, HITS, 5, 15, speed=4)
        assert happened.attack_declared.damage == "5 imp"
        assert [each.attacker for each in happened.all("attack_rolled")] == [mira, orc]
        assert fight.game.encounter.acting == mira

    def test_a_foe_who_is_felled_never_rolls(self, charged):
        fight, mira, orc = charged
        fight.attack(ANA, mira, orc, HITS, FAILS, 16)
        titles = [card.title for card in fight.cards(ANA)]
        assert "Orc's Sword never reaches Mira." in titles

    def test_a_foe_who_is_floored_attacks_from_the_ground(self):
        fight, mira, orc = duel({"damage": "6 cr"}, TAP)
        fight.maneuver(ANA, mira, "wait")
        fight.attack(GM, orc, mira)
        happened = fight.attack(ANA, mira, orc, HITS, FAILS, 9, 9, location="leg")
        assert terms(happened.all("attack_rolled")[1].score) == {"lying": -4}

    def test_it_does_not_outwait_shock(self):
        fight, mira, orc = duel()
        fight.do(GM, "damage", target=mira, damage="3 cr")
        fight.maneuver(ANA, mira, "wait")
        assert terms(fight.option(ANA, mira, orc).score) == {"shock": -3}

    def test_she_may_let_it_come_and_still_defend(self, charged):
        fight, _, _ = charged
        fight.answer(ANA, HITS, choice="none")
        assert fight.defenses(ANA)["Dodge"] == 8

    def test_it_ends_in_an_attack_or_a_ready(self, charged):
        fight, mira, _ = charged
        assert fight.refusal(ANA, "maneuver", character=mira, maneuver="move") == "cannot_interrupt"


def test_extra_effort_that_knocks_her_out_spoils_the_blow():
    fight, mira, orc = duel()
    fight.do(GM, "adjust", character=mira, fp=-19)
    assert fight.attack(ANA, mira, orc, mighty=True).all("attack_rolled") == []


class TestWeaponsInHand:
    def test_once_a_weapon_is_lost_a_spare_needs_a_ready(self):
        fight, mira, orc = duel({"also": [AXE]})
        fight.do(ANA, "set_weapon", character=mira, attack="1", state="dropped")
        assert fight.option(ANA, mira, orc, "2").objections[0].code == "not_ready"
        assert fight.offers(ANA, mira)["Ready Axe"].pressing

    @pytest.mark.parametrize("state", ["broken", "stuck"])
    def test_dropping_a_weapon_neither_mends_nor_frees_it(self, state):
        fight, mira, _ = duel()
        fields = {"character": mira, "attack": "1"}
        fight.do(GM, "set_weapon", **fields, state=state)
        assert fight.refusal(ANA, "set_weapon", **fields, state="dropped") == "takes_a_turn"

    def test_a_punch_takes_an_arm(self):
        fight, mira, orc = duel()
        for arm in ("left_arm", "right_arm"):
            effect = {"name": "Bound", "location": arm, "disables": True}
            fight.do(GM, "add_effect", effect=effect, characters=[mira])
        assert fight.option(ANA, mira, orc, "2").objections[0].code == "no_hands"
        assert fight.option(ANA, mira, orc, "slam").objections == []

    def test_a_ready_drops_what_is_in_the_way(self):
        fight, mira, orc = duel({"also": [AXE | {"hands": 2}]})
        fight.attack(ANA, mira, orc, MISSES)
        fight.do_nothing(orc)
        assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="2") == "hands_full"
        fight.maneuver(ANA, mira, "ready", attack="2")
        assert fight[mira].weapons == {"Sword": "dropped", "Axe": "ready"}

    @pytest.mark.parametrize(("st", "state"), [(14, "unready"), (15, "ready")])
    def test_a_heavy_weapon_is_unready_after_each_blow(self, st, state):
        fight, mira, orc = duel({"st": st, "weapon": {"stats": {"strength": "10‡"}}})
        fight.attack(ANA, mira, orc, MISSES)
        assert fight[mira].weapons["Sword"] == state

    @pytest.mark.parametrize(
        ("roll", "state", "keeps_turn"),
        [(9, "ready", True), (14, "ready", False), (18, "dropped", False)],
    )
    def test_fast_draw(self, roll, state, keeps_turn):
        fight, mira, _ = duel({"skills": ["Fast-Draw (Sword) 12"]})
        fight.do(GM, "set_weapon", character=mira, attack="1", state="stowed")
        fight.do(ANA, "fast_draw", roll, character=mira, attack="1")
        assert fight[mira].weapons["Sword"] == state
        assert (fight.game.encounter.acting == mira) == keeps_turn

    @pytest.mark.parametrize(("roll", "state"), [(HITS, "stuck"), (14, "ready")])
    def test_a_pick_sticks_unless_it_only_slashes(self, roll, state):
        fight, mira, orc = duel({"damage": "sw imp"}, rules={"graze": {"tip_slash": True}})
        fight.attack(ANA, mira, orc, roll, FAILS, [2])
        assert fight[mira].weapons["Sword"] == state
        fight.do_nothing(orc)
        fight.maneuver(ANA, mira, "ready", *[9] * (state == "stuck"), attack="1")
        assert fight[mira].weapons["Sword"] == "ready"
