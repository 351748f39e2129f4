from datetime import timedelta

import pytest

from tests.support.fight import ANA, BO, GM, duel, typed

LUCKY = {"traits": ["Luck"]}


def seq_of(fight, who, label):
    return next(each.roll for each in fight.chances(who).rolls if each.label == label)


def luck(fight, id, label, *rolls, **fields):
    roll = seq_of(fight, ANA, label)
    return fight.do(ANA, "use_luck", *rolls, roll=roll, character=id, **fields)


def test_luck_keeps_the_best_of_three_and_plays_on():
    fight, mira, orc = duel(LUCKY)
    fight.attack(ANA, mira, orc, 16)
    happened = luck(fight, mira, "Mira: attack", 15, 9, 13, [1, 1])
    assert (happened.attack_rolled.roll.total, fight[orc].hp) == (9, 7)
    assert happened.undone.replayed
    assert fight.game.encounter.acting == orc


def test_luck_on_damage_keeps_the_other_dice():
    fight, mira, orc = duel(LUCKY, {"st": 40})
    fight.attack(ANA, mira, orc, 9, 13, [1, 1])
    happened = luck(fight, mira, "Mira: damage", [2, 2], [1, 2])
    assert [happened.attack_rolled.roll.total, happened.defense_rolled.roll.total] == [9, 13]
    assert fight[orc].hp == 34


def test_luck_makes_a_foe_take_the_worst_of_three_without_showing_it():
    fight, mira, orc = duel(LUCKY)
    fight.maneuver(ANA, mira, "move")
    fight.attack(GM, orc, mira, 7)
    assert [each.total for each in fight.chances(ANA).rolls] == [None]
    luck(fight, mira, "Orc: attack", 15, 5)
    assert (fight.story(ANA), fight.game.prompts) == ("Orc's Sword misses Mira.", {})
    assert "15" not in " ".join(card.title for card in fight.cards(ANA))


@pytest.mark.parametrize(("trait", "minutes"), [("Luck", 60), ("Ridiculous Luck", 10)])
def test_luck_comes_back_in_real_time(trait, minutes):
    fight, mira, orc = duel({"traits": [trait]})
    fight.attack(ANA, mira, orc, 16)
    luck(fight, mira, "Mira: attack", 16, 16)
    fight.time += timedelta(minutes=minutes - 1)
    roll = seq_of(fight, ANA, "Mira: attack")
    assert fight.refusal(ANA, "use_luck", roll=roll, character=mira) == "luck_spent"
    fight.time += timedelta(minutes=1)
    assert luck(fight, mira, "Mira: attack", 16, 15).roll_changed.total == 15


def test_luck_needs_the_trait_and_the_latest_exchange():
    fight, mira, orc = duel()
    fight.attack(ANA, mira, orc, 16)
    fields = {"roll": seq_of(fight, GM, "Mira: attack"), "character": mira}
    assert fight.refusal(ANA, "use_luck", **fields) == "no_luck"
    assert fight.refusal(BO, "use_luck", **fields) == "not_your_character"
    fight.maneuver(GM, orc, "move")
    assert fight.refusal(ANA, "use_luck", **fields) == "too_late"


def test_a_correction_keeps_the_answers_that_were_given():
    fight, mira, orc = duel({"hp": 30})
    fight.maneuver(ANA, mira, "move")
    fight.attack(GM, orc, mira, 7)
    fight.answer(ANA, 14, [3, 3], choice="parry", retreat=True)
    happened = fight.do(GM, "correct_roll", roll=seq_of(fight, GM, "Orc: attack"), total=12)
    assert (happened.defense_rolled.retreat, happened.defense_rolled.roll.total) == (True, 14)
    assert (happened.wound_taken.grazes, fight[mira].hp) == (1, 26)


def test_a_player_corrects_only_what_he_typed():
    fight, mira, orc = duel()
    fight.do(GM, "set_options", real_dice=True)
    fight.attack(ANA, mira, orc, 13, [1, 1], dice=typed(attack=6))
    typed_roll, servers = (seq_of(fight, GM, f"Mira: {what}") for what in ("attack", "damage"))
    assert fight.refusal(ANA, "correct_roll", roll=servers, total=12) == "not_your_roll"
    assert fight.refusal(ANA, "correct_roll", roll=typed_roll, total=19) == "impossible_roll"
    fight.do(ANA, "correct_roll", roll=typed_roll, total=16)
    assert fight[orc].hp == 10


def test_correcting_a_roll_there_and_back_is_no_reroll():
    fight, mira, orc = duel(orc={"st": 40})
    fight.do(GM, "set_options", real_dice=True)
    fight.attack(ANA, mira, orc, 13, [1, 1], dice=typed(attack=10))
    for total in (16, 15, 10):
        fight.do(ANA, "correct_roll", roll=seq_of(fight, ANA, "Mira: attack"), total=total)
    assert fight[orc].hp == 37


def test_unused_dice_wait_through_a_prompt_but_not_for_the_next_exchange():
    fight, mira, orc = duel(LUCKY | {"hp": 30})
    fight.attack(GM, orc, mira, 3, 10, [1, 1])
    luck(fight, mira, "Orc: attack", 9, 8)
    assert fight.answer(ANA, choice="none").damage_rolled.roll.total == 2
    fight.do(GM, "correct_roll", roll=seq_of(fight, GM, "Orc: attack"), total=15)
    fight.attack(GM, orc, mira, 9)
    assert fight.answer(ANA, [2, 2], choice="none").damage_rolled.roll.total == 4


@pytest.mark.parametrize(("label", "total"), [("Mira: knockdown", 9), ("Orc: attack", 15)])
def test_a_replay_ends_no_turn_twice(label, total):
    fight, mira, orc = duel(orc={"damage": "6 cr"})
    wolf = fight.add(GM, "Wolf", dx=5)
    fight.do(GM, "join_encounter", characters=[wolf])
    fight.maneuver(ANA, mira, "move")
    fight.attack(GM, orc, mira, 9)
    fight.answer(ANA, choice="none")
    fight.do(GM, "end_turn")
    fight.answer(ANA, 12)
    fight.do(GM, "correct_roll", roll=seq_of(fight, GM, label), total=total)
    assert (fight.game.encounter.round, fight.game.encounter.acting) == (1, wolf)
    assert fight[mira].conditions == ()


def test_a_change_in_how_she_answers_closes_the_exchange():
    fight, mira, orc = duel(LUCKY)
    fight.attack(ANA, mira, orc, 16)
    fight.do(ANA, "set_control", character=mira, automatic=True)
    assert fight.chances(ANA).rolls == []


def test_a_flesh_wound_turns_a_whole_burst_into_1_injury():
    gun = {"damage": "9 pi", "delivery": "shot", "weapon": {"stats": {"rate_of_fire": "3"}}}
    fight, mira, orc = duel({"hp": 30}, gun, {"graze": {"flesh_wounds": True}})
    fight.do(GM, "award", characters=[mira], points=1)
    fight.maneuver(ANA, mira, "move")
    fight.attack(GM, orc, mira, 7, shots=3)
    fight.answer(ANA, choice="none")
    assert fight[mira].hp == 3
    fight.do(ANA, "flesh_wound", character=mira)
    assert (fight[mira].hp, fight[mira].points_spent) == (29, 1)
    assert fight.refusal(ANA, "flesh_wound", character=mira) == "no_change"
    assert fight.do(GM, "damage", target=mira, damage="4 cr").wound_taken.injury == 4


class TestAskingTheGm:
    @pytest.fixture
    def asked(self):
        fight, mira, orc = duel()
        fight.attack(ANA, mira, orc, 17, maneuver="all_out_determined")
        fight.attack(GM, orc, mira, 7)
        parry = {"type": "answer", "prompt": fight.prompt.id, "choice": "parry"}
        fight.do(ANA, "ask_gm", command=parry)
        (request,) = fight.view(GM).requests
        assert request.objections[0].message == "No defense after an All-Out Attack (B365)."
        assert fight.view(BO).requests == []
        return fight, request.id

    def test_he_allows_it(self, asked):
        fight, request = asked
        assert fight.refusal(ANA, "override", request=request) == "gm_only"
        assert fight.do(GM, "override", 8, request=request).defense_rolled.avoided == 1
        assert fight.refusal(GM, "override", request=request) == "stale_request"

    def test_he_says_no_and_the_prompt_stays(self, asked):
        fight, request = asked
        fight.do(GM, "override", request=request, granted=False)
        assert (fight.view(GM).requests, len(fight.game.prompts)) == ([], 1)

    def test_it_lapses_with_its_prompt(self, asked):
        fight, _ = asked
        fight.answer(ANA, [1, 1], choice="none")
        assert fight.view(GM).requests == []

    def test_he_is_shown_all_that_he_would_allow(self):
        fight, mira, orc = duel()
        fields = {"attacker": mira, "target": orc, "attack": "1", "unaware": True, "yards": 9}
        fight.do(ANA, "ask_gm", command={"type": "attack", "location": "neck", **fields})
        assert fight.view(GM).requests[0].what == "Attack: Sword against Orc (by surprise, -5 neck)"

    def test_what_is_legal_or_not_his_cannot_be_asked_for(self):
        fight, mira, orc = duel()
        move = {"type": "maneuver", "maneuver": "move"}
        assert fight.refusal(ANA, "ask_gm", command=move | {"character": mira}) == "no_objection"
        code = fight.refusal(ANA, "ask_gm", command=move | {"character": orc})
        assert code == "not_your_character"
