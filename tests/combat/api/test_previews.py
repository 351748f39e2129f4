"""The routes that tell a client what it may do."""

import pytest

from combat.engine.samples import SCENARIOS
from rules.house_rules.settings import PRESETS
from tests.support.api import post, problem
from tests.support.fight import typed
from tests.support.spells import BOOK, spell, teach


@pytest.fixture
def duel(table):
    mira = table.ana.add("Mira", dx=12, delivery="shot", weapon={"stats": {"shots": "6(3)"}})
    orc, wolf = table.gm.add("Orc", st=99), table.gm.add("Wolf", dx=5)
    table.gm.send("start_encounter", characters=[mira, orc, wolf])
    return mira, orc, wolf


def test_an_attacks_options_can_be_previewed(table, duel):
    mira, orc, wolf = duel
    query = {"in_line": [wolf], "maneuver": "all_out_determined", "unseen": "true"}
    preview = table.ana.get("attacks", attacker=mira, target=orc, **query).json()
    assert preview["attacks"][0]["score"]["modifiers"] == [
        {"label": "in the line of fire", "value": -4},
        {"label": "All-Out Attack", "value": 1},
    ]
    assert {"cover", "in_line", "arc"} < {each["field"] for each in preview["options"]}


def test_a_choice_has_its_title_apart_from_its_hint(table, duel):
    mira, orc, _ = duel
    options = table.ana.get("attacks", attacker=mira, target=orc).json()["options"]
    arc = next(each for each in options if each["field"] == "arc")
    assert (arc["titles"]["rear"], arc["choices"]["rear"]) == ("The rear", "The rear: no defense")
    assert arc["titles"]["front"] == arc["choices"]["front"] == "The front"
    assert all(each["titles"].keys() == each["choices"].keys() for each in options)


def test_a_spellbook_says_what_each_spell_is_for(table):
    mira = table.ana.add("Mira")
    more = [
        spell("Lesser Healing"),
        spell("Health Drain", use={"damage": "1d tox"}),
        spell("Slow", use={"effect": {"name": "Slow", "move": -2}}),
        spell("Charm", resisted_by="Special"),
        spell("Daze", kind="Regular; R-HT"),
        spell("Light", resisted_by="None"),
        spell("Catch", kind="Regular or Blocking"),
    ]
    assert table.gm.post(teach(mira, spells=BOOK + more)).status_code == 200
    book = table.ana.get(f"characters/{mira}/spells").json()["spells"]

    def having(field):
        return {each["spell"]["name"]: each[field] for each in book if each[field]}

    healing = dict.fromkeys(("Mend", "Salve", "Lesser Healing"), "hp")
    assert having("restores") == healing | {"Second Wind": "fp"}
    assert set(having("is_blocking")) == {"Flinch", "Catch"}
    hostile = {"Ember", "Rot", "Drowse", "Slow Thunder", "Health Drain", "Slow", "Charm", "Daze"}
    assert set(having("is_hostile")) == hostile


def test_each_maneuver_on_offer_is_accepted_unless_it_has_an_objection(table, duel):
    mira, orc, _ = duel
    offers = table.ana.get("maneuvers", character=mira, target=orc).json()["maneuvers"]
    assert len(offers) > 15
    for offer in offers:
        response = table.ana.post(offer["command"])
        if offer["objections"]:
            assert problem(response) == (422, offer["objections"][0]["code"])
        else:
            assert response.status_code == 200
            table.gm.send("undo")


def test_a_corrected_roll_strikes_out_the_old_card(table, duel):
    mira, orc, _ = duel
    dice = typed(attack=9, defense=15, damage=4)
    table.gm.send("attack", attacker=mira, target=orc, attack="1", dice=dice)
    roll = table.gm.get("second-chances").json()["rolls"][0]
    table.gm.send("correct_roll", roll=roll["roll"], total=14)
    cards = [each for each in table.gm.get("cards").json()["cards"] if each["kind"] == "attack"]
    assert {card["title"]: card["undone"] for card in cards} == {
        "Mira's Sword hits Orc: 6 injury.": True,
        "Mira's Sword grazes Orc: 3 injury.": False,
    }
    assert table.ana.get(f"characters/{mira}/kit").json()["weapons"][0]["shots"] == 5


@pytest.mark.parametrize("sample", SCENARIOS)
def test_each_sample_hit_plays_under_each_preset(table, sample):
    def tone(preset):
        body = {"sample": sample, "rules": {"preset": preset}}
        return post(table.fan.client, "rules/sample", body).json()["tone"]

    grazed_in = {"grapple": [], "slam": ["graze-2009"]}.get(sample, ["graze-2023", "graze-2009"])
    assert {each: tone(each) for each in PRESETS} == {
        each: "graze" if each in grazed_in else "hit" for each in PRESETS
    }


def test_a_sample_with_an_unknown_setting_is_refused(table):
    response = post(table.gm.client, "rules/sample", {"rules": {"graze": {"luck": True}}})
    assert problem(response) == (422, "bad_ruleset")
