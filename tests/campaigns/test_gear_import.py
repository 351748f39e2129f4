import pytest
from msgspec.structs import replace

from campaigns.importers import read_character
from rules.character.items import Layer, load_of
from rules.character.resources import Resource
from rules.character.sheet_changes import differences
from rules.core.scores import encumbrance_level
from rules.fighting.spell_weapons import row_for
from rules.gear.outfit import items_of, lift_of, outfitted
from tests.support.files import formats, gcs
from tests.support.reading import level_of
from wording.wire import worded


def read(**changes):
    return read_character(gcs.saved(gcs.caster() | changes))


def named(rows):
    return {each.name: each for each in rows}


def stripped(sheet):
    return outfitted(sheet, (replace(each, state="dropped") for each in items_of(sheet)))


def test_a_caster_has_her_counters_her_gift_and_her_missile():
    sheet = read()
    assert sheet.resources == (
        Resource("Powerstone", 4, 5, energy=True, every=86_400),
        Resource("Wand of Sparks", 7, 10),
        Resource("Energy Reserve (Magical)", 6, 6, energy=True, every=600),
    )
    assert (level_of(sheet, "Magery"), named(sheet.traits)["Curious"].self_control) == (3, 12)
    assert row_for(sheet, sheet.spells[0], "missile").damage == "1d burn/point"
    assert not any("Fireball" in each for each in worded(sheet.warnings))


@pytest.mark.parametrize(
    ("score", "name", "most"), [(7, "Energy Reserve", 7), (0, "Energy Reserve (Magical)", 6)]
)
def test_a_gca_caster_has_her_magery_her_stones_and_one_reserve(score, name, most):
    sheet = read_character(formats.gca_caster(score).encode())
    assert level_of(sheet, "Magery") == 3
    assert sheet.resources == (
        Resource("Powerstone (10 points)", 10, 10, energy=True, every=86_400),
        Resource("Staff", 8, 8, energy=True),
        Resource("Manastone", 4, 4, energy=True),
        Resource(name, most, most, energy=True, every=600),
    )


def test_items_have_their_weights_places_and_armor():
    sheet = read()
    items = named(sheet.items)
    assert [items[name].state for name in ("Broadsword", "Spare Axe", "Pot Helm")] == [
        "equipped",
        "carried",
        "dropped",
    ]
    potion = items["Healing Potion"]
    assert (potion.quantity, potion.pounds, potion.inside) == (3, 0.5, "Backpack")
    assert (items["Backpack"].pounds, items["Medium Shield"].db) == (3, 2)
    assert Layer("torso", 4, {"cr": 2}) in items["Mail Shirt"].armor
    assert [each.name for each in sheet.stowed] == ["Spare Axe"]


def test_a_bag_that_lightens_its_contents_weighs_what_the_file_says():
    lighter = [{"type": "contained_weight_reduction", "reduction": "50%"}]
    bag = gcs.item("Bag", 22, children=[gcs.item("Gold", 40)], features=lighter) | {
        "weight": "2 lb"
    }
    assert [each.pounds for each in read(equipment=[bag], other_equipment=[]).items] == [2, 20]


def test_a_pool_stands_for_its_trait_and_a_power_item_is_read_from_its_notes():
    document = gcs.caster()
    document["settings"]["attributes"] = [
        {"id": "er", "type": "pool", "name": "ER", "full_name": "Energy Reserve"},
        {"id": "hp", "type": "pool", "name": "HP"},
    ]
    document["attributes"].append({"attr_id": "er", "calc": {"value": 6, "current": 2}})
    staves = [gcs.item("Staff", 4, local_notes="Power item: 8 FP"), gcs.item("Staff", 4)]
    sheet = read(**document | {"equipment": staves, "other_equipment": []})
    assert sheet.resources == (
        Resource("Energy Reserve", 2, 6, True, 600),
        Resource("Staff", 8, 8, True),
    )
    assert [each.name for each in sheet.items] == ["Staff", "Staff #2"]


def test_an_export_gives_uses_levels_and_self_control_in_its_own_words():
    traits = formats.listed({"name": "Power Investiture 3 (Druidic)"}, {"name": "Greed [CR: 9]"})
    wand = formats.listed({"name": "Wand", "count": 1, "weight": 2, "uses": 3, "maxuses": 5})
    text = formats.export().replace("<adslist>", f"<adslist>{traits}")
    sheet = read_character(text.replace("<inventorylist>", f"<inventorylist>{wand}").encode())
    assert (level_of(sheet, "Power Investiture"), named(sheet.traits)["Greed"].self_control) == (
        3,
        9,
    )
    assert (sheet.resources, load_of(sheet.items)) == ((Resource("Wand", 3, 5),), 2)


@pytest.mark.parametrize("format", ["GCS XML 3", "GCS JSON 1", "GCA5"])
def test_all_her_gear_comes_off_and_goes_on_again(format):
    sheet = read_character(formats.SWORDSWOMAN[format].encode())
    bare = stripped(sheet)
    assert (bare.body.center.dr, bare.db, bare.dodge, bare.attacks) == (0, 0, 10, ())
    assert differences(sheet, outfitted(bare, sheet.items)) == []


def test_real_gear_weighs_what_its_file_says_and_goes_back_on(samples):
    sheets = [read_character(file.read_bytes()) for file in samples.glob("sheets/g*")]
    assert any(sheet.items for sheet in sheets)
    for sheet in sheets:
        assert encumbrance_level(load_of(sheet.items), lift_of(sheet)) == sheet.encumbrance
        assert differences(sheet, outfitted(stripped(sheet), items_of(sheet))) == []
