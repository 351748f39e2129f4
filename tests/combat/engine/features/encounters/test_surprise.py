"""Total and partial surprise (B393)."""

import pytest

from tests.support.fight import ANA, GM, Fight, typed


def ambush(*rolls, kind, orc=None, **fields):
    fight = Fight()
    mira, foe = fight.add(ANA, "Mira", dx=12), fight.add(GM, "Orc", **orc or {})
    fight.do(GM, "start_encounter", *rolls, characters=[mira, foe], **{kind: [foe]}, **fields)
    return fight, mira, foe


def scores(fight, mira, *rolls):
    """What the orc rolls against, turn by turn. None is a turn with no roll."""
    turns = (fight.maneuver(ANA, mira, "do_nothing", *[roll] * bool(roll)) for roll in rolls)
    return [next((each.score.total for each in turn.all("check_rolled")), None) for turn in turns]


def test_partial_surprise_wears_off_by_1_a_turn():
    fight, mira, orc = ambush(kind="surprised")
    assert scores(fight, mira, 13, 13, 13, 13) == [10, 11, 12, 13]
    assert not fight[orc].is_stunned


def test_total_surprise_freezes_for_1d_seconds_and_gives_no_bonus():
    fight, mira, orc = ambush([2], kind="totally_surprised")
    assert scores(fight, mira, None, None, 13, 13, 10) == [None, None, 10, 10, 10]
    assert not fight[orc].is_stunned


def test_combat_reflexes_makes_total_surprise_partial():
    fight, mira, _ = ambush(kind="totally_surprised", orc={"iq": 6, "traits": ["Combat Reflexes"]})
    assert scores(fight, mira, 15, 15) == [12, 13]


def test_how_long_an_npc_is_frozen_is_the_gms_to_know():
    fight, _, _ = ambush(kind="totally_surprised", dice=typed(duration=5))
    assert "Orc is frozen in surprise for 5 seconds." in fight.news(GM)
    assert "frozen" not in fight.news(ANA)


def test_a_later_mental_stun_has_no_bonus():
    fight, mira, orc = ambush(kind="surprised")
    scores(fight, mira, 13, 9)
    fight.do(GM, "adjust", character=orc, add=["mentally_stunned"])
    assert scores(fight, mira, 13, 13) == [10, 10]


def test_newcomers_share_one_freeze():
    fight, _, _ = ambush(kind="surprised")
    late = [fight.add(GM, "Cook"), fight.add(GM, "Page")]
    joined = fight.do(GM, "join_encounter", [3], characters=late, totally_surprised=True)
    assert [each.frozen for each in joined.all("surprised")] == [3, 3]


@pytest.mark.parametrize(
    ("fields", "code"),
    [({"totally_surprised": [99]}, "absent"), ({"dice": typed(duration=7)}, "impossible_roll")],
)
def test_a_bad_surprise_is_refused_before_the_order_is_rolled(fields, code):
    fight = Fight()
    twins = [fight.add(GM, "Hob"), fight.add(GM, "Nob")]
    assert fight.refusal(GM, "start_encounter", characters=twins, **fields) == code
