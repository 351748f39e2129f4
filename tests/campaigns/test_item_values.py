"""What each format says that an item is worth, and lists of equipment."""

import json

import pytest
from msgspec.structs import replace

from campaigns.importers import read_character
from campaigns.importers.equipment_lists import read_equipment, wares_in
from campaigns.importers.errors import UnreadableFile
from rules.character.items import worth_of
from rules.character.merging import merged
from rules.gear.outfit import outfitted
from tests.support.loot import EQUIPMENT


def carrying(**row):
    item = {"description": "Sword", "quantity": 2} | row
    return read_character(
        json.dumps(
            {"version": 1, "ST": 10, "DX": 10, "IQ": 10, "HT": 10, "equipment": [item]}
        ).encode()
    )


@pytest.mark.parametrize(
    ("changes", "value"),
    [
        ([], 100),
        ([("to_original_cost", "+20"), ("to_original_cost", "+50%")], 170),
        ([("to_base_cost", "+3 CF"), ("to_base_cost", "x2"), ("to_final_cost", "+1,000")], 1500),
        ([("to_base_cost", "-0.6 CF"), ("to_base_cost", "-0.6 CF")], 20),
        ([("to_final_cost", "+5"), ("to_final_base_cost", "x0.5")], 55),
    ],
)
def test_gcs_modifiers_apply_in_their_order(changes, value):
    modifiers = [{"name": "Make", "cost_type": stage, "cost": cost} for stage, cost in changes]
    modifiers.append({"name": "Gilded", "cost": "+999", "disabled": True})
    assert carrying(value="100", modifiers=modifiers).items[0].value == pytest.approx(value)


def test_what_gcs_has_worked_out_comes_first():
    assert carrying(base_value="self.level * 9", calc={"value": 27}).items[0].value == 27


@pytest.mark.parametrize(
    ("name", "total"),
    [
        ("gcs-json-v5-gunman.gcs", 765),
        ("gcs-json-v5-split-dr.gcs", 7563),
        ("gca5-super.gca5", 7430.4),
        ("export-xml-fantasy-grounds.xml", 4108),
    ],
)
def test_a_published_characters_gear_adds_up(samples, name, total):
    assert worth_of(read_character((samples / "sheets" / name).read_bytes()).items) == total


def test_an_edited_value_stands_until_the_file_changes_it():
    base = carrying(value=100)
    ours = outfitted(base, [replace(base.items[0], value=70, works_as="Paut")])
    for theirs, value in ((100, 70), (200, 200)):
        (item,) = merged(base, ours, carrying(value=theirs)).items
        assert (item.value, item.works_as) == (value, "Paut")


def test_a_stat_blocks_list_has_counts_weights_and_prices():
    text = "Thug\nST 11 DX 10 IQ 9 HT 10\nAxe (12): 1d+3 cut\n"
    text += "Gear: axe ($50, 4 lb), 3 torches ($3 each), $1,200"
    items = read_character(text.encode()).items
    assert [(each.name, each.quantity, each.pounds, each.value) for each in items] == [
        ("Axe", 1, 4, 50),
        ("Torches", 3, 0, 3),
        ("Coins", 1200, 0, 1),
    ]


@pytest.mark.parametrize(
    ("line", "items"),
    [
        ("Mail, $150, 16 lbs.; Pouch, $10", [("Mail", 1, 16, 150), ("Pouch", 1, 0, 10)]),
        ("\n- Rope, 10 yards, 1.5 lbs, $5", [("Rope 10 yards", 1, 1.5, 5)]),
        ("Rope, $40", [("Rope", 1, 0, 0), ("Coins", 40, 0, 1)]),
        ("Ring (.25 lb), Cup (1/2 lb)", [("Ring", 1, 0.25, 0), ("Cup", 1, 0.5, 0)]),
        ("Cloak (1½ pounds), Pot 2,5 kg", [("Cloak", 1, 1.5, 0), ("Pot", 1, 5, 0)]),
        ("ruby worth $2k, $300 in gems", [("Ruby", 1, 0, 2000), ("Gems", 1, 0, 300)]),
        ("150$", [("Coins", 150, 0, 1)]),
        ("two pots, a dozen nails", [("Pots", 2, 0, 0), ("Nails", 12, 0, 0)]),
        ("10 mm rounds x30, .45 clip (2)", [("10 mm rounds", 30, 0, 0), (".45 clip", 2, 0, 0)]),
        ("Healing Potion (Major) x2", [("Healing Potion (Major)", 2, 0, 0)]),
        ("Scroll (Sleep, $80)", [("Scroll (Sleep)", 1, 0, 80)]),
        ("Scroll of Sleep (charged, stolen)", [("Scroll of Sleep", 1, 0, 0)]),
        ("fine axe ($500), 2 axes", [("Fine axe", 1, 0, 500), ("Axes", 2, 0, 0)]),
    ],
)
def test_a_stat_blocks_list_is_read_as_people_type_it(line, items):
    text = f"Thug\nST 11 DX 10 IQ 9 HT 10\nAxe (12): 1d+3 cut\nEquipment: {line}"
    sheet = read_character(text.encode())
    assert [(each.name, each.quantity, each.pounds, each.value) for each in sheet.items] == items
    assert sheet.attacks[0].source == ("Fine axe" if "axe" in line else "Axe")


def test_a_list_of_equipment_has_rows_to_choose_from():
    wares = [(each.row, each.name, each.pounds, each.value) for each in wares_in(EQUIPMENT)]
    assert wares == [(1, "Broadsword", 3, 500), (2, "Mail Shirt", 16, 150)]
    (mail,) = read_equipment(EQUIPMENT, {2: 3}).items
    assert (mail.quantity, mail.pounds, mail.value, mail.armor[0].dr) == (3, 16, 150, 4)
    with pytest.raises(UnreadableFile):
        read_equipment(EQUIPMENT, {0: 1})
    with pytest.raises(UnreadableFile):
        wares_in(b'{"version": 5, "rows": [{"name": "Luck"}]}')


def test_an_old_list_is_xml():
    xml = b"""<equipment_list><equipment><description>Pike</description><value>80</value>
    <weight>13 lb</weight><eqp_modifier><name>Fine</name><cost type="to_base_cost">+2 CF</cost>
    </eqp_modifier></equipment></equipment_list>"""
    assert [(each.name, each.pounds, each.value) for each in wares_in(xml)] == [("Pike", 13, 240)]
