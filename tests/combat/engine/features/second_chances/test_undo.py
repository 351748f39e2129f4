import pytest

from tests.support.fight import ANA, BO, GM, Fight, duel


def test_undo_takes_back_an_exchange_with_its_change_of_turn():
    fight, mira, orc = duel()
    before = fight.game
    fight.attack(ANA, mira, orc, 10, 12, [1, 2])
    after = fight.game
    fight.do(GM, "undo")
    assert fight.game == before
    fight.do(GM, "redo")
    assert fight.game == after


def test_undo_repeats_back_to_the_beginning_and_redo_forward_again():
    fight, _, _ = duel()
    game = fight.game
    for _ in range(3):
        fight.do(GM, "undo")
    assert fight.game == Fight().game
    assert fight.refusal(GM, "undo") == "nothing_to_undo"
    for _ in range(3):
        fight.do(GM, "redo")
    assert fight.game == game


def test_a_game_event_ends_redo_but_chat_does_not():
    fight, _, _ = duel()
    fight.do(ANA, "end_turn")
    fight.do(GM, "undo")
    fight.do(ANA, "say", text="Oops")
    assert fight.view(GM).can_redo
    fight.do(ANA, "end_turn")
    assert fight.refusal(GM, "redo") == "nothing_to_redo"


def test_control_and_chat_are_not_rewound():
    fight, mira, _ = duel()
    fight.do(ANA, "end_turn")
    fight.do(GM, "set_control", character=mira, owner=BO.member)
    fight.do(ANA, "say", text="Take her")
    said = len(fight.log)
    assert said not in fight.do(GM, "undo").undone.exchanges
    assert fight.view(BO).characters[str(mira)].controls


def test_exchanges_that_overlap_go_together():
    fight, mira, orc = duel()
    before = fight.game

    def attack():
        fight.attack(GM, orc, mira, 10)
        return fight.prompt

    def dodge(prompt):
        fight.do(ANA, "answer", 5, prompt=prompt.id, choice="dodge")

    first, second = attack(), attack()
    dodge(first)
    third = attack()
    dodge(third)
    dodge(second)
    undone = fight.do(GM, "undo").undone
    assert undone.exchanges == (first.exchange, second.exchange, third.exchange)
    assert fight.game == before


def test_an_exchange_that_only_waited_meanwhile_is_left_waiting():
    fight, mira, orc = duel()
    fight.attack(GM, orc, mira, 10)
    waiting = fight.game
    fight.do(GM, "adjust", character=orc, hp=-1)
    fight.do(GM, "undo")
    assert fight.game == waiting


def test_an_answer_to_an_undone_prompt_cannot_hit_the_new_one():
    fight, mira, orc = duel()
    fight.attack(GM, orc, mira, 10)
    old = fight.prompt.id
    fight.do(GM, "undo")
    fight.attack(GM, orc, mira, 10)
    assert fight.refusal(ANA, "answer", prompt=old, choice="dodge") == "stale_prompt"


def test_undo_is_refused_if_more_would_go_than_the_gm_saw():
    fight, _, _ = duel()
    seen = fight.game.undo_point
    fight.do(ANA, "end_turn")
    assert fight.refusal(GM, "undo", to=seen) == "stale_undo"


@pytest.mark.parametrize("type", ["cancel", "end_encounter", "remove_character"])
def test_undo_brings_back_the_prompts_that_a_command_withdrew(type):
    fight, mira, _ = duel()
    fight.do(GM, "damage", target=mira, damage="6 burn")
    before = fight.game
    fields = {"cancel": {"prompt": fight.prompt.id}, "remove_character": {"character": mira}}
    fight.do(GM, type, **fields.get(type, {}))
    assert not fight.game.prompts
    fight.do(GM, "undo")
    assert fight.game == before
