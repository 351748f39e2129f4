"""The worked examples in T Bone's articles, played through the API with entered dice."""

import pytest

from tests.support.fight import typed

POISON = {"name": "Poison", "damage": "2d tox", "resist": {}}


class Scene:
    """The GM attacks with the first fighter, and types the defenses of the second."""

    def __init__(self, table, rules, attacker, *others):
        self.gm = table.gm
        self.gm.send("set_rules", rules=rules)
        self.attacker = self.gm.add(**attacker, dx=20)
        self.others = [self.gm.add(**each, dx=12 - n) for n, each in enumerate(others)]
        self.target = self.others[0]
        self.gm.send("set_control", character=self.target, automatic=False)
        self.gm.send("start_encounter", characters=[self.attacker, *self.others])
        self.events = []

    def send(self, type, **fields):
        self.events += self.gm.send(type, **fields)["events"]

    def attack(self, dice, **fields):
        self.send(
            "attack", attacker=self.attacker, target=self.target, attack="1", dice=dice, **fields
        )

    def answer(self, choice=None, **totals):
        (prompt,) = self.gm.get("state").json()["prompts"]
        self.send("answer", prompt=prompt["id"], choice=choice, dice=typed(**totals))

    def all(self, type):
        assert all(each["data"]["roll"]["entered"] for each in self.events if is_3d(each))
        return [each["data"] for each in self.events if each["type"] == type]

    def sums(self, *fields):
        wounds = self.all("wound_taken")
        return [tuple(each["arithmetic"][field] for field in fields) for each in wounds]

    @property
    def card(self):
        cards = self.gm.get("cards").json()["cards"]
        return next(card for card in cards if card["kind"] == "attack")


def is_3d(event):
    return event["data"].get("roll", {}).get("dice") == 3


def bonuses(roll):
    return {each["label"]: each["value"] for each in roll["score"]["modifiers"]}


def test_a_spear_that_is_dodged_by_0_glances_off_leather(table):
    scene = Scene(table, {}, {"name": "Guard", "damage": "1d+3 imp"}, {"name": "Thief", "dr": 2})
    scene.attack(typed(attack=10, damage=4))
    scene.answer("dodge", defense=8)
    assert scene.sums("rolled", "basic", "dr", "injury") == [(7, 3, 4, 0)]


@pytest.mark.parametrize(("loses_it", "dr"), [(False, 2), (True, 4)])
def test_a_grazing_bodkin(table, loses_it, dr):
    archer = {"name": "Archer", "damage": "1d imp", "delivery": "missile"}
    rules = {"graze": {"lose_armor_divisor": loses_it}}
    scene = Scene(table, rules, archer, {"name": "Knight", "dr": 2})
    scene.send("set_weapon", character=scene.attacker, attack="1", ammunition="bodkin")
    scene.attack(typed(attack=14, damage=6))
    scene.answer("none")
    assert scene.all("damage_rolled")[0]["damage"] == "1d(2) pi"
    assert scene.sums("grazes", "dr") == [(1, dr)]


def test_the_giants_spear_grazes_twice(table):
    options = {"stacking": True, "easier_second_defense": True, "tip_slash": True}
    spear = {"name": "spear", "riders": [POISON]}
    scene = Scene(
        table,
        {"preset": "graze-2009", "graze": options},
        {"name": "The Giant", "damage": "6d imp", "weapon": spear},
        {"name": "Jack", "dr": 1, "block": 9, "hp": 20},
    )
    scene.send("maneuver", character=scene.target, maneuver="double_defense")
    scene.attack(typed(attack=14, damage=25, follow_up=12))
    scene.answer("dodge", defense=11)
    scene.answer("block", defense=15)
    scene.answer(resist=15)

    dodge, block = scene.all("defense_rolled")
    assert (dodge["score"]["total"], sum(bonuses(dodge).values())) == (10, 2)
    assert (block["score"]["total"], sum(bonuses(block).values())) == (13, 4)
    assert scene.sums("grazes", "basic", "dr", "type", "injury") == [
        (2, 6, 4, "cut", 3),
        (2, 3, 0, "tox", 3),
    ]
    assert [bonuses(each) for each in scene.all("check_rolled")] == [{"graze": 4}]
    assert [scene.card["title"], *scene.card["notes"]] == [
        "The Giant's spear grazes Jack twice: 3 injury.",
        "The attack barely connects: a graze.",
        "Jack's Dodge half works: a second graze.",
        "The Block fails.",
        "Poison: Jack takes 3 injury.",
    ]


def test_the_bolt_that_grazes_conrad_goes_on_into_his_squire(table):
    options = ("easier_defense", "reduced_follow_up", "tip_slash", "keep_going")
    bolt = {"name": "bolt", "max_yards": 402, "riders": [POISON]}
    scene = Scene(
        table,
        {"graze": dict.fromkeys(options, True)},
        {"name": "Assassin", "damage": "2d+2 imp", "delivery": "missile", "weapon": bolt},
        {"name": "Conrad", "tough_skin": 2},
        {"name": "Squire", "hp": 30},
    )
    scene.attack(typed(attack=14, damage=8), yards=2)
    scene.answer("dodge", defense=13)
    scene.answer(resist=12)
    squire = str(scene.others[1])
    scene.answer(squire, attack=7, defense=15, location=10, damage=8, resist=12)

    assert bonuses(scene.all("defense_rolled")[0]) == {"grazing attack": 2}
    assert scene.sums("rolled", "type", "injury") == [(10, "cut", 1), (5, "imp", 10)]
    assert [bonuses(each) for each in scene.all("check_rolled")] == [{"graze": 2}] * 2
    assert "It goes on with 200 yards left, toward Squire." in scene.card["notes"]


@pytest.mark.parametrize(
    ("damage", "rolled", "location", "dr", "halved", "injury"),
    [
        ("1d cr", 5, "torso", 0, False, 2),
        ("1d cut", 2, "torso", 0, False, 1),
        ("1d imp", 5, "vitals", 0, False, 12),
        ("1d cr", 4, "neck", 0, False, 3),
        ("1d cr", 5, "torso", 1, False, 1),
        ("1d imp", 5, "vitals", 1, False, 9),
        ("1d pi-", 6, "torso", 0, True, 2),
    ],
)
def test_toughness_3(table, damage, rolled, location, dr, halved, injury):
    scene = Scene(
        table,
        {"toughness": {"halve_vs_small_piercing": halved}},
        {"name": "Thug", "damage": damage},
        {"name": "Brute", "toughness": 3, "dr": dr, "hp": 30},
    )
    scene.attack(typed(attack=8, damage=rolled), location=location)
    scene.answer("none")
    assert scene.sums("injury") == [(injury,)]
