import pytest
from msgspec.structs import replace

from rules.character.items import Item, Layer, free_name, with_contents
from rules.character.stats import Stats, Weapon, sheet_of
from rules.gear.outfit import encumbered, items_of, outfitted
from rules.gear.wielding import level_with

MAIL = Item("Mail", 1, 16, "equipped", armor=(Layer("torso", 4, {"cr": 2}),), flexible=True)
PLATE = Item("Plate", 1, 18, "equipped", armor=(Layer("torso", 5),))
FENCER = sheet_of(Stats("Fencer", weapons=(Weapon("Rapier", 14, "thr+1 imp", fencing=True),)))


def wearing(sheet, *items):
    return outfitted(sheet, (*items_of(FENCER), *items))


def test_layers_add_up_and_come_off_in_any_order():
    both = wearing(FENCER, MAIL, PLATE)
    seen = [each.body.center for each in (both, wearing(both, MAIL), wearing(both, PLATE))]
    assert [(each.dr, each.dr_against, each.flexible) for each in seen] == [
        (9, {"cr": 7}, False),
        (4, {"cr": 2}, True),
        (5, {}, False),
    ]
    assert wearing(both).body == FENCER.body


@pytest.mark.parametrize(("pounds", "level"), [(20, 0), (20.5, 1), (60, 2), (120, 3), (999, 4)])
def test_weight_encumbers_and_slows_a_fencer(pounds, level):  # B17, B208
    laden = wearing(FENCER, Item("Sack", pounds=pounds))
    rapier = laden.attacks[0]
    assert (laden.encumbrance, rapier.level, rapier.parry) == (level, 14 - level, 10 - level)
    assert wearing(laden, Item("Sack", pounds=pounds, state="dropped")).encumbrance == 0


def test_a_stated_encumbrance_moves_only_by_what_changes():
    assert wearing(replace(FENCER, encumbrance=2), Item("Sack", pounds=25)).encumbrance == 3


@pytest.mark.parametrize(("stated", "pounds", "then"), [(2, 0, 500), (0, 50, 0)])
def test_a_stated_encumbrance_comes_back_from_either_end_of_the_scale(stated, pounds, then):
    sheet = replace(wearing(FENCER, Item("Sack", pounds=pounds)), encumbrance=stated)
    assert wearing(wearing(sheet, Item("Sack", pounds=then)), Item("Sack", pounds=pounds)) == sheet


def test_more_lift_frees_a_fencer():
    laden = wearing(FENCER, Item("Sack", pounds=50))
    eased = encumbered(laden, replace(laden, extra_lift=10))
    assert (eased.encumbrance, eased.attacks[0].level) == (1, 13)


@pytest.mark.parametrize(
    ("skill", "specialty", "level"),
    [
        ("Guns", "Pistol", 15),
        ("Guns", "Rifle", 13),
        ("Spear", "", 12),
        ("Flail", "", 4),
        ("Bow", "", 5),
    ],
)
def test_a_strange_weapon_is_used_at_the_best_default(skill, specialty, level):
    sheet = sheet_of(Stats("Agent", skills=("Guns/TL8 (Pistol) 15", "Staff 14")))
    assert level_with(sheet, skill, specialty) == level


def test_bags_that_a_file_puts_in_each_other_are_listed_once():
    bags = (Item("Red", inside="Blue"), Item("Blue", inside="Red"))
    assert with_contents(bags, bags[0]) == list(bags)


def test_namesakes_count_up():
    assert free_name("Knife #2", {"Knife", "Knife #2"}) == "Knife #3"
