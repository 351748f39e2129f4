"""When the GM is reminded, and when a gift may be used."""

from tests.support.fight import ANA, GM, duel
from tests.support.monsters.creatures import STEADY, hurt, in_a_fight


def test_a_reminder_that_is_said_once_is_not_swallowed_by_another():
    fight, _, id = in_a_fight("Regrowth", "Zorkproof")
    said = [
        [each.trait for event in happened.all("reminded") for each in event.reminders]
        for happened in (
            hurt(fight, id, "1 tox"),
            hurt(fight, id, "6 tox", STEADY, location="right_arm"),
            hurt(fight, id, "1 tox"),
        )
    ]
    assert said == [["Zorkproof"], ["Regrowth"], []]


def test_defensive_luck_is_for_his_defense_and_not_for_his_attack():
    for trait, lucky in (("Luck", True), ("Luck (Defensive)", False)):
        fight, mira, orc = duel({"traits": [trait]})
        fight.attack(ANA, mira, orc, 16)
        assert any(each.lucky for each in fight.chances(ANA).rolls) == lucky
        fight.attack(GM, orc, mira, 10)
        fight.answer(ANA, 7, choice="dodge")
        assert fight.chances(ANA).rolls[-1].lucky == [mira]
