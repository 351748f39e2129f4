"""Noticing a blast and diving from it, while the others wait."""

from tests.support.fight import ANA, BO, GM, duel, typed
from tests.support.grenades import (
    DIVES,
    FAILS,
    ON_TARGET,
    armed,
    card,
    injuries,
    throw,
    two_players_in_a_blast,
)


def test_a_dive_is_one_step_and_ends_prone():
    fight, mira, orc = armed()
    happened = throw(fight, mira, ON_TARGET, DIVES, [6] * 6, hex=(10, 6))
    assert (fight[orc].token.hex, fight[orc].posture) == ((10, 4), "lying")
    assert injuries(happened) == [(orc, 6)]


def test_the_helpless_and_the_unaware_do_not_dive():
    fight, mira, orc = armed()
    assert (
        throw(fight, mira, ON_TARGET, [1] * 6, hex=(10, 6), unaware=True).dived.result == "unaware"
    )
    fight.do(GM, "undo")
    assert (
        throw(fight, mira, ON_TARGET, FAILS, [1] * 6, hex=(10, 6), perception=True).dived.result
        == "unaware"
    )
    fight.do(GM, "undo")
    assert (
        throw(fight, mira, ON_TARGET, 9, DIVES, [1] * 6, hex=(10, 6), perception=True).dived.result
        == "made"
    )
    fight.do(GM, "undo")
    fight.do(GM, "adjust", character=orc, add=["unconscious"])
    assert throw(fight, mira, ON_TARGET, [1] * 6, hex=(10, 6)).dived.result == "unable"


def test_the_players_are_all_asked_at_once_and_one_undo_takes_it_back():
    fight, mira, friend, _ = two_players_in_a_blast()
    before = fight.game_at(fight.prompt.undo_point)
    first, second = fight.view(GM).prompts
    assert (first.character, second.character) == (friend, mira)
    assert "detonated" not in fight.do(ANA, "answer", DIVES, prompt=second.id, to=(11, 25)).types
    happened = fight.do(BO, "answer", [6] * 6, prompt=first.id, choice="none")
    assert injuries(happened) == [(friend, 12), (mira, 4)]
    assert [(row.name, row.dive) for row in card(fight).victims] == [
        ("Friend", "stays put"),
        ("Mira", "dives"),
    ]
    fight.do(GM, "undo")
    assert fight.game == before


def test_a_victim_cannot_be_removed_from_under_the_others_blast():
    fight, _, friend, _ = two_players_in_a_blast()
    assert fight.refusal(GM, "remove_character", character=friend) == "prompt_open"
    fight.do(GM, "cancel", prompt=fight.prompt.id)
    assert not fight.game.prompts


def test_nobody_walks_out_of_a_blast_while_it_waits():
    fight, mira, _, _ = two_players_in_a_blast()
    fight.answer(ANA, FAILS)
    assert fight.refusal(ANA, "move", character=mira, to=(10, 28)) == "prompt_open"


def set_off_unawares(fight, id, *rolls):
    victims = [{"character": id, "yards": 1}]
    return fight.do(GM, "set_off", *rolls, grenade="stun", victims=victims, awareness="roll")


def choices(fight, who):
    return [each.id for each in fight.view(who).prompts[-1].question.choices]


def test_with_real_dice_he_rolls_to_notice_it_before_he_may_dive():
    fight, mira, _ = duel()
    fight.do(GM, "set_options", real_dice=True)
    fight.do(ANA, "set_control", character=mira, real_dice=True)
    set_off_unawares(fight, mira)
    assert choices(fight, ANA) == ["roll"]
    assert fight.refusal(ANA, "answer", prompt=fight.prompt.id, choice="dive") == "bad_answer"
    assert fight.answer(ANA, dice=typed(perception=9)).check_rolled.outcome == "success"
    assert choices(fight, ANA) == ["dive", "none"]


def test_the_gm_can_show_a_held_roll_to_notice_it():
    fight, _, orc = duel()
    fight.do(GM, "set_options", hold_npcs=True)
    set_off_unawares(fight, orc, 9)
    assert fight.view(GM).prompts[-1].question.text.startswith("Held: Orc rolls to notice it")
    assert choices(fight, GM) == ["show", "show_all"]
