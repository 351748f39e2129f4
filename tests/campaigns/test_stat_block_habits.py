"""Ways of writing one figure, or one attack, that could be taken for something else."""

import pytest

from rules.space.areas import Area
from tests.campaigns.test_stat_blocks import after_head, attacks
from tests.support.reading import level_of, read


@pytest.mark.parametrize(
    ("text", "made"),
    [
        (
            "Claw (14): 2d cutting or impaling",
            ["Claw (cutting) 14: 2d cut", "Claw (impaling) 14: 2d imp"],
        ),
        ("Claw (14): 2d cut/imp", ["Claw (cutting) 14: 2d cut", "Claw (impaling) 14: 2d imp"]),
        ("Claw 14 (2d cut/1d imp)", ["Claw (cutting) 14: 2d cut", "Claw (impaling) 14: 1d imp"]),
        ("Pike (13): 1d imp, thrown (11) 2d imp", ["Pike 13: 1d imp", "Pike (thrown) 11: 2d imp"]),
        ("Attacks: bite 13 (2d cut), horn 12 (1d cr)", ["Bite 13: 2d cut", "Horn 12: 1d cr"]),
        ("DR 2\nCrushing Blow (14): 2d cr", ["Crushing Blow 14: 2d cr"]),
        ("Move 6 Burning Touch (12): 1d burn", ["Burning Touch 12: 1d burn"]),
        ("Move 6\nFire Breath (12): 3d fire", ["Fire Breath 12: 3d burn"]),
        ("Spit (12): 1d+1 acid damage", ["Spit 12: 1d+1 cor"]),
        ("Bite\nSkill 14\nDamage 1d imp", ["Bite 14: 1d imp"]),
        ("Bite (14): 2d pi ++", ["Bite 14: 2d pi++"]),
        ("Mordida: NH 14, dano 1d+1 por corte", ["Mordida 14: 1d+1 cut"]),
        ("Mordida: 1d de dano por corte\nPerícias: Briga-15", ["Mordida 15: 1d cut"]),
    ],
)
def test_an_attack(text, made):
    sheet = after_head(text)
    assert (attacks(sheet), sheet.warnings) == (made, ())


@pytest.mark.parametrize(
    ("words", "yards", "width"),
    [
        (", 10-yard cone", 10, 10),
        (" (cone, 10 yards)", 10, 10),
        (" in a 30-foot cone.", 10, 10),
        (" in a 5-yard-wide × 20-yard-long cone.", 20, 5),
        (". Cone 20 yards long and 5 wide", 20, 5),
        (", 3-yard cone, Range 15", 15, 3),
        (", cone de 8 metros", 8, 8),
    ],
)
def test_a_cone(words, yards, width):
    sheet = after_head(f"Gout (13): 3d burn{words}")
    assert (sheet.attacks[0].area, sheet.warnings) == (Area("cone", yards, width), ())


def test_a_cone_in_the_name():
    assert after_head("Gout (8-yard cone) (13): 3d burn").attacks[0].area == Area("cone", 8, 8)


def test_a_cone_of_no_length_is_left_to_the_gm():
    sheet = after_head("Gout (13): 3d burn, cone 3 yards wide")
    assert sheet.attacks[0].area is None
    assert sheet.warnings == ("Gout, left to the GM: cone 3 yards wide",)


@pytest.mark.parametrize(
    ("words", "column", "value"),
    [
        ("C-2", "reach", "C-2"),
        ("2,3*", "reach", "2,3*"),
        ("at Reach C to 3", "reach", "C-3"),
        ("Reach 1-10", "reach", "1-10"),
        ("Reach 6 feet", "reach", "2"),
        ("Range 150 feet", "range", "50"),
        ("Range 150-200", "range", "150/200"),
        ("Alcance 1.500/2.000", "range", "1,500/2,000"),
    ],
)
def test_a_reach_or_a_range(words, column, value):
    (tail,) = after_head(f"Tail (13): 1d cr {words}").attacks
    assert (tail.stats, tail.notes) == ({column: value}, "")


@pytest.mark.parametrize(
    ("text", "parries"),
    [
        ("Mace (14): 2d cr\nKnife (14): 1d cut\nZap (14): 1d burn", [10, 9, None]),
        ("Mace (14): 2d cr\nTraits: Combat Reflexes", [11]),
        ("Parry N/A\nMace (14): 2d cr", [None]),
        ("Parry 12\nMace (14): 2d cr, Parry 0U\nRod (14): 1d cr, Parry -1", [12, 9]),
        ("Parry 12\nWhip (14): 1d cr. No parry.\nMace (14): 2d cr", [None, 12]),
        ("Parry (Mace) 12, Parry (Rod) 8\nMace (14): 2d cr\nRod (14): 1d cr", [12, 8]),
    ],
)
def test_a_weapons_parry(text, parries):
    assert [each.parry for each in after_head(text).attacks] == parries


def test_usages_on_lines_of_their_own_are_one_weapon():
    sheet = after_head("Glaive (swing) 15 2d cut\nGlaive (thrust) 15 1d imp")
    assert [(each.weapon, each.swung) for each in sheet.attacks] == [
        ("Glaive", True),
        ("Glaive", False),
    ]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Arco Longo", ("missile", 2, "1(2)")),
        ("Besta", ("missile", 2, "1(4)")),
        ("Garra da Besta", ("melee", 0, None)),
    ],
)
def test_a_weapon_named_in_portuguese(name, kind):
    (weapon,) = after_head(f"{name} (13): 1d perfuração").attacks
    assert (weapon.delivery, weapon.hands, weapon.stats.get("shots")) == kind


@pytest.mark.parametrize(
    ("text", "torso", "arm", "crushed"),
    [
        ("DR 4 torso, 2 limbs", 4, 2, 4),
        ("DR 5 (head 7, limbs 3)", 5, 3, 5),
        ("RD 4 (tronco), 2 (braços e pernas)", 4, 2, 4),
        ("DR 5 vs. crushing, 8 vs. others", 8, 8, 5),
        ("DR 3/1 (vs. crushing)", 3, 3, 1),
        ("DR 12/5 vs. piercing", 5, 5, 5),
        ("DR 2+4", 6, 6, 6),
        ("DR 3, Wings", 3, 3, 3),
    ],
)
def test_dr(text, torso, arm, crushed):
    body = after_head(text).body
    assert (body.center.dr, body.find("arm").dr) == (torso, arm)
    assert body.center.dr_against.get("cr", torso) == crushed


@pytest.mark.parametrize(
    "text", ["12 air, 3 ground", "3 (ground), 12 (air)", "3/12 (flying)", "3 (Air 12)"]
)
def test_two_moves(text):
    sheet = after_head(f"Move {text}")
    assert (sheet.basic_move, level_of(sheet, "Air Move")) == (3, 12)


@pytest.mark.parametrize(
    "text",
    [
        "Ogre (SM +1)\nST/DX/IQ/HT: 18/11/7/12",
        "Ogre - SM +1\nStr 18, Dex 11, Int 7, HT 12",
        "Ogre (ST 18 DX 11 IQ 7 HT 12 SM+1)",
    ],
)
def test_figures_beside_the_name(text):
    sheet = read(text)
    assert (sheet.name, sheet.st, sheet.iq, sheet.sm, sheet.warnings) == ("Ogre", 18, 7, 1, ())
