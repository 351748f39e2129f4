"""The odd rows of published monsters, and how many of their attacks are rolled."""

import csv
import re
from collections import Counter
from contextlib import suppress

import pytest

from campaigns.importers.arsenal import is_rolled
from campaigns.importers.attacks.unfinished import is_blank
from rules.catalog.reading import read as reading_of
from rules.core.dice import Dice
from rules.damage.effects import Resistance
from rules.damage.notation import Muscle, NotationError
from rules.damage.riders import split_damage, unplayed
from rules.magic.spell_text import damage_for
from rules.space.areas import Area, circle
from tests.campaigns.test_attack_powers import block, has, modifiers, power, sheet_of
from tests.rules.catalog.spelling import played, reminded, spelled
from tests.support.files import formats, gcs
from tests.support.files.traits import export_file
from tests.support.reading import read

MUSCLE = Muscle(Dice(1), Dice(2))


def armed(name, damage, usage, level=12):
    return {"name": name, "weapons": [gcs.weapon("w", damage, level, "Brawling", usage=usage)]}


def told(sheet):
    """Each trait's support, and whether the GM is reminded of it."""
    return [(reading_of(each).support, bool(reminded(each))) for each in sheet.traits]


@pytest.mark.parametrize(
    "row",
    [
        power("Poison Breath", "2d tox"),
        power("Flaming Aura", "1d burn", level=0),
        power("Affliction", "HT-2 aff"),
        armed("Mind Lash", "3d cr", "Lash"),
        {
            "name": "Electrical Aura",
            "children": [power("Innate Attack (Burn)", "1d burn", level=0)],
        },
        {"name": "Corrosion Attack 1d-1", "modifiers": modifiers("Aura")},
    ],
)
def test_a_trait_whose_attack_is_played_is_automated_and_quiet(row):
    assert set(told(sheet_of(row))) == {("automated", False)}


@pytest.mark.parametrize(
    "row",
    [
        {"name": "Innate Attack (Burn)", "levels": 2},
        power("Innate Attack", "Special"),
        power("Poison Breath", "Special"),
        armed("Wraith Shape", "1d tox", "Draining Touch"),
    ],
)
def test_one_with_no_attack_that_is_played_or_with_more_to_it_is_a_reminder(row):
    assert told(sheet_of(row)) == [("reminder", True)]


def test_of_two_traits_with_one_name_only_one_may_have_an_attack():
    bare = {"name": "Burning Attack", "modifiers": modifiers("Cone, 2 yards")}
    sheet = sheet_of(power("Burning Attack", "1d burn", "Jet"), bare)
    assert [support for support, _ in told(sheet)] == ["automated", "reminder"]


def test_a_stat_block_may_name_the_attack_otherwise():
    lines = "Traits: Innate Attack; Gloom Breath\n"
    named = block("Gloom Breath (12): 2d tox\nSpark (12): 1d burn\n" + lines)
    assert told(named) == [("automated", False)] * 2
    assert told(block("Bite (12): 1d cut\n" + lines)) == [("reminder", True)] * 2


def test_an_aura_with_its_dice_in_its_name_needs_no_weapon():
    (aura,) = sheet_of({"name": "Corrosion Attack 1d-1", "modifiers": modifiers("Aura")}).attacks
    has(aura, damage="1d-1 cor", manner="aura")


@pytest.mark.parametrize(
    ("name", "written", "damage"),
    [
        ("Innate Attack (Burn)", "1d+2(5)", "1d+2(5) burn"),
        ("Large Piercing Attack", "3d", "3d pi+"),
        ("Cutting Striker (Tail)", "2d-1", "2d-1 cut"),
        ("Gloom", "2d", "2d"),
    ],
)
def test_dice_take_their_type_from_the_name_and_the_report_says_so(name, written, damage):
    sheet = sheet_of(power(name, written))
    assert (sheet.attacks[0].damage, len(sheet.warnings)) == (damage, 1)


def test_a_type_with_no_dice_is_no_damage():
    sense, snare = armed("Vibration Sense", "cr", "Senses", 0), power("Binding", "cr", levels=20)
    rows = (sense, armed("Mind Lash", "-", "Mental Parry"), snare, power("Affliction", "cr"))
    attacks = sheet_of(*rows).attacks
    assert [each.offered for each in attacks] == [False, False, True, True]
    assert all(is_rolled(each, MUSCLE) for each in attacks[2:])


@pytest.mark.parametrize(
    ("written", "dealt"), [("1d burn", "1d(5) burn"), ("1d(2) cr", "1d(2) cr")]
)
def test_an_armor_divisor_that_the_damage_lacks_is_played(written, dealt):
    (it,) = sheet_of(power("Chill", written, ("Armor Divisor", "5"))).attacks
    assert (it.damage, split_damage("", it.damage, it.notes)[0]) == (written, dealt)
    assert unplayed(it.damage, it.notes, True) == ""


@pytest.mark.parametrize(
    "row",
    [
        power("Affliction", "-", ("Resistible", "HT - 4 to resist", 2)),
        power("Affliction", "-", notes="HT-4 to resist"),
    ],
)
def test_an_affliction_is_resisted_as_its_file_says(row):
    assert sheet_of(row).attacks[0].riders[0].resist == Resistance("ht", -4)


def test_an_area_with_no_range_and_no_skill_spreads_from_its_owner():
    notes = "Contact agent emanated in a two-yard radius."
    row = power("Toxic Attack", "1d tox", ("Area Effect", "2 yard radius"), level=0, notes=notes)
    has(sheet_of(row).attacks[0], manner="emanation", area=circle(2), ignores_dr=True)


def test_the_rest_of_a_cosmic_is_left_to_the_gm():
    row = power("Gaze", "1d tox", ("Cosmic", "Irresistible attack; No die roll required"))
    (gaze,) = sheet_of(row).attacks
    assert (gaze.ignores_dr, "No die roll" in gaze.notes) == (True, True)


def test_a_roll_to_avoid_stun_is_a_side_effect():
    row = power("Jolt", "1d burn", notes="HT at -1 per 2 points of damage to avoid stun")
    has(sheet_of(row).attacks[0].riders[0], side_effect=True, stuns=True)


@pytest.mark.parametrize(
    ("trait", "expected", "is_partial"),
    [
        (spelled("Vampiric Bite", level=2, notes="Drains 3 HP a second"), "leech +3", False),
        (spelled("Vampiric Bite", level=0), "leech +1", False),
        (spelled("Flight (Winged; Air Move 12)"), "air_move 12", False),
        (spelled("Enhanced Move 1.5 (Ground)"), "ground_speed +1", True),
        (spelled("Vulnerability (Fire, x1.5)"), None, True),
        (spelled("Injury Tolerance (Damage Reduction 1.5)"), None, True),
    ],
)
def test_a_figure_is_played_as_it_is_stated_or_the_gm_is_told(trait, expected, is_partial):
    assert expected in (played(trait) or [None])
    assert reading_of(trait).is_partial == is_partial


def test_the_gm_is_told_of_half_a_level():
    sheet = sheet_of({"name": "Enhanced Move (Ground)", "levels": 1.5})
    assert reading_of(sheet.traits[0]).is_partial


@pytest.mark.parametrize(("rate", "warned"), [(1, 0), (2, 0), (5, 1)])
def test_the_report_tells_of_a_rate_of_healing_that_is_not_played(rate, warned):
    sheet = read(f"Troll\nST 20 DX 11 IQ 8 HT 12\nTraits: Regeneration ({rate} HP/second)")
    assert sum("The rules heal 2 HP" in each for each in sheet.warnings) == warned


def test_the_notes_of_gca_and_of_an_export_may_tell_of_a_swarm():
    note = "Dispersed after losing 8 HP."
    rtf = rf"<notes>{{\rtf1{{\fonttbl{{\f0 Sans;}}}}\pard\fs17 Bees\par {note}\par}}</notes>"
    listed = f"<notelist><id-1><text><p>{note}</p></text></id-1></notelist>"
    for file, notes in ((formats.gca(), rtf), (export_file(), listed)):
        assert not read(file).makeup.has("swarm")
        assert read(file.replace("</character>", notes + "</character>")).makeup.has("swarm")


def test_the_share_of_real_damage_that_is_rolled(samples):
    """Each text is imported on a weapon whose name tells nothing. A spell's counts by its cast."""
    with (samples / "sheets/damage-strings.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        counts = {row["damage"]: int(row["count"]) for row in rows}
    texts, tally = list(counts), Counter()
    for start in range(0, len(texts), 50):
        some = texts[start : start + 50]
        weapons = [gcs.weapon("w", each, 12, "Brawling") for each in some]
        attacks = sheet_of({"name": "Thing", "weapons": weapons}).attacks
        for text, attack in zip(some, attacks, strict=True):
            has_dice = re.search(r"[1-9]d|^thr|^sw|HT-", text)
            kind = "blank" if is_blank(text) else "dice" if has_dice else "words"
            with suppress(NotationError):
                kind = damage_for(text, 1) and "rolled"
            tally["rolled" if is_rolled(attack, MUSCLE) else kind] += counts[text]
    assert tally["rolled"] > 0.97 * (tally.total() - tally["blank"])
    assert tally["rolled"] > 0.99 * (tally["rolled"] + tally["dice"])


def test_a_stat_block_may_spell_an_area_out():
    cone, cloud = block(
        "Breath (14): 2d burning in a 2-yard-wide cone out to 10 yards.\n"
        "Cloud: 1d toxic per second to everyone within 2 yards."
    ).attacks
    assert (cone.area, cloud.area) == (Area("cone", 10, 2), circle(2))
