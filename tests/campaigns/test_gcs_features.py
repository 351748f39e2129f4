"""A GCS file is read as GCS would compute it, for a character who is fresh."""

import pytest

from campaigns.importers import read_character
from campaigns.importers.armor import read_against
from rules.character.items import Bonus
from tests.support.files import gcs
from tests.support.reading import level_of
from wording.wire import worded


def read(document=None, **changes):
    return read_character(gcs.saved((document or gcs.character()) | changes))


def drained(document, **pools):
    for each in document["attributes"]:
        if each["attr_id"] in pools:
            each["calc"]["current"] = pools[each["attr_id"]]
    return document


def dr(amount, *locations, **more):
    return {"type": "dr_bonus", "amount": amount, "locations": list(locations), **more}


def armor(*features, **fields):
    (item,) = read(equipment=[gcs.item("Coat", 5, features=features, **fields)]).items
    return {each.location: each.dr for each in item.armor}


@pytest.mark.parametrize(
    ("pools", "saved", "dodge"),
    [
        ({"hp": 3}, 6, 11),
        ({"fp": 2}, 6, 11),
        ({"hp": 3, "fp": 2}, 3, 11),
        ({"hp": 12}, 10, 10),
        ({}, 6, 6),
    ],
)
def test_a_dodge_that_was_saved_halved_is_made_whole(pools, saved, dodge):
    document = drained(gcs.character(), **pools)
    document["calc"]["dodge"] = [saved]
    assert read(document).dodge == dodge


def fencer(burden=0, sword="1d-1 imp", **calc):
    """ST 12, with 20 lb."""
    thrust = gcs.weapon("w", sword, 15 - burden, "Rapier", "thr", parry="0F")
    thrust["calc"]["parry"] = f"{(15 - burden) // 2 + 3}F"
    stealth = {"name": "Stealth", "difficulty": "dx/a", "points": 2, "calc": {"level": 13 - burden}}
    document = gcs.character()
    document["calc"] |= {"dodge": [9], **calc}
    return document | {
        "traits": [],
        "skills": [
            {"name": "Rapier", "calc": {"level": 15}},
            stealth | {"encumbrance_penalty_multiplier": 1},
        ],
        "equipment": [gcs.item("Rapier", 20, weapons=[thrust])],
    }


@pytest.mark.parametrize("weakened", [{}, {"sword": "1d-4 imp", "thrust": "1d-4", "swing": "1d-3"}])
def test_one_who_was_saved_tired_has_all_his_st(weakened):
    fresh, tired = read(fencer()), read(drained(fencer(2, basic_lift="7.2 lb", **weakened), fp=2))
    assert (tired.encumbrance, tired.extra_lift, tired.swing) == (0, 0, "1d+2")
    assert (tired.skills, tired.attacks) == (fresh.skills, fresh.attacks)


def test_levels_that_tiredness_did_not_lower_are_not_raised():
    fresh, tired = read(fencer()), read(drained(fencer(basic_lift="7.2 lb"), fp=2))
    assert (tired.skills, tired.attacks) == (fresh.skills, fresh.attacks)


def test_what_gcs_calculated_for_a_weapon_comes_before_what_was_typed():
    columns = ("accuracy", "reach", "rate_of_fire", "shots", "bulk", "recoil", "strength")
    gun = gcs.weapon(
        "W", "2d pi", 12, "Guns", calc=dict.fromkeys(columns, "2"), **dict.fromkeys(columns, "1")
    )
    (attack,) = read(traits=[], equipment=[gcs.item("Gun", 1, weapons=[gun])]).attacks
    assert attack.stats == dict.fromkeys(columns, "2")


def test_a_bonus_with_no_location_is_to_all_that_the_armor_covers():
    fortify, sleeves = {"features": [dr(1)]}, {"features": [dr(2, "arm")]}
    assert armor(dr(2, "torso"), dr(1, "Torso"), modifiers=[fortify, sleeves]) == {
        "torso": 4,
        "arm": 3,
    }
    assert armor(modifiers=[fortify]) == {}


@pytest.mark.parametrize(("switch", "expected"), [({}, {}), ({"switched_on": True}, {"torso": 7})])
def test_a_switchable_feature_follows_its_owners_switch(switch, expected):
    boost = {"features": [dr(2, "torso", switchable=True)]}
    assert armor(dr(5, "torso", switchable=True), modifiers=[boost], **switch) == expected


def test_an_items_level_counts_for_it_and_for_its_modifiers():
    lining = {"features": [dr(1, "torso", per_level=True)]}
    assert armor(dr(2, "torso", per_level=True), level=3, modifiers=[lining]) == {"torso": 9}


GROWTH = {
    "features": [{"type": "attribute_bonus", "attribute": "sm", "amount": 1, "per_level": True}]
}


@pytest.mark.parametrize(
    ("trait", "sm"),
    [
        (GROWTH | {"levels": 1, "calc": {"current_level": 3}}, 3),
        ({"levels": 3, "modifiers": [GROWTH | {"levels": 2}]}, 2),
        ({"levels": 3, "modifiers": [GROWTH | {"use_level_from_trait": True}]}, 3),
        ({"levels": 3, "modifiers": [GROWTH]}, 0),
        (GROWTH | {"levels": 1, "children": []}, 0),
        ({"levels": 1, "features": [GROWTH["features"][0] | {"switchable": True}]}, 0),
    ],
)
def test_whose_level_a_traits_feature_goes_by(trait, sm):
    assert read(traits=[{"name": "Large", **trait}]).sm == sm


def test_a_trait_is_at_its_current_level():
    trait = {"name": "Hard to Kill", "levels": 1, "calc": {"current_level": 3}}
    assert level_of(read(traits=[trait]), "Hard to Kill") == 3


def test_names():
    cook = {"name": "Cooking", "optional_specialization": "Baking", "calc": {"level": 12}}
    sheet = read(profile={"title": "Fen Reeve"}, skills=[cook, cook | {"specialization": "Elven"}])
    assert sheet.name == "Fen Reeve"
    assert [each.name for each in sheet.skills] == ["Cooking (Baking)", "Cooking (Elven, Baking)"]


def test_dr_against_fire_is_against_burning():
    torso = {"id": "torso", "calc": {"roll_range": "3-18", "dr": {"all": 2, "cold/fire": 10}}}
    sheet = read(settings={"body_type": {"locations": [torso]}}, equipment=[])
    assert (sheet.body.center.dr, sheet.body.center.dr_against) == (2, {"burn": 12, "tbb": 12})
    assert worded(sheet.warnings) == ('DR against "cold" is left to the GM: it is no damage type.',)


@pytest.mark.parametrize(
    ("text", "kinds", "others"),
    [
        ("Heat/Fire attacks", ["burn", "tbb"], []),
        ("large piercing and cutting", ["pi+", "cut"], []),
        ("magical fire", [], ["magical fire"]),
        ("all but cutting, crushing", [], ["all but cutting, crushing"]),
    ],
)
def test_what_a_split_dr_is_against(text, kinds, others):
    assert read_against(text) == (kinds, others)


def test_armor_covers_the_parts_of_a_location_and_one_side_alone():
    torso = {"id": "torso", "sub_table": {"locations": [{"id": "chest"}]}}
    body = {"locations": [torso, {"id": "left_arm"}, {"id": "right_arm"}]}
    coat = gcs.item("Coat", 5, features=[dr(3, "torso", "left_arm")])
    places = read(settings={"body_type": body}, equipment=[coat]).body.locations
    assert [each.dr for each in places] == [3, 3, 3, 0]


def test_an_item_knows_what_its_features_are_worth():
    named = {"type": "skill_bonus", "name": {"compare": "is", "qualifier": "@Skill@"}, "amount": 2}
    ring = gcs.item("Ring", 0, features=[named], replacements={"Skill": "Broadsword"})
    document = gcs.character()
    document["equipment"].append(ring)
    items = {each.name: each for each in read(document).items}
    assert items["Medium Shield"].bonuses == ()
    assert items["Ring"].bonuses == (
        Bonus("skill", "Broadsword", 2),
        Bonus("attack", "Broadsword Swung", 2),
        Bonus("attack", "Broadsword Thrust", 2),
    )
