import pytest

from campaigns.importers import read_character
from rules.character.stats import Stats, Weapon, sheet_of


def by_hand(name, **more):
    return sheet_of(Stats("Wat", weapons=(Weapon(name, 12, "1d cr", **more),))).attacks[0]


def from_a_stat_block(name):
    block = f"Wat\nST 10; DX 10; IQ 10; HT 10\n{name} (12): 1d cr."
    return read_character(block.encode()).attacks[0]


@pytest.mark.parametrize("make", [by_hand, from_a_stat_block])
@pytest.mark.parametrize(
    ("name", "delivery", "hands", "shots"),
    [
        ("Longbow", "missile", 2, "1(2)"),
        ("Composite Bow", "missile", 2, "1(2)"),
        ("Heavy crossbow", "missile", 2, "1(4)"),
        ("Pistol Crossbow", "missile", 1, "1(4)"),
        ("Sling", "missile", 1, "1(2)"),
        ("Staff Sling", "missile", 2, "1(2)"),
        ("Musket", "shot", 2, "1(15)"),
        ("Revolver", "shot", 1, "6(3i)"),
        ("Hunting Rifle", "shot", 2, None),
        ("Rifle Butt", "melee", 2, None),
        ("Greatsword", "melee", 2, None),
        ("Halberd", "melee", 2, None),
        ("Quarterstaff", "melee", 2, None),
        ("Short Staff", "melee", 1, None),
        ("Bowie Knife", "melee", 1, None),
        ("Spiked Club", "melee", 1, None),
    ],
)
def test_a_weapon_is_what_its_name_says(make, name, delivery, hands, shots):
    attack = make(name)
    assert (attack.delivery, attack.hands, attack.stats.get("shots")) == (delivery, hands, shots)


def test_what_is_typed_comes_before_the_name():
    repeater = by_hand("Crossbow", hands=1, stats={"shots": "10(5)", "bulk": ""})
    assert (repeater.hands, repeater.stats) == (1, {"shots": "10(5)"})
    assert by_hand("Bow", delivery="melee").stats == {}
    assert by_hand("Club", stats={"strength": "13†"}).hands == 2
    assert by_hand("Warhammer", stats={"strength": "12"}).hands == 1
    assert by_hand("Rainbow Bow", delivery="shot", hands=0).stats == {}


@pytest.mark.parametrize("make", [by_hand, from_a_stat_block])
def test_a_pick_is_swung_even_with_plain_dice(make):
    names = ("Pick", "Rusty Pickaxe", "Warhammer", "Ice Pick", "Lockpick", "Spear")
    assert [name for name in names if make(name).swung] == list(names[:3])
