import pytest
from msgspec.structs import replace

from rules.casting.columns import as_played
from rules.casting.levels import energies
from rules.catalog.names import plain
from rules.character.sheet import Spell
from rules.magic import grimoire, spell_text
from rules.magic.spells import SpellUse


@pytest.mark.parametrize(
    "name", ["great healing", "Great Healing (VH)", "Great Healing VH", "Great Healing* [Holy]"]
)
def test_a_name_is_matched_however_it_is_written(name):
    assert grimoire.entry_named(name).names[0] == "Great Healing"


@pytest.mark.parametrize("name", ["Heal Plant", "Shield Wall", "Resist", "Fire", ""])
def test_only_whole_names_match(name):
    assert grimoire.entry_named(name) is None


def test_no_name_is_listed_twice():
    known = [name for entry in grimoire.spells().values() for name in entry.names]
    names = [plain(each) for each in (*known, *grimoire.without_bearing())]
    assert [each for each in set(names) if names.count(each) > 1] == []


def columns(name, **own):
    spell = as_played(Spell(name, 12, **own))
    return spell.kind, spell.cost, spell.upkeep, spell.time, spell.duration


ARMOR = ("Regular", "2 per DR", "Half", "1 sec", "1 min")


@pytest.mark.parametrize(
    "own",
    [
        {},
        dict.fromkeys(("kind", "cost", "upkeep", "time", "duration"), "Varies"),
        {"cost": "2", "upkeep": "+DR", "duration": "Special"},
        {"cost": "2#"},
    ],
)
def test_the_catalog_fills_the_columns_that_do_not_tell(own):
    assert columns("Armor", **own) == ARMOR


def test_two_costs_are_not_taken_for_a_cost_and_its_upkeep():
    assert columns("Stop Bleeding", cost="1/10")[1] == "1 or 10"
    assert columns("Daze", cost="3/1")[1] == "3/1"


def test_columns_that_can_be_read_come_first():
    own = {"kind": "Area", "cost": "3/+DR", "upkeep": "-", "time": "4 sec", "duration": "1 hr"}
    assert columns("Armor", **own) == tuple(own.values())


def test_a_spell_that_was_set_up_as_something_else_keeps_its_columns():
    use = SpellUse(reach="missile", damage="1d cr")
    assert columns("Fear", use=use) == ("", "", "", "", "")


@pytest.mark.parametrize(
    ("text", "cost", "choices", "price"),
    [
        ("2 per DR", (2, None), (), 2),
        ("1/pt", (1, None), (), 1),
        ("2/+ST", (2, None), (), 2),
        ("2-2xMagery#", (2, None), (), None),
        ("1 or 10", (1, 10), (1, 10), None),
        ("2/4/6", (2, 6), (2, 4, 6), None),
        ("2, 4, or 6#", (2, 6), (2, 4, 6), None),
        ("4/Half", (4, 4), (), None),
        ("2#/1", (2, 2), (), None),
    ],
)
def test_costs_are_read_as_lists_write_them(text, cost, choices, price):
    assert spell_text.read_cost(text)[:2] == cost
    assert (spell_text.read_choices(text), spell_text.read_price(text)) == (choices, price)


@pytest.mark.parametrize(
    ("name", "magery", "most"),
    [("Armor", 3, 10), ("Armor", 6, 12), ("Major Healing", 0, 4), ("Major Healing", 5, 5),
     ("Grace", 0, 20), ("Lend Energy", 3, None), ("Explosive Fireball", 3, 18)],
)  # fmt: skip
def test_magery_raises_the_top_level(name, magery, most):  # B237
    spell, use = as_played(Spell(name, 12)), grimoire.entry_named(name).use
    assert energies(spell, use, magery).most == most
    assert energies(replace(spell, cost="Varies"), use, magery) is None
