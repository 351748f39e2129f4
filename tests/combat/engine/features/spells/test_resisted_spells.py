"""The subject's resistance, and Magic Resistance."""

import pytest

from tests.support.casting import camp, cast, pass_turn, preview, wizard_duel
from tests.support.fight import ANA, BO, GM, duel, terms
from tests.support.spells import BOOK, spell, teach


@pytest.mark.parametrize(("resistance", "asleep"), [(8, True), (7, False)])
def test_a_resisted_spell_must_win_the_contest(resistance, asleep):
    fight, mira, orc = wizard_duel()
    cast(fight, mira, "Drowse", 10, resistance, targets=[orc])
    assert bool(fight.effects(orc)) == asleep
    assert fight[mira].fp == 8
    card = next(each for each in fight.cards(ANA) if each.kind == "spell")
    assert ("Orc fails to resist." in card.notes) == asleep


def test_the_rule_of_16_caps_the_contest():
    mastered = [each | {"level": 19} for each in BOOK]
    fight, mira, orc = wizard_duel(spells=mastered)
    happened = cast(fight, mira, "Drowse", 13, 7, targets=[orc])
    assert (happened.skill_capped.cap, fight.effects(orc)) == (16, [])
    assert "skill_capped" not in [each.type for each in fight.seen(ANA) if each]


def test_a_critical_is_not_resisted():
    fight, mira, orc = wizard_duel()
    cast(fight, mira, "Drowse", 4, targets=[orc])
    assert fight.effects(orc)


def test_a_graze_helps_the_resistance():
    def resisted(bonus):
        fight, mira, orc = wizard_duel({"graze": {"resist_bonus": bonus}})
        cast(fight, mira, "Drowse", 13, 12, targets=[orc])
        return not fight.effects(orc)

    assert (resisted(2), resisted(0)) == (True, False)


def test_a_player_resists_for_himself():
    fight, mira, orc = duel()
    fight.do(GM, **teach(orc))
    pass_turn(fight, mira)
    cast(fight, orc, "Drowse", 10, who=GM, targets=[mira])
    assert fight.view(ANA).prompts[0].question
    fight.answer(ANA, 12)
    assert [each.name for each in fight.effects(mira)] == ["Drowsy"]
    told = fight.news(ANA)
    assert "energy" not in told
    assert "FP" not in told


RESISTANT = {"traits": ["Magic Resistance 3"]}


def contested(happened):
    return tuple(each.score.total for each in happened.all("contest_rolled"))


@pytest.mark.parametrize(("kind", "scores"), [("Regular", (11, 13)), ("Area", (14, 16))])
def test_magic_resistance_hinders_the_caster_or_counts_twice(kind, scores):  # B67, B241-242
    daze = spell("Daze", 14, kind=kind, resisted_by="Will")
    fight, mira, orc = wizard_duel(orc=RESISTANT, spells=[daze])
    happened = cast(fight, mira, "Daze", 9, 9, targets=[orc])
    assert (happened.spell_cast.score.total, *contested(happened)) == scores


def test_magic_resistance_hinders_a_friends_spell_but_not_his_own():
    fight, mira, _ = camp(traits=[{"name": "Magic Resistance", "level": 2}])
    dwarf = fight.add(BO, "Dwarf", **RESISTANT)
    assert terms(preview(fight, mira, "Mend", targets=[dwarf]).score) == {"Magic Resistance": -3}
    assert terms(preview(fight, mira, "Mend").score) == {}


def test_a_preview_does_not_give_away_an_npcs_magic_resistance():
    fight, mira, orc = wizard_duel(orc=RESISTANT)
    assert terms(preview(fight, mira, "Drowse", targets=[orc]).score) == {}


@pytest.mark.parametrize(("reach", "scores"), [("missile", (13, 10)), ("touch", (10, 13))])
def test_magic_resistance_counts_against_a_touch_but_not_a_missile(reach, scores):
    hex = spell("Hex", use={"reach": reach, "resisted_by": "will"})
    fight, mira, orc = wizard_duel(orc=RESISTANT, spells=[hex])
    assert cast(fight, mira, "Hex", 10, targets=[orc]).spell_cast.score.total == 13
    pass_turn(fight, orc)
    happened = fight.attack(ANA, mira, orc, 7, 15, 9, 9, attack="spell", yards=1)
    assert contested(happened) == scores
