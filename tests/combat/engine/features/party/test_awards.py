from combat.engine.features.gear.inventory import items_now
from tests.support.fight import ANA, BO, GM, Fight, duel


def points(fight, id):
    return fight.view(ANA).characters[str(id)].numbers.points


def test_points_add_up_are_spent_and_can_be_undone():
    fight = Fight()
    mira, tam = fight.add(ANA, "Mira"), fight.add(BO, "Tam")
    fight.do(GM, "award", characters=[mira, tam, mira], points=3, reason="The ferry")
    assert fight.news(BO) == "Mira and Tam each get 3 character points: The ferry."
    fight.do(GM, "award", characters=[mira], points=-2, reason="Stealth")
    assert fight.news(BO) == "Mira spends 2 character points: Stealth."
    assert (points(fight, mira), points(fight, tam)) == (1, 3)
    fight.do(GM, "undo")
    assert points(fight, mira) == 3


def test_loot_is_told_once_and_is_undone_with_its_award():
    fight = Fight()
    mira = fight.add(ANA, "Mira")
    before, loot = fight.game, [{"name": "Silver", "quantity": 40}, {"name": "Lamp", "pounds": 2}]
    fight.do(GM, "award", characters=[mira], loot=loot)
    assert fight.news(ANA) == "Mira gets 40 × Silver and Lamp."
    carried = {each.name: each.quantity for each in items_now(fight.scene(ANA), mira)}
    assert (carried["Silver"], carried["Lamp"]) == (40, 1)
    fight.do(GM, "undo")
    assert fight.game == before


def test_only_the_gm_awards_and_never_nothing():
    fight, mira, _ = duel()
    assert fight.refusal(ANA, "award", characters=[mira], points=1) == "gm_only"
    assert fight.refusal(GM, "award", characters=[mira]) == "no_change"
    assert fight.refusal(GM, "award", characters=[mira, 99], points=1) == "unknown_character"


def test_a_flesh_wound_needs_a_point_unless_the_gm_allows_it():
    fight, mira, _ = duel({"hp": 30}, rules={"graze": {"flesh_wounds": True}})
    fight.do(GM, "award", characters=[mira], points=1)
    fight.do(GM, "damage", target=mira, damage="5 cr")
    fight.do(ANA, "flesh_wound", character=mira)
    assert (fight[mira].hp, points(fight, mira)) == (29, 0)
    fight.do(GM, "damage", target=mira, damage="5 cr")
    assert fight.refusal(ANA, "flesh_wound", character=mira) == "no_points"
    fight.do(GM, "flesh_wound", character=mira)
    assert (fight[mira].hp, points(fight, mira)) == (28, -1)
    fight.do(GM, "undo")
    assert points(fight, mira) == 0
