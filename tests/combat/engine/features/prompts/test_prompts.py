import pytest

from tests.support.fight import ANA, BO, GM, duel, typed


def attacked(**orc):
    fight, mira, attacker = duel({"block": 9, "hp": 30}, orc)
    fight.attack(GM, attacker, mira, 10)
    return fight, mira, attacker


def offered(fight):
    return fight.defenses(ANA)


def test_a_player_is_asked_how_to_defend():
    fight, _, _ = attacked()
    assert offered(fight) == {
        "Parry with Sword": 10,
        "Parry with bare hands": 9,
        "Block with Shield": 9,
        "Dodge": 8,
    }
    assert fight.view(BO).prompts[0].question is None
    assert fight.cards(BO)[-1].waiting


@pytest.mark.parametrize(
    ("attack", "scores"),
    [
        ({"damage": "sw cut"}, [10, 9, 8, 6]),
        ({"delivery": "thrown"}, [9, 9, 8, 8]),
        ({"delivery": "missile"}, [9, 8]),
        ({"delivery": "shot"}, [8]),
    ],
)
def test_the_attack_decides_what_can_stop_it(attack, scores):
    assert list(offered(attacked(**attack)[0]).values()) == scores


def test_parries_and_the_block_are_spent_until_the_next_turn():
    fight, mira, orc = attacked()
    for choice in ("parry", "block"):
        fight.answer(ANA, 6, choice=choice)
        fight.attack(GM, orc, mira, 10)
    assert offered(fight)["Parry with Sword"] == 6
    assert "Block with Shield" not in offered(fight)
    fight.do(GM, "end_turn")
    fight.do(GM, "end_turn")
    assert (offered(fight)["Parry with Sword"], offered(fight)["Block with Shield"]) == (10, 9)


def test_one_retreat_covers_that_foe_and_no_other():
    fight, mira, orc = attacked()
    assert fight.answer(ANA, 9, choice="dodge", retreat=True).defense_rolled.score.total == 11
    fight.attack(GM, orc, mira, 10)
    assert offered(fight)["Dodge"] == 11
    fight.attack(GM, fight.add(GM, "Wolf"), mira, 10)
    answer = {"prompt": fight.prompt.id, "choice": "dodge", "retreat": True}
    assert fight.refusal(ANA, "answer", **answer) == "cannot_retreat"


def test_the_first_answer_wins():
    fight, _, _ = attacked()
    answer = {"prompt": fight.prompt.id, "choice": "dodge"}
    assert fight.refusal(BO, "answer", **answer) == "not_your_character"
    fight.do(GM, "answer", 5, **answer)
    assert fight.refusal(ANA, "answer", **answer) == "stale_prompt"


def test_a_character_who_answers_automatically_is_not_asked():
    fight, mira, orc = duel()
    fight.do(ANA, "set_control", character=mira, automatic=True)
    assert fight.attack(GM, orc, mira, 10, 7).defense_rolled.avoided


def test_an_exchange_keeps_the_rules_that_it_began_under():
    fight, _, _ = attacked()
    fight.do(GM, "set_rules", rules={"preset": "basic"})
    assert "grazed" in fight.answer(ANA, 8, [1, 1], choice="dodge").types


def test_cancelling_keeps_what_is_logged_and_passes_the_turn():
    fight, mira, orc = duel()
    fight.do(GM, "set_control", character=orc, automatic=False)
    fight.attack(ANA, mira, orc, 10)
    assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="1") == "already_acted"
    assert fight.refusal(ANA, "cancel", prompt=fight.prompt.id) == "gm_only"
    fight.do(GM, "cancel", prompt=fight.prompt.id)
    assert fight.story(ANA) == "Mira attacks Orc with Sword."
    assert (fight.game.prompts, fight.game.encounter.acting) == ({}, orc)


def test_a_turn_lasts_until_all_its_prompts_are_answered():
    fight, mira, orc = duel({"block": 9})
    fight.do(ANA, "end_turn")
    fight.attack(GM, orc, mira, 10)
    fight.attack(GM, orc, mira, 10)
    fight.answer(ANA, 5, choice="block")
    assert "Block with Shield" not in offered(fight)
    assert fight.answer(ANA, 5, choice="dodge").turn_started.character == mira


def test_a_player_cannot_end_the_turn_before_his_victim_has_rolled():
    fight, mira, orc = duel()
    fight.do(GM, "set_control", character=orc, automatic=False)
    fight.attack(ANA, mira, orc, 3, 10, [4, 4])
    assert fight.refusal(ANA, "end_turn") == "prompt_open"


def test_removing_the_attacker_withdraws_the_prompt():
    fight, _, orc = attacked()
    fight.do(GM, "remove_character", character=orc)
    assert not fight.game.prompts
    assert not any(card.waiting for card in fight.cards(GM))


def real_dice():
    fight, mira, orc = duel()
    fight.do(GM, "set_options", real_dice=True)
    fight.do(ANA, "set_control", character=mira, real_dice=True)
    return fight, mira, orc


def test_each_missing_total_is_asked_for():
    fight, mira, orc = real_dice()
    assert fight.attack(ANA, mira, orc).prompt_opened.purpose == "attack"
    happened = fight.answer(ANA, 12, dice=typed(attack=9))
    roll = happened.attack_rolled.roll
    assert (roll.total, roll.faces, roll.entered) == (9, None, True)
    assert (happened.prompt_opened.purpose, happened.prompt_opened.dice) == ("damage", 2)
    assert (
        fight.refusal(ANA, "answer", prompt=fight.prompt.id, dice=typed(damage=13))
        == "impossible_roll"
    )
    assert fight.answer(ANA, [1, 2]).damage_rolled.roll.faces == (1, 2)


def test_totals_typed_ahead_outlast_a_prompt():
    fight, mira, orc = duel()
    fight.attack(GM, orc, mira, dice=typed(attack=9, defense=15, damage=2))
    assert fight.answer(ANA, choice="dodge").wound_taken.injury == 3


@pytest.mark.parametrize(
    ("dice", "code"),
    [
        (typed(attack=2), "impossible_roll"),
        (typed(damage=13), "impossible_roll"),  # though the attack would be rolled first
        (typed(defense=18), "not_your_roll"),
        ([{"purpose": "attack", "total": 9, "roller": 4}], "not_your_roll"),
    ],
)
def test_bad_totals_are_refused_before_any_roll(dice, code):
    fight, mira, orc = real_dice()
    assert fight.refusal(ANA, "attack", attacker=mira, target=orc, attack="1", dice=dice) == code


def test_real_dice_need_the_campaigns_leave():
    fight, _, _ = duel()
    assert fight.refusal(ANA, "roll", dice=typed(free=9)) == "real_dice_off"
    assert fight.do(GM, "roll", dice=typed(free=9)).rolled.result == 9
