from collections import Counter
from itertools import product

import pytest

from rules.magic.backfires import chosen, dice_to_choose
from tests.support.casting import camp, cast, wizard_duel
from tests.support.fight import ANA, BO, GM
from tests.support.spells import BOOK, spell

WEEK = 7 * 24 * 3600
ZAP = spell("Zap", use={"damage": "1d burn", "ignores_dr": True})


def skirmish():
    fight, mira, orc = wizard_duel(spells=[*BOOK, ZAP])
    wren = fight.add(BO, "Wren")
    fight.do(GM, "join_encounter", characters=[wren])
    for id in (orc, wren):
        fight.do(GM, "adjust", character=id, hp=-3)
    return fight, mira, wren, orc


@pytest.mark.parametrize(
    ("name", "rolls", "changes"),
    [
        ("Zap", [3, [4]], (-4, 0, 0)),
        ("Zap", [4, [2]], (-2, 0, 0)),
        ("Mend", [4], (0, 0, 3)),
        ("Zap", [5, [2]], (0, -2, 0)),
        ("Mend", [6], (0, 0, 3)),
        ("Zap", [7, [2]], (0, -2, 0)),
        ("Mend", [7], (0, 0, 3)),
        ("Zap", [8], (-1, 0, 0)),
        ("Ember", [4, [3]], (-3, 0, 0)),
        *(("Zap", [row], (0, 0, 0)) for row in (10, 11, 12, 14, 18)),
        ("Mend", [13], (0, -2, 0)),
        ("Mend", [15], (0, 0, -2)),
        ("Zap", [13, [1]], (0, 0, 3)),
        ("Zap", [16, [2]], (0, 2, 0)),
        ("Ember", [13], (0, 0, 0)),
        ("Drowse", [13], (0, 0, 0)),
    ],
)
def test_the_table_is_played(name, rolls, changes):  # B236
    fight, *ids = skirmish()
    before = [fight[id].hp for id in ids]
    cast(fight, ids[0], name, 18, *rolls, targets=[ids[1] if name == "Mend" else ids[2]])
    assert tuple(fight[id].hp - hp for id, hp in zip(ids, before, strict=True)) == changes


def test_the_opposite_of_a_bonus_is_as_large_a_penalty():
    fight, mira, _ = wizard_duel()
    cast(fight, mira, "Ward", 18, 13, energy=4)
    assert [(each.defense, each.seconds) for each in fight.effects(mira)] == [(-2, 60)]
    assert "Ward, reversed" in fight.news(ANA)


def test_a_stunned_caster_rolls_iq_to_recover():
    fight, mira, _ = wizard_duel()
    cast(fight, mira, "Mend", 18, 9)
    assert fight[mira].conditions == ("mentally_stunned",)


def test_a_forgotten_spell_comes_back_with_a_weekly_iq_roll():
    fight, mira, _ = camp()
    cast(fight, mira, "Mend", 18, 17)
    cast(fight, mira, "Salve", 10)
    for rolled in (11, 10):
        assert fight.refusal(ANA, "cast", character=mira, spell="Mend") == "spell_forgotten"
        fight.do(GM, "advance_time", seconds=WEEK)
        assert fight.answer(ANA, rolled).check_rolled.score.label == "IQ"
    cast(fight, mira, "Mend", 10)


@pytest.mark.parametrize(("name", "rows"), [("Mend", (10, 12, 14, 18)), ("Drowse", (13, 14, 15))])
def test_players_cannot_tell_a_spell_that_only_seems_to_work_from_other_backfires(name, rows):
    told = {}
    for row in rows:
        fight, mira, wren = camp()
        cast(fight, mira, name, 18, row, targets=[wren])
        told[row] = (fight.news(ANA), [each.data for each in fight.seen(ANA)], fight.chances(ANA))
        assert ("only seems to work" in fight.news(GM)) == (row == 14)
    assert all(each == told[14] for each in told.values())


def test_the_gm_is_told_when_nobody_fits_and_may_choose_another_result():
    fight, mira, _ = camp()
    cast(fight, mira, "Mend", 18, 4)
    assert "Nobody here fits" in fight.news(GM)
    fight.do(GM, "correct_roll", roll=fight.chances(GM).rolls[-1].roll, total=8)
    assert fight[mira].hp == 9


def test_dice_pick_the_foe_but_never_one_who_is_hidden():
    fight, mira, _ = wizard_duel()
    imp, ghost = fight.add(GM, "Imp"), fight.add(GM, "Ghost")
    fight.do(GM, "set_map", columns=9, rows=9)
    fight.put(ghost, (1, 1), hidden=True)
    fight.do(GM, "join_encounter", characters=[imp, ghost])
    assert cast(fight, mira, "Ward", 18, 4, [6]).spell_strayed.character == imp
    assert "It goes to Imp instead." in fight.news(BO)


@pytest.mark.parametrize("among", [1, 2, 4, 5, 7, 20])
def test_each_has_nearly_the_same_chance(among):
    throws = product(range(1, 7), repeat=dice_to_choose(among))
    counts = Counter(chosen(list(each), among) for each in throws)
    assert sorted(counts) == list(range(among))
    assert max(counts.values()) <= 1.2 * min(counts.values())


def test_whoever_has_not_seen_the_tables_roll_is_told_that_the_gm_says():
    """As is everyone, of a backfire from before the table was rolled."""
    fight, mira, _ = wizard_duel()
    cast(fight, mira, "Glow", 18, 10)
    assert ["as the GM says" in fight.news(who) for who in (GM, ANA)] == [False, True]
