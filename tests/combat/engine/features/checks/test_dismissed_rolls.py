from tests.support.fight import ANA, BO, GM, duel, typed


def with_real_dice(**mira):
    fight, mira, orc = duel(mira)
    fight.do(GM, "set_options", real_dice=True)
    fight.do(ANA, "set_control", character=mira, real_dice=True)
    return fight, mira, orc


def test_a_player_dismisses_a_roll_that_he_began_and_pays_nothing():
    fight, mira, _ = with_real_dice()
    before = fight[mira]
    fight.do(ANA, "check", character=mira, name="HT", costs=[{"amount": 2}])
    assert [fight.view(who).prompts[0].dismissible for who in (ANA, BO)] == [True, False]
    assert fight.refusal(BO, "cancel", prompt=fight.prompt.id) == "gm_only"
    fight.do(ANA, "cancel", prompt=fight.prompt.id)
    assert (fight[mira], fight.game.prompts) == (before, {})
    assert fight.news(GM) == "Mira does not roll after all."


def test_a_private_roll_is_dismissed_in_private():
    fight, *_ = with_real_dice()
    before = len(fight.log)
    fight.do(ANA, "line", text="/gmroll HT")
    fight.do(ANA, "cancel", prompt=fight.prompt.id)
    assert {each.type for each in fight.seen(BO)[before:]} == {"hidden"}


def test_he_cannot_dismiss_what_the_gm_or_the_rules_ask_of_him():
    fight, mira, orc = with_real_dice()
    fight.attack(ANA, mira, orc)
    fight.do(GM, "call_checks", characters=[mira], name="HT")
    fight.do(GM, "check", character=mira, name="Will")
    fight.do(GM, "line", text="[DX @Mira]")
    fight.do(ANA, "check", character=mira, name="HT", costs=[{"amount": 20, "pool": "HP"}])
    fight.answer(ANA, dice=typed(check=9))
    assert fight.prompt.opened.purpose == "death"
    prompts = fight.view(ANA).prompts
    assert [each.dismissible for each in prompts] == [False] * 5
    assert {fight.refusal(ANA, "cancel", prompt=each.id) for each in prompts} == {"gm_only"}


def test_a_roll_that_is_made_cannot_be_dismissed():
    fight, mira, _ = with_real_dice()
    fight.do(ANA, "check", character=mira, name="HT")
    prompt = fight.prompt.id
    fight.answer(ANA, 17)
    assert fight.refusal(ANA, "cancel", prompt=prompt) == "stale_prompt"


def test_a_dismissed_roll_leaves_the_exchange_before_it_open_to_correction():
    fight, mira, orc = with_real_dice()
    fight.attack(ANA, mira, orc, dice=typed(attack=15))
    fight.do(ANA, "check", character=mira, name="HT")
    fight.do(ANA, "cancel", prompt=fight.prompt.id)
    (attack,) = fight.chances(ANA).rolls
    corrected = fight.do(ANA, "correct_roll", roll=attack.roll, total=16)
    assert (corrected.attack_rolled.roll.total, fight.game.prompts) == (16, {})
