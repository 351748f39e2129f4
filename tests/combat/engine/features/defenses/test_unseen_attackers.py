"""B394."""

import pytest

from tests.support.fight import ANA, GM, duel, terms


def ambushed(hearing, *, delivery="melee", **mira):
    fight, first, second = duel(
        {"dodge": 9, "skill": 16, "block": 10} | mira, {"delivery": delivery}
    )
    return fight, fight.attack(GM, second, first, 9, *hearing, unseen=True)


def test_one_who_hears_it_may_parry_or_block():
    fight, happened = ambushed([8])
    assert (happened.check_rolled.check, happened.check_rolled.score.total) == ("hearing", 8)
    found = fight.defenses(ANA)
    assert [found[each] for each in ("Dodge", "Parry with Sword", "Block with Shield")] == [5, 7, 6]
    assert "Mira hears it coming." in fight.story(ANA)


def test_one_who_does_not_can_only_dodge():
    fight, _ = ambushed([9])
    assert fight.defenses(ANA) == {"Dodge": 5}
    assert fight.refusal(ANA, "answer", prompt=fight.prompt.id, choice="parry") == "no_defense"


def test_acute_hearing_helps():
    _, happened = ambushed([9], traits=["Acute Hearing 3"])
    assert terms(happened.check_rolled.score) == {"Acute Hearing": 3, "unseen attacker": -2}


def test_nobody_listens_for_what_he_could_only_dodge():
    fight, happened = ambushed([], delivery="shot")
    assert (happened.all("check_rolled"), fight.defenses(ANA)) == ([], {"Dodge": 5})


def test_the_odds_weigh_both_outcomes_of_the_roll():
    def defended(per, **fields):
        fight, mira, orc = duel(orc={"skill": 18, "per": per}, rules={"preset": "basic"})
        return fight.option(GM, mira, orc, **fields).odds.endings.defended

    parry_12, parry_8, dodge_4, hears_at_10 = 160 / 216, 56 / 216, 4 / 216, 1 / 2
    defendable = defended(10) / parry_12
    expected = defendable * (hears_at_10 * parry_8 + (1 - hears_at_10) * dodge_4)
    assert defended(12, unseen=True) == pytest.approx(expected)
