"""The Shield spell on someone who holds a real shield (M167, B484)."""

import pytest

from tests.support.casting import cast, wizard_duel
from tests.support.fight import ANA, GM
from tests.support.spells import spell


def shielded():
    """Mira holds a shield of DB 2."""
    book = [spell("Shield", 15, cost="2 per DB", upkeep="Half", duration="1 min")]
    fight, mira, orc = wizard_duel({"arms": {"shield_damage": True}}, spells=book)
    fight.do(GM, "add_item", character=mira, name="Medium Shield", db=2, state="equipped")
    return fight, mira, orc


def test_it_adds_to_every_defense_on_top_of_the_shields_db():
    found = []
    for energy in (0, 6):
        fight, mira, orc = shielded()
        cast(fight, mira, "Shield", 10, energy=energy) if energy else fight.do_nothing(mira)
        fight.attack(GM, orc, mira, 8)
        found.append(fight.defenses(ANA))
    assert {each.split()[0] for each in found[0]} >= {"Dodge", "Parry", "Block"}
    assert found[1] == {name: score + 3 for name, score in found[0].items()}


@pytest.mark.parametrize(("margin", "is_struck"), [(1, True), (2, False), (4, False)])
def test_only_the_real_shields_db_lets_it_take_a_blow(margin, is_struck):
    fight, mira, orc = shielded()
    cast(fight, mira, "Shield", 10, energy=6)
    fight.attack(GM, orc, mira, 8)
    assert fight.defenses(ANA)["Dodge"] == 8 + 2 + 3
    told = fight.answer(ANA, 13 - margin, *[[6, 6]] * is_struck, choice="dodge")
    assert ("damage_rolled" in told.types) == is_struck
