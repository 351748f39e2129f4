import pytest

from combat.engine.features.checks.preview import check_options
from combat.engine.features.checks.ratings import FRIGHT
from combat.log.old_phrases import with_messages
from tests.support.fight import ANA, BO, FAN, GM, Fight, duel, terms, typed
from wording.wire import worded


def party():
    fight = Fight()
    mira = fight.add(ANA, "Mira", dx=12, iq=11, skills=["Stealth 13", "Guns/TL8 (Pistol) 14"])
    return fight, mira, fight.add(BO, "Tam", iq=13, traits=["Combat Reflexes"])


def rows(fight, who):
    return {row.name: row.result for row in fight.cards(who)[-1].checks}


def shown_since(fight, who, seq):
    return [event.type for event in fight.seen(who)[seq:] if event.type != "hidden"]


@pytest.mark.parametrize(
    ("name", "score"),
    [("DX", 12), ("perception", 11), ("Hearing", 11), ("stealth", 13), ("Guns", 14), ("Sword", 14)],
)
def test_any_number_on_the_sheet_can_be_rolled(name, score):
    fight, mira, _ = party()
    made = fight.do(ANA, "check", 10, character=mira, name=name, modifier=-2).check_made
    assert (made.score.total, made.margin) == (score - 2, score - 12)


def test_a_self_control_roll_is_against_its_own_number():
    fight, mira, _ = party()
    traits = [{"name": "Bad Temper", "self_control": 9}, {"name": "Honest Face"}]
    fight.do(ANA, "edit_sheet", character=mira, traits=traits)
    fight.do(ANA, "check", 10, character=mira, name="Bad Temper")
    assert fight.news(FAN) == "Mira rolls Bad Temper: 10 against 9, a failure by 1."
    assert fight.refusal(ANA, "check", character=mira, name="Honest Face") == "no_score"


def test_a_player_rolls_only_for_his_own_and_asks_nobody():
    fight, mira, _ = party()
    assert fight.refusal(BO, "check", character=mira, name="DX") == "not_your_character"
    assert fight.refusal(ANA, "call_checks", characters=[mira], name="DX") == "gm_only"


def test_the_list_has_the_score_that_is_then_rolled_and_shock_spares_ht():
    fight, mira, _ = duel({"skills": ["Stealth 13"]})
    fight.maneuver(ANA, mira, "move")
    fight.do(GM, "damage", target=mira, damage="3 cr")
    fight.do(GM, "end_turn")
    listed = {each.name: each for each in check_options(fight.scene(ANA), mira, 0).checks}
    assert (listed["HT"].score.total, listed["HT"].chance) == (10, 0.5)
    assert terms(listed["Stealth"].score) == {"shock": -3}
    made = fight.do(ANA, "check", 9, character=mira, name="Stealth").check_made
    assert made.score == worded(listed["Stealth"].score)


def test_real_dice_are_asked_for_except_on_a_blind_roll():
    fight, mira, _ = party()
    fight.do(GM, "set_options", real_dice=True)
    fight.do(ANA, "set_control", character=mira, real_dice=True)
    fight.do(ANA, "check", character=mira, name="Stealth")
    assert fight.view(ANA).prompts[0].question.text == "Mira rolls Stealth."
    assert fight.answer(ANA, dice=typed(check=4)).check_made.outcome == "critical_success"
    blind = {"character": mira, "name": "Stealth", "blind": True}
    assert fight.refusal(ANA, "check", **blind, dice=typed(check=4)) == "bad_roll"
    fight.do(ANA, "check", 15, **blind)
    assert fight.news(ANA) == "Mira rolls Stealth blind."
    assert fight.news(GM) == "Mira rolls Stealth blind: 15 against 13, a failure by 2."


def test_each_player_is_asked_and_the_results_share_a_card():
    fight, mira, tam = party()
    fight.do(GM, "call_checks", characters=[mira, tam], name="Perception", modifier=-1, reason="Hm")
    assert rows(fight, FAN) == {"Mira": "to roll", "Tam": "to roll"}
    fight.answer(BO, 9)
    assert rows(fight, FAN) == {"Mira": "to roll", "Tam": "success by 3"}
    fight.answer(ANA, 12)
    card = fight.cards(FAN)[-1]
    assert (card.title, card.waiting) == ("The GM calls for Perception at -1: Hm.", False)
    assert rows(fight, FAN) == {"Mira": "failure by 2", "Tam": "success by 3"}
    assert fight.do(GM, "undo").undone.exchanges == (card.id,)


def test_a_withdrawn_call_keeps_the_rolls_that_were_made():
    fight, mira, tam = party()
    fight.do(GM, "call_checks", characters=[mira, tam], name="HT")
    fight.answer(BO, 9)
    fight.do(GM, "cancel", prompt=fight.prompt.id)
    assert [row.result for row in fight.cards(ANA)[-2].checks] == ["no roll", "success by 1"]


def test_a_private_call_tells_each_player_of_his_own_roll_alone():
    fight, mira, tam = party()
    before = len(fight.log)
    fight.do(GM, "call_checks", characters=[mira, tam], name="Will", private=True)
    assert [each.character for each in fight.view(ANA).prompts] == [mira]
    assert fight.view(FAN).prompts == []
    fight.answer(BO, 9)
    fight.answer(ANA, 12)
    assert (rows(fight, ANA), rows(fight, BO)) == (
        {"Mira": "failure by 1"},
        {"Tam": "success by 4"},
    )
    assert len(rows(fight, GM)) == 2
    assert not shown_since(fight, FAN, before)


def test_a_blind_call_asks_nobody_and_offers_no_luck():
    fight, mira, tam = party()
    fight.do(ANA, "edit_sheet", character=mira, traits=[{"name": "Luck"}])
    before = len(fight.log)
    fight.do(GM, "call_checks", 12, 9, characters=[mira, tam], name="Per", blind=True)
    assert rows(fight, GM) == {"Mira": "failure by 1", "Tam": "success by 4"}
    assert not shown_since(fight, ANA, before)
    assert not fight.chances(ANA).rolls


def test_luck_changes_one_row_of_the_card():
    fight, mira, tam = party()
    fight.do(ANA, "edit_sheet", character=mira, traits=[{"name": "Luck"}])
    fight.do(GM, "call_checks", characters=[mira, tam], name="Per")
    fight.answer(BO, 9)
    fight.answer(ANA, 15)
    fight.do(ANA, "use_luck", 8, 12, character=mira, roll=fight.chances(ANA).rolls[0].roll)
    assert rows(fight, BO) == {"Mira": "success by 3", "Tam": "success by 4"}


def test_one_who_lacks_the_skill_rolls_its_default_or_not_at_all():
    fight, mira, tam = party()
    call = {"characters": [mira, tam], "at_once": True}
    fight.do(GM, "call_checks", 10, **call, name="Stealth")
    assert rows(fight, GM) == {"Mira": "success by 3", "Tam": "no roll"}
    made = fight.do(GM, "call_checks", 10, 10, **call, name="Stealth", default="DX-5")
    assert [each.score.total for each in made.all("check_made")] == [13, 5]
    assert fight.refusal(GM, "call_checks", **call, name="Juggling") == "no_score"
    assert fight.refusal(GM, "call_checks", **call, name="Stealth", default="XD-5") == "no_score"


def test_a_fright_check_is_capped_at_13_and_a_failure_finds_its_row():
    fight, _, tam = party()
    made = fight.do(GM, "call_checks", 16, 11, characters=[tam], name="Fright Check", at_once=True)
    assert terms(made.check_made.score) == {"Combat Reflexes": 2, "to the cap of 13": -2}
    assert "14 on the Fright Check Table" in fight.cards(BO)[-1].checks[0].detail


def test_a_fright_check_that_an_older_release_left_open_is_still_one():
    fight, mira, _ = party()
    fight.do(GM, "call_checks", characters=[mira], name="Fright Check")
    in_english = worded(fight.log[-1])
    assert in_english.event.steps[0].score.label == "Fright Check"
    assert with_messages(in_english).event.steps[0].score.label == FRIGHT


def test_the_unfazeable_and_the_unconscious_are_passed_over():
    fight, mira, tam = party()
    fight.do(BO, "edit_sheet", character=tam, traits=[{"name": "Unfazeable"}])
    fight.do(GM, "adjust", character=mira, add=["unconscious"])
    fight.do(GM, "call_checks", characters=[mira, tam], name="Fright Check")
    assert [row.detail for row in fight.cards(GM)[-1].checks] == ["unconscious", "Unfazeable"]
    assert fight.do(GM, "call_checks", 9, characters=[mira], name="HT", at_once=True).check_made


def test_an_npc_off_the_stage_is_not_on_the_players_card():
    fight, mira, _ = party()
    spy = fight.add(GM, "Spy")
    fight.do(GM, "call_checks", 9, 9, characters=[mira, spy], name="Per", at_once=True)
    assert (list(rows(fight, ANA)), list(rows(fight, GM))) == (["Mira"], ["Mira", "Spy"])


def test_a_roll_from_the_sheet_takes_away_nobodys_luck():
    fight, mira, orc = duel({"traits": ["Luck"]})
    wren = fight.add(BO, "Wren")
    fight.attack(ANA, mira, orc, 16)
    missed = fight.chances(ANA).rolls[0].roll
    fight.do(BO, "check", 7, character=wren, name="Per", private=True)
    fight.do(GM, "call_checks", 9, characters=[orc], name="Per", blind=True)
    fight.do(BO, "line", 10, 11, text="/qc 10 vs 12")
    assert [each.roll for each in fight.chances(ANA).rolls] == [missed]
    again = fight.do(ANA, "use_luck", 9, 12, 5, roll=missed, character=mira)
    assert again.attack_rolled.roll.total == 9
    assert [each.roll.total for each in again.all("check_made")] == [7, 9]
    assert not any("Per" in card.title for card in fight.cards(ANA))
