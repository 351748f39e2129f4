"""What is read of an attack besides its damage."""

import random
from contextlib import suppress

import pytest
from msgspec import json
from msgspec.structs import replace

from campaigns.importers import read_character
from campaigns.importers.errors import UnreadableFile
from rules.character.sheet import Sheet
from rules.damage.effects import Resistance
from rules.damage.riders import split_damage
from rules.space.areas import Area, circle
from tests.support.files import gcs
from tests.support.files.fuzzing import budget, mangled, pumped
from tests.support.seeded import SEED
from wording.wire import worded

HEAD = "Gloom Toad\nST 12 DX 11 IQ 4 HT 12\nAttacks:\n"


def modifiers(*texts):
    """Each is a name, or a name with its notes and levels."""
    rows = (each if isinstance(each, tuple) else (each,) for each in texts)
    return [dict(zip(("name", "local_notes", "levels"), row, strict=False)) for row in rows]


def power(name, damage, *mods, level=13, notes="", ranged=False, **fields):
    id, columns = ("W", {"range": "10"}) if ranged else ("w", {})
    weapon = gcs.weapon(id, damage, level, "Innate Attack", usage_notes=notes, **columns)
    return {"name": name, "modifiers": modifiers(*mods), "weapons": [weapon], **fields}


def fangs(*mods, notes=""):
    bite = gcs.weapon("w", "1d imp", 12, "Brawling", "thr", usage="Bite", usage_notes=notes)
    return {"name": "Fangs", "modifiers": modifiers(*mods), "weapons": [bite]}


def sheet_of(*traits, **changes):
    changes = {"traits": list(traits), "equipment": []} | changes
    return read_character(gcs.saved(gcs.character() | changes))


def block(lines):
    return read_character((HEAD + lines).encode())


def has(thing, **expected):
    assert {name: getattr(thing, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("mods", "expected"),
    [
        ([("Cyclic", "10 sec", 3)], {"cycles": 4, "every": 10}),
        (["Cyclic (1 minute, 5 cycles)"], {"cycles": 5, "every": 60}),
        ([("Cyclic", "1 hr; Resistible", 1), "Resistible, HT-2"], {"resist": Resistance("ht", -2)}),
        ([("Resistible", "", 2)], {"resist": Resistance("ht", -4)}),
        ([("Resistible", "HT to resist", 6)], {"resist": Resistance()}),
        ([("Cosmic", "Irresistible attack")], {"ignores_dr": True}),
        (["Cosmic, Ignores DR"], {"ignores_dr": True}),
        (["Malediction 2"], {"manner": "malediction", "ignores_dr": True}),
        (["Respiratory Agent"], {"sources": ("inhaled",), "ignores_dr": True}),
        (
            ["Contact Agent", "Cone, 3 yards"],
            {"sources": ("contact",), "area": Area("cone", 10, 3)},
        ),
        ([("Area Effect", "", 2), "Emanation"], {"manner": "emanation", "area": circle(4)}),
        (["Jet"], {"is_a_jet": True}),
        (["Takes Recharge"], {"recharge": 5}),
        ([("Takes Recharge", "15 seconds")], {"recharge": 15}),
        ([("Limited Use", "Twice per day")], {"uses": 2}),
        (["Costs Fatigue, 3 FP"], {"fp_cost": 3}),
        (["Magical", "Hazard: Freezing"], {"sources": ("cold", "magic")}),
    ],
)
def test_a_modifier_that_is_played_leaves_the_notes(mods, expected):
    (attack,) = sheet_of(power("Spew", "2d tox", *mods, ranged=True)).attacks
    has(attack, notes="", damage="2d tox", **expected)


@pytest.mark.parametrize(
    "modifier",
    [
        ("Cosmic", "No die roll required"),
        ("Takes Recharge", "2d seconds"),
        ("Limited Use", "3 uses, Fast Reload"),
        ("Side Effect", "Turns green"),
        ("Cyclic", "Until washed off"),
        ("Symptoms", "Blindness"),
        ("Ignores DR", "Cloth only"),
    ],
)
def test_one_that_is_not_stays_in_the_files_words(modifier):
    (plain,), (attack,) = (sheet_of(power("Spew", "2d tox", *x)).attacks for x in ([], [modifier]))
    assert attack.notes == "{} ({})".format(*modifier)
    assert replace(attack, notes="") == plain


@pytest.mark.parametrize(
    ("notes", "expected"),
    [
        ("Ignores DR. Smells", {"ignores_dr": True, "notes": "Smells"}),
        ("Ignores DR if wet", {"ignores_dr": False, "notes": "Ignores DR if wet"}),
        ("4-yard cone, 10 second recharge", {"area": Area("cone", 10, 4), "recharge": 10}),
        ("HT-3 to resist; 3/day", {"resist": Resistance("ht", -3), "uses": 3, "notes": ""}),
        ("Repeats every second for 4 seconds", {"cycles": 4, "every": 1, "notes": ""}),
        (
            "Cone, 3 yards; Cyclic 2 (10 sec); Costs Fatigue 2",
            {"cycles": 3, "fp_cost": 2, "notes": ""},
        ),
        ("Aura of doom", {"manner": None, "notes": "Aura of doom"}),
        ("Cold damage", {"sources": ("cold",), "notes": ""}),
    ],
)
def test_notes_say_the_same_in_words(notes, expected):
    has(sheet_of(power("Spew", "2d tox", notes=notes, ranged=True)).attacks[0], **expected)


def test_a_cost_that_is_stated_twice_is_paid_once():
    trait = power("Spew", "2d tox", ("Costs Fatigue", "", 2), notes="Costs 2 FP")
    has(sheet_of(trait).attacks[0], fp_cost=2, notes="")


def test_a_roll_that_only_lessens_the_damage_does_not_avoid_it():
    trait = power("Spew", "2d tox", "Resistible", notes="Success halves it")
    has(sheet_of(trait).attacks[0], resist=None, notes="Success halves it; Resistible")


def test_what_is_said_of_a_venom_is_not_taken_for_the_bite():
    (bite,) = sheet_of(fangs(notes="Follow-up 1d tox, ignores DR. Poison, HT to resist")).attacks
    has(bite, ignores_dr=False, resist=None, sources=())


def test_an_explosion_reaches_the_damage_that_lacks_it():
    (attack,) = sheet_of(power("Frostburst", "3d burn", "Explosion", ranged=True)).attacks
    assert (attack.damage, attack.sources) == ("3d burn", ("cold",))
    assert split_damage("", attack.damage, attack.notes) == ("3d burn ex", ())


def test_a_heading_names_what_an_innate_attack_deals():
    inner = power("Innate Attack (Burn)", "2d burn")
    (attack,) = sheet_of({"name": "Lightning Touch", "children": [inner]}).attacks
    assert attack.sources == ("electricity",)


@pytest.mark.parametrize(
    ("trait", "entry"),
    [
        (fangs(("Side Effect", "Paralysis")), "paralysis"),
        (fangs(("Side Effect", "@Effect@")), None),
        (fangs(notes="HT at -1 per 2 points of injury or be dazed for a while"), "daze"),
    ],
)
def test_a_side_effect(trait, entry):
    (rider,) = sheet_of(trait).attacks[0].riders
    assert (rider.side_effect, rider.effect and rider.effect.entry) == (True, entry)
    assert rider.stuns == (entry is None)


def test_a_follow_up_may_name_an_aura_which_needs_no_skill():
    sheet = sheet_of(fangs(notes="Follow-Up: Icy Aura"), power("Icy Aura", "1d burn", level=0))
    bite, aura = sheet.attacks
    has(aura, manner="aura", level=0, offered=True)
    has(bite.riders[0], kind="follow_up", damage="1d burn", sources=("cold",))
    assert (bite.notes, sheet.warnings) == ("", ())


def test_a_follow_up_may_name_its_carrier():
    mods = (("Follow-Up", "Teeth"), ("Cyclic", "1 min", 2), "Resistible, HT-1", "Onset")
    sheet = sheet_of(fangs("Follow-Up"), power("Venom", "1d tox", *mods, level=0))
    bite, venom = sheet.attacks
    has(bite.riders[0], damage="1d tox", cycles=3, every=60, resist=Resistance("ht", -1))
    assert (bite.notes, venom.offered) == ("Venom: Onset", False)
    assert worded(sheet.warnings) == (
        "Venom is dealt as a follow-up to Fangs (Bite), so it is not offered by itself.",
    )


def test_one_whose_carrier_is_not_on_the_sheet_is_left_to_the_gm():
    bite, venom = sheet_of(fangs(), power("Venom", "1d tox", ("Follow-Up", "Tail"))).attacks
    assert (bite.riders, venom.offered, venom.notes) == ((), True, "Follow-Up (Tail)")


def test_linked_attacks_land_together():
    first, second = sheet_of(
        power("Clap", "1d cr", "Link"), power("Zap", "2d burn", "Link")
    ).attacks
    has(first.riders[0], kind="linked", damage="2d burn")
    assert (len(first.riders), second.riders, first.notes, second.notes) == (1, (), "", "")


def test_an_affliction_with_no_weapon_rides_on_its_carrier():
    mods = modifiers("Paralysis", "Follow-Up (@Carrier@)")
    trait = {"name": "Affliction", "levels": 4, "modifiers": mods}
    bite, _ = sheet_of(fangs(), trait | {"replacements": {"Carrier": "Fangs"}}).attacks
    (rider,) = bite.riders
    has(rider, kind="follow_up", resist=Resistance("ht", -3), stuns=False)
    assert rider.effect.entry == "paralysis"


def test_an_affliction_or_a_binding_with_no_weapon_is_given_the_usual_one():
    mods = modifiers("Based on Will", ("DX Penalty", "", 3), "Reduced Range")
    affliction = {"name": "Affliction", "levels": 2, "modifiers": mods}
    sheet = sheet_of(affliction, {"name": "Binding", "levels": 14})
    glare, web = sheet.attacks
    has(glare, level=sheet.dx, max_yards=100, notes="Reduced Range")
    assert (glare.riders[0].resist, glare.riders[0].effect.dx) == (Resistance("will", -1), -3)
    assert split_damage("", glare.damage) == ("", ())
    has(web, tags=("binding",), levels=14)
    assert all("is given the usual one" in each for each in worded(sheet.warnings))


def test_an_attack_with_no_level_is_given_one_and_the_report_says_so():
    sheet = sheet_of(power("Touch", "1d tox", level=0), skills=[])
    assert sheet.attacks[0].level == sheet.dx
    assert worded(sheet.warnings) == (
        f"Touch has no skill level in the file, so it is rolled at DX {sheet.dx}.",
    )


def test_a_swarms_attacks_need_no_roll():
    sheet = sheet_of(power("Swarm Attacks", "1d cut", level=0))
    assert (sheet.attacks[0].manner, sheet.traits[-1].name) == ("swarm", "Swarm")
    assert sheet_of(power("Summon Swarm", "1d cut")).attacks[0].manner is None


@pytest.mark.parametrize(
    ("note", "manner"),
    [
        ("Loud. A swarm\rtakes 10 HP injury before dispersing.", "swarm"),
        ("It lives among swarms of flies, and has 10 HP.", None),
        ("It summons bees. The swarm disperses after 6 HP.", None),
    ],
)
def test_a_note_may_make_it_a_swarm(note, manner):
    file = sheet_of(power("Stings", "1d tox"), notes=[{"children": [{"markdown": note}]}])
    text = block(f"Stings (12): 1d tox.\nNotes: {' '.join(note.split())}")
    for sheet in (file, text):
        assert sheet.attacks[0].manner == manner
        assert any(each.name == "Swarm" for each in sheet.traits) == bool(manner)


def test_an_items_properties():
    def item(name, *mods, **fields):
        weapons = [gcs.weapon("w", "2d cut", 12, "Broadsword", "sw")]
        return gcs.item(name, 3, weapons=weapons, modifiers=modifiers(*mods), **fields)

    gear = [
        item("Sword", "Silver-coated", "Puissance +1", "Fine"),
        item("Saber", local_notes="Blessed. An heirloom"),
        item("Falchion", "Flaming Weapon"),
        item("Poisoned Cutlass", local_notes="Cost him 3 silver"),
    ]
    sword, saber, falchion, cutlass = sheet_of(equipment=gear).attacks
    has(sword, sources=("silver", "magic"), tags=("sturdy",))
    assert (saber.sources, falchion.sources, cutlass.sources) == (("holy",), ("magic",), ())
    has(falchion.riders[0], damage="2 burn", sources=("fire", "magic"))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Fiery aura: 1d burning to anyone touching it.", {"manner": "aura", "sources": ("fire",)}),
        ("Halo (12): 1d burning to anyone touching it.", {"manner": "aura"}),
        ("Chill Aura (Resisted by HT): 1d fatigue.", {"manner": "aura", "resist": Resistance()}),
        ("Spit (12): 2d lightning. Recharge 5.", {"recharge": 5, "sources": ("electricity",)}),
        ("Breath (12): 3d cold, 3/day.", {"damage": "3d burn", "sources": ("cold",), "uses": 3}),
        ("Ray (12): 2d burn (cold). Range 10.", {"sources": ("cold",)}),
        ("Touch (12): 1d toxic. Ignores DR.", {"ignores_dr": True}),
        ("Spit (12): 1d tox (HT-2 to resist).", {"resist": Resistance("ht", -2)}),
        ("Shriek (12): 1d fatigue to everyone within 4 yards.", {"manner": "emanation"}),
        ("Gaze (12): HT-2 or be paralyzed. Once per day.", {"uses": 1}),
        ("Swarm Attack: 1d cutting.", {"manner": "swarm"}),
        ("Bites (12): 1d cutting. Dispersed after losing 8 HP.", {"manner": "swarm"}),
    ],
)
def test_a_stat_block_says_it_in_words(line, expected):
    sheet = block(line)
    has(sheet.attacks[0], **expected)
    if "Dispersed" not in line:
        assert (sheet.attacks[0].notes, sheet.warnings) == ("", ())


def test_a_follow_up_in_a_stat_block_keeps_its_source():
    (bite,) = block("Bite (14): 1d+1 impaling + follow-up 1d lightning.").attacks
    assert (bite.sources, bite.riders[0].damage) == ((), "1d burn electricity")


def test_an_attack_has_what_only_its_trait_says():
    (spit,) = block("Spit (12): 1d tox.\nTraits: Spit [Takes Recharge; Malediction].").attacks
    has(spit, recharge=5, manner="malediction")


def test_the_sample_monsters(samples):
    def attacks(name):
        return read_character((samples / f"monsters/{name}.gcs").read_bytes()).attacks

    poison, fire, *_ = attacks("daedroth")
    has(poison, resist=Resistance("ht", -4), cycles=3, ignores_dr=True, recharge=5, notes="")
    has(fire, area=Area("cone", 10, 5), recharge=5, notes="")
    _, aura, punch, _ = attacks("flame-lord")
    assert (aura.manner, punch.riders[0].damage) == ("aura", "2d burn")
    assert (attacks("as-sharak")[0].uses, attacks("frost-atronach")[0].sources) == (1, ("cold",))
    assert attacks("flame-wasps")[0].manner == attacks("nest-scorpion")[0].manner == "swarm"


def test_any_words_give_a_sheet_that_can_be_stored_or_a_named_error():
    seeds = [
        "Follow-Up: 1d tox every 10 seconds for 6 cycles (HT-2 to resist). Ignores DR; 3/day",
        "Cyclic 2 (10 sec, 3 cycles); Cone, 3 yards; Area Effect (4); Link; Follow-up to bite",
        "HT at -1 per 2 points of injury or be dazed. Recharge 5. To everyone within 4 yards",
    ]
    chance = random.Random(SEED)
    for seed in seeds * 15:
        for text in (mangled(chance, seed), pumped(chance, seed, 4000)):
            with budget(text), suppress(UnreadableFile):
                mods = [(name, text) for name in ("Cyclic", "Side Effect", "Follow-Up", "Recharge")]
                sheet = sheet_of(fangs(notes=text), power("Spew", "1d tox", *mods, notes=text))
                assert json.decode(json.encode(sheet), type=Sheet) == sheet
