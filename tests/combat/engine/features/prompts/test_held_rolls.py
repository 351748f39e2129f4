import msgspec

from tests.support.fight import ANA, FAN, GM, Fight, duel, typed


def orc_attacks(roll=9, mira=None):
    fight, mira, orc = duel(mira)
    fight.do(GM, "set_options", hold_npcs=True, open_numbers=True)
    fight.maneuver(ANA, mira, "move")
    fight.attack(GM, orc, mira, roll)
    return fight, mira, orc


def asked(fight):
    return [each.question.text for each in fight.view(GM).prompts]


def all_that_is_sent(fight, who):
    return msgspec.json.encode([fight.seen(who), fight.view(who), fight.cards(who)])


def test_the_switch_is_announced():
    fight = Fight()
    fight.do(GM, "set_options", hold_npcs=True)
    assert fight.news(ANA).endswith("their rolls wait for the GM.")


def test_the_gm_reads_the_result_and_shows_the_same_dice():
    fight, _, _ = orc_attacks()
    assert asked(fight) == ["Held: Orc rolls to hit. 9 against 12 is a success by 3."]
    assert fight.answer(GM, choice="show").attack_rolled.roll.faces == (3, 3, 3)
    assert fight.view(ANA).prompts[0].kind == "defense"


def test_players_are_sent_the_same_whatever_the_held_dice_show():
    hit, fumble = orc_attacks(9)[0], orc_attacks(18)[0]
    for fight in (hit, fumble):
        fight.log[:] = [msgspec.structs.replace(e, time=hit.log[0].time) for e in fight.log]
    for who in (ANA, FAN):
        assert all_that_is_sent(hit, who) == all_that_is_sent(fumble, who)
        assert b'"held"' not in all_that_is_sent(hit, who)
        assert not hit.view(who).prompts
    assert all_that_is_sent(hit, GM) != all_that_is_sent(fumble, GM)
    assert hit.refusal(ANA, "answer", prompt=hit.prompt.id) == "stale_prompt"


def test_typed_dice_take_its_place():
    fight, _, _ = orc_attacks(3)
    assert fight.answer(GM, dice=typed(attack=14)).attack_rolled.outcome == "failure"
    assert fight.story(ANA) == "Orc's Sword misses Mira."
    assert not [each for each in fight.seen(ANA) if each.type.startswith("prompt")]


def test_a_withdrawn_roll_is_never_told():
    fight, _, _ = orc_attacks()
    fight.do(GM, "cancel", prompt=fight.prompt.id)
    assert fight.story(ANA) == "Orc attacks Mira with Sword."


def test_damage_is_held_too_but_never_a_players_roll():
    fight, mira, _ = orc_attacks()
    fight.answer(GM)
    assert fight.answer(ANA, 14, [1, 2], choice="dodge").defense_rolled
    assert asked(fight) == ["Held: Orc rolls 2d cut. The dice show 3."]
    assert fight[mira].hp == 10
    fight.answer(GM)
    assert fight[mira].hp == 6


def test_show_all_lets_the_rest_of_the_exchange_through():
    fight, mira, orc = duel()
    fight.do(GM, "set_options", hold_npcs=True)
    fight.do(GM, "set_control", character=orc, automatic=True)
    fight.attack(ANA, mira, orc, 10, 15)
    assert asked(fight) == ["Held: Orc rolls to defend. 15 against 9 is a failure by 6."]
    assert fight.answer(GM, [2, 2], 9, choice="show_all").check_rolled.check == "knockdown"
    assert not fight.game.prompts


def test_show_all_takes_in_rolls_that_were_held_side_by_side():
    fight, _, orc = duel()
    troll = fight.add(GM, "Troll")
    fight.do(GM, "join_encounter", characters=[troll])
    fight.do(GM, "set_options", hold_npcs=True)
    for id in (orc, troll):
        fight.do(GM, "set_control", character=id, automatic=True)
    fight.do(GM, "call_checks", 8, 12, characters=[orc, troll], name="Per")
    shown = fight.answer(GM, choice="show_all").all("check_made")
    assert {each.character: each.roll.total for each in shown} == {orc: 8, troll: 12}


def test_a_roll_that_the_gm_was_asked_to_make_is_held_as_well():
    fight, _, orc = duel()
    fight.do(GM, "set_options", hold_npcs=True)
    fight.do(GM, "set_control", character=orc, automatic=False)
    fight.do(GM, "damage", target=orc, damage="6 cr")
    fight.answer(GM, 12)
    assert fight.prompt.opened.held.total == 12
    assert fight.answer(GM).check_rolled.roll.total == 12


def test_what_no_player_would_see_is_not_held():
    fight = Fight()
    spy = fight.add(GM, "Spy")
    fight.do(GM, "set_options", hold_npcs=True)
    fight.do(GM, "adjust", character=spy, hp=-1)
    fight.do(GM, "advance_time", 9, seconds=86_400)
    assert (fight[spy].hp, fight.game.prompts) == (10, {})


def test_a_second_chance_does_not_reroll_what_is_held():
    fight, mira, _ = orc_attacks(mira={"traits": ["Luck"]})
    fight.answer(GM)
    fight.answer(ANA, 16, [5, 6], choice="dodge")
    dodge = fight.chances(ANA).rolls[-1].roll
    fight.do(ANA, "use_luck", 14, 15, character=mira, roll=dodge)
    assert fight.prompt.opened.held.faces == (5, 6)


def two_held_attacks(first, second):
    """The GM forces a second attack while the first one's roll is held."""
    fight, mira, orc = orc_attacks(first, mira={"traits": ["Luck"]})
    fight.attack(GM, orc, mira, second)
    return fight, mira, *fight.game.prompts


def use_luck_on_a_dodge(fight, mira):
    """It succeeds at last, so the replay needs no new die."""
    asked = next(each.id for each in fight.view(ANA).prompts)
    fight.do(ANA, "answer", 16, [5, 6], prompt=asked, choice="dodge")
    dodge = next(e.seq for e in reversed(fight.log) if e.event.type == "defense_rolled")
    return fight.do(ANA, "use_luck", 7, 15, character=mira, roll=dodge)


def test_a_second_chance_does_not_swap_rolls_that_were_shown_out_of_order():
    fight, mira, first, second = two_held_attacks(14, 9)
    fight.do(GM, "answer", prompt=second, choice="show")
    fight.do(GM, "answer", prompt=first, choice="show")
    again = use_luck_on_a_dodge(fight, mira)
    declared = [each.attack for each in again.all("attack_rolled")]
    assert [each.roll.total for each in again.all("attack_rolled")] == [9, 14]
    assert declared == sorted(declared, reverse=True)


def test_a_second_chance_tells_its_roll_from_an_equal_one_that_is_still_held():
    fight, mira, _, second = two_held_attacks(9, 9)
    fight.do(GM, "answer", prompt=second, choice="show")
    assert use_luck_on_a_dodge(fight, mira).attack_rolled.roll.total == 9
    assert fight.prompt.opened.held.total == 9


def test_a_second_chance_gives_a_withdrawn_roll_to_no_other_attack():
    fight, mira, first, second = two_held_attacks(9, 14)
    fight.do(GM, "cancel", prompt=second)
    fight.do(GM, "answer", prompt=first, choice="show")
    assert use_luck_on_a_dodge(fight, mira).attack_rolled.roll.total == 9
    assert 14 not in [each.total for each in fight.states[-1].kept]


def test_undo_takes_a_held_roll_away_and_redo_brings_it_back():
    fight, _, _ = orc_attacks()
    before = asked(fight)
    fight.do(GM, "undo")
    assert not asked(fight)
    fight.do(GM, "redo")
    assert asked(fight) == before
