import itertools

import msgspec
import pytest

from combat.engine.core.prompts import Answer
from tests.support.fight import ANA, BO, FAN, GM, duel, typed
from tests.support.supers import clashing, dice, fired, showdown, super_stats


def tug(fight, who):
    return [card.tug for card in fight.cards(who) if card.tug][-1]


def waited(start):
    fight, alice, bob = showdown(mode="quick", start=start)
    fight.maneuver(GM, alice, "do_nothing")
    fight.maneuver(ANA, bob, "wait")
    fight.attack(GM, alice, bob)
    fight.answer(ANA, 10, choice="none")
    return fight, alice, bob


def test_a_tie_harms_no_one():
    fight, *_ = clashing(mode="quick")
    assert "wound_taken" not in fight.answer(ANA, 10).types
    assert fight.story(ANA) == "Alice's Flame and Bob's Frost cancel out."


def test_a_17_loses_to_any_success():
    fight, alice, _ = clashing({"damage": "100d burn"}, her_roll=17, mode="quick")
    happened = fight.answer(ANA, 16, dice(10, 2))
    assert (happened.contest_decided.margin, happened.wound_taken.target) == (-1, alice)


def test_the_winning_blow_is_solid_though_the_attack_grazed_and_meets_dr():
    fight, *_ = fired(bob={"dr": 5}, roll=16, mode="quick")
    fight.answer(ANA, 10, 9, choice="power_parry")
    wound = fight.answer(ANA, 13, dice(10, 2)).wound_taken
    assert (wound.grazes, wound.injury) == (0, 15)


@pytest.mark.parametrize(
    ("extreme", "faces", "rounds"), [(True, [3, 3, 3, 4, 4, 4], 1), (False, [3], 100)]
)
def test_150d_against_140d_ends(extreme, faces, rounds):
    strong, weak = {"damage": "150d burn"}, {"damage": "140d burn", "hp": 9000}
    fight, alice, bob = showdown(strong, weak, mode="regular", extreme_scores=extreme)
    fight.attack(GM, alice, bob, 10)
    fight.answer(ANA, 10, 9, choice="power_parry")
    die = itertools.cycle(faces[3:] or faces).__next__
    happened = fight.run(ANA, Answer(fight.prompt.id, "all"), die)
    assert len(happened.all("round_fought")) == rounds
    assert happened.contest_decided.tied == (rounds == 100)
    assert not fight.game.prompts


def test_a_player_leaves_only_his_own_rolls_to_the_server_and_the_gm_both():
    fight, alice, bob = showdown(mode="regular")
    fight.do(GM, "set_control", character=alice, owner=BO.member)
    fight.attack(BO, alice, bob, 10)
    fight.answer(ANA, 10, choice="power_parry")
    fight.answer(BO, 10, choice="all")
    fight.answer(ANA, 10, 9)
    assert fight.prompt.opened.character == bob
    assert fight.answer(GM, 9, 12, 9, dice(10, 1), choice="all").wound_taken.target == alice


def test_undo_takes_back_the_whole_contest():
    fight, alice, _ = showdown(mode="regular", fp_cost=1, uses_action=True)
    before = fight.game
    fight.attack(GM, alice, fight.game.encounter.order[1], 10)
    fight.answer(ANA, 10, 10, choice="power_parry")
    fight.answer(ANA, 10, 10)
    fight.do(GM, "undo")
    assert fight.game == before


@pytest.mark.parametrize("side", [1, 2])
@pytest.mark.parametrize(
    "ending",
    [
        {"type": "adjust", "add": ["unconscious"]},
        {"type": "remove_character"},
        {"type": "leave_encounter"},
    ],
)
def test_collapse_or_removal_ends_it_with_no_harm_and_the_fight_goes_on(ending, side):
    fight, *_ = sides = clashing(mode="regular")
    happened = fight.do(GM, character=sides[side], **ending)
    assert not fight.game.prompts
    assert ("contest_lapsed" in happened.types) == (ending["type"] == "adjust")
    assert all(each.hp == 200 for each in fight.game.characters.values())
    assert fight.view(GM).actors == [sides[3 - side]]
    assert fight.story(ANA).startswith("Alice's Flame meets Bob's Frost.")


def test_a_mistyped_round_is_corrected_and_the_other_dice_stay():
    fight, alice, _ = clashing(mode="quick")
    fight.answer(ANA, 13, dice(10, 2))
    (own,) = (each for each in fight.chances(GM).rolls if each.label == "Bob: contest")
    assert (
        fight.do(GM, "correct_roll", dice(10, 1), roll=own.roll, total=9).wound_taken.target
        == alice
    )


def test_the_sums_give_the_score_that_extreme_scores_had_him_roll_against():
    fight, *_ = clashing({"damage": "20d burn"}, mode="regular")
    fight.answer(ANA, 9, 10)

    def sums(who):
        lines = (line for card in fight.cards(who) for line in card.workings)
        return [line.text for line in lines if line.label == "Contest"][:2]

    theirs, hers = sums(GM)
    assert theirs.endswith(" 70, which is 20 by Extreme Scores; rolled 10")
    assert hers.endswith(" 35, which is 10 by Extreme Scores; rolled 9")
    assert sums(ANA)[1].endswith(" 35, before Extreme Scores; rolled 9")


def test_a_player_sees_his_own_side_and_the_gm_both_with_the_odds():
    fight, *_ = clashing({"damage": "20d burn"}, mode="regular")
    assert fight.view(ANA).prompts[0].question.choices[0].score is None
    fight.answer(ANA, 9, 10)
    his, gms = tug(fight, ANA), tug(fight, GM)
    assert (his.odds, his.first.score, his.second.score, his.first.derivation) == (
        None,
        None,
        None,
        "",
    )
    assert ([each.total for each in his.first.pulls], his.second.pulls[0].total) == ([None] * 2, 9)
    assert gms.first.derivation == "20d at 3.5 a die: 70; 20 by Extreme Scores"
    assert gms.odds.win > 0.95
    for who in (ANA, FAN):
        sent = msgspec.json.encode([each.data for each in fight.seen(who)] + fight.cards(who))
        assert b"20d" not in sent
        assert b'"scores"' not in sent


def test_the_odds_are_on_the_defense_only_for_one_who_knows_both_sides():
    fight, *_ = fired({"damage": "9d burn"}, mode="quick")
    details = [fight.view(who).prompts[0].question.choices[0].detail for who in (ANA, GM)]
    assert details == [
        "10d in a Quick Contest",
        "10d in a Quick Contest with 9d: wins 72%, loses 21%",
    ]


def test_without_a_wait_a_power_parry_only_subtracts():
    fight, *_ = fired(mode="quick", start="wait_parry")
    happened = fight.answer(ANA, 10, dice(10, 2), dice(10, 3), choice="power_parry")
    assert happened.wound_taken.injury == 10


@pytest.mark.parametrize(
    ("start", "choice", "score"),
    [
        ("wait_parry", "power_parry", 11),
        ("wait_attack", "counterfire", 16),
        ("wait_automatic", "counterfire", None),
    ],
)
def test_a_wait_is_spent_on_starting_a_contest(start, choice, score):
    fight, _, bob = waited(start)
    happened = fight.answer(ANA, *[score] * bool(score), 10, choice=choice)
    assert [each.score.total for each in happened.all("defense_rolled")] == [score] * bool(score)
    assert ("contest_began" in happened.types, fight[bob].turn.maneuver) == (True, "attack")


def test_counterfire_that_misses_leaves_him_to_the_beam():
    fight, *_ = waited("wait_attack")
    assert fight.answer(ANA, 17, dice(10, 2), choice="counterfire").wound_taken.injury == 20


@pytest.mark.parametrize("choice", ["dodge", "none"])
def test_a_failed_will_roll_draws_him_in(choice):
    fight, *_ = fired(mode="quick", start="will")
    happened = fight.answer(ANA, 11, 10, choice=choice)
    assert ("contest_began" in happened.types, "defense_rolled" in happened.types) == (True, False)


def test_one_will_roll_frees_him_for_the_fight_but_he_may_still_accept():
    fight, alice, bob = fired(mode="quick", start="will")
    assert fight.answer(ANA, 10, 7, choice="dodge").defense_rolled.avoided
    fight.attack(GM, alice, bob, 10)
    assert "check_rolled" not in fight.answer(ANA, 7, choice="dodge").types
    fight.attack(GM, alice, bob, 10)
    assert "contest_began" in fight.answer(ANA, 10, choice="counterfire").types


def test_who_pays_fp_already_does_not_pay_again():
    fight, alice, bob = fired({"weapon": {"fp_cost": 2}}, mode="quick", fp_cost=1)
    fight.answer(ANA, 10, 10, choice="power_parry", feverish=True)
    assert (fight[alice].fp, fight[bob].fp) == (8, 9)


def test_only_one_turn_is_spent():
    fight, alice, bob = clashing(mode="quick", uses_action=True)
    fight.answer(ANA, 10)
    assert "turn has gone to the contest" in fight.news(ANA)
    fight.maneuver(GM, alice, "do_nothing")
    assert fight.view(ANA).actors == [bob]


def test_a_regular_contests_share_goes_by_its_deciding_round():
    fight, *_ = clashing(mode="regular", partial_damage=[0, 0.2, 0.4, 0.6, 0.8, 1])
    fight.answer(ANA, 3, 9)
    assert fight.answer(ANA, 12, dice(10, 3)).wound_taken.injury == 18


def test_the_gm_calls_one_between_two_characters():
    fight, mira, orc = duel({"skills": ["Stealth (Urban) 14"]})
    first, second = (
        {"character": mira, "name": "stealth", "modifier": -2},
        {"character": orc, "name": "Per"},
    )
    fight.do(GM, "contest", first=first, second=second, title="Sneaking")
    assert fight.view(ANA).prompts[0].question.choices[0].score.total == 12
    fight.answer(ANA, 9, 11)
    assert fight.news(GM) == "Sneaking: Mira wins by 4."
    assert fight.news(ANA) == "Sneaking: Mira wins."


def test_bare_numbers_are_typed_in_the_chat_and_open_to_all():
    fight, *_ = duel()
    fight.do(GM, "line", 10, 10, 13, 11, text="/regular-contest Door 19 vs 16")
    assert fight.news(ANA) == "A Regular Contest: Door wins by 1."
    assert tug(fight, ANA).odds.scores == (13, 10)
    assert fight.refusal(ANA, "line", text="/rc 10 vs 12") == "gm_only"
    rigged = {"first": {"score": 10}, "second": {"score": 12}, "dice": typed(contest=3)}
    assert fight.refusal(ANA, "contest", **rigged) == "gm_only"
    assert fight.refusal(GM, "line", text="/qc 10") == "bad_line"


def test_a_side_with_no_score_is_refused():
    fight, mira, _ = duel()
    for side in ({}, {"character": mira, "name": "Juggling"}):
        assert fight.refusal(GM, "contest", first=side, second={"score": 10}) == "no_score"
    own = {"character": mira, "name": "ST"}
    assert fight.refusal(GM, "contest", first=own, second=own) == "own_target"


def test_one_who_faints_from_the_effort_takes_the_beam():
    fight, _, bob = fired(bob={"weapon": {"fp_cost": 20}}, mode="quick")
    happened = fight.answer(ANA, 10, dice(10, 1), choice="power_parry")
    assert ("contest_began" in happened.types, happened.wound_taken.target) == (False, bob)


def test_an_attacker_who_has_fallen_meanwhile_wins_nothing():
    fight, alice, _ = fired(mode="quick")
    fight.do(GM, "adjust", character=alice, add=["dead"])
    assert "contest_lapsed" in fight.answer(ANA, 10, choice="power_parry").types


def test_one_who_is_drawn_in_does_not_pay_for_the_defense_that_he_chose():
    fight, _, bob = fired(mode="quick", start="will")
    fight.answer(ANA, 11, 10, choice="dodge", feverish=True)
    assert fight[bob].fp == 10


def test_a_bystander_can_meet_a_stray_beam():
    fight, alice, bob = showdown(mode="quick")
    cy = fight.add(GM, **super_stats("Cy", "Spark"))
    fight.do(GM, "join_encounter", characters=[cy])
    fight.attack(GM, alice, bob, 10, behind=[cy])
    fight.answer(ANA, 7, 8, 10, 12, 9, dice(10, 1), choice="dodge")
    assert "Cy meets it in a contest, and wins. It hits Alice" in fight.story(GM)


def test_impossible_dice_for_an_automatic_parry_are_refused():
    fight, alice, bob = showdown()
    fight.do(ANA, "set_control", character=bob, automatic=True)
    fields = {"attacker": alice, "target": bob, "attack": "1", "dice": typed(power_parry=3)}
    assert fight.refusal(GM, "attack", **fields) == "impossible_roll"


def test_a_side_is_plain_if_its_derivation_would_only_repeat_its_score():
    def plain(first, second, **terms):
        fight, *_ = duel()
        fight.do(GM, "contest", 5, 16, first=first, second=second, at_once=True, **terms)
        return tug(fight, GM).first.is_plain, tug(fight, GM).second.is_plain

    assert plain({"name": "Door", "score": 12}, {"score": 12, "modifier": 1}) == (True, False)
    assert plain({"score": 19}, {"score": 16}, regular=True) == (False, False)
    fight, *_ = clashing(mode="quick")
    assert not tug(fight, GM).first.is_plain
