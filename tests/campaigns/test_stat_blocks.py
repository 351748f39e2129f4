import textwrap
import time

import pytest

from campaigns.importers.stat_block import MAX_CHARACTERS
from tests.support.reading import dr_of, level_of, read

HEAD = "Reed Skulk\nST 12; DX 13; IQ 8; HT 10\nHP 15; Will 9; Per 12; FP 11\nSpeed 6.25; Dodge 9\n"


def after_head(text):
    return read(HEAD + text)


def attacks(sheet):
    return [f"{each.label} {each.level}: {each.damage}" for each in sheet.attacks]


CLEAN = """Ditch Reaver
ST: 14 HP: 16 Speed: 6.25
DX: 12 Will: 11 Move: 5
IQ: 8 Per: 13
HT: 13 FP: 12 SM: -1
Dodge: 10 Parry: 11 DR: 3
Bite (14): 1d-1 cutting. Reach C.
Barbed Spear (13): 1d+3 impaling. Reach 1.
Sling (12): 2d piercing. Range 80/140.
Traits: Combat Reflexes; High Pain Threshold; Night Vision 5; Bad Temper (9).
Skills: Brawling-14; Fast-Draw (Knife)-13; Stealth-12.
"""
LAYOUTS = {
    "markdown": """## **Ditch Reaver**
---
**ST:** 14 **HP:** 16 **Speed:** 6.25\\
**DX**: 12 **Will**: 11 **Move**: 5
*IQ* 8, *Per* 13, __HT__ 13, `FP` 12, SM \\-1
> **Dodge** 10 · **Parry** 11 · **DR** 3

### Attacks
* **Bite (14):** 1d-1 cutting. Reach C.
* ***Barbed Spear*** (13): *1d+3 impaling*. Reach 1.
* _Sling_ (12) 2d piercing, Range 80/140

### Traits
- [Combat Reflexes](https://example.org/cr)
- High Pain Threshold
- Night Vision 5
- Bad Temper (9)

**Skills** Brawling-14, Fast-Draw (Knife)-13, Stealth-12""",
    "markdown tables": """# Ditch Reaver
| ST | DX | IQ | HT |
|:--:|:--:|:--:|:--:|
| 14 | 12 | 8 | 13 |

| Stat | Value | Stat | Value |
|---|---|---|---|
| HP | 16 | Will | 11 |
| Per | 13 | FP | 12 |

Speed | Move | SM | Dodge | Parry | DR
---|---|---|---|---|---
6.25 | 5 | -1 | 10 | 11 | 3

| Attack | Skill | Damage | Reach | Range |
|---|---|---|---|---|
| Bite | 14 | 1d-1 cut | C | - |
| Barbed Spear | 13 | 1d+3 imp | 1 | |
| Sling | 12 | 2d pi | | 80/140 |

| Traits | Combat Reflexes, High Pain Threshold, Night Vision 5, Bad Temper (9) |

| Skill | Level | Points |
|---|---|---|
| Brawling | 14 | 4 |
| Fast-Draw (Knife) | 13 | 2 |
| Stealth | 12 | 2 |""",
    "bbcode": """[quote][size=150][b]Ditch Reaver[/b][/size]
[b]ST[/b] 14; [b]DX[/b] 12; [b]IQ[/b] 8; [b]HT[/b] 13.
[table][tr][td]HP[/td][td]Will[/td][td]Per[/td][td]FP[/td][/tr]
[tr][td]16[/td][td]11[/td][td]13[/td][td]12[/td][/tr][/table]
[color=#a00]Speed 6.25; Move 5; SM -1; Dodge 10; Parry 11; DR 3[/color]
[list][*][B]Bite[/B] (14): 1d-1 cut, Reach C[*]Barbed Spear [13]: 1d+3 imp, Reach 1
[*]Sling (12): 2d pi, Range 80/140[/list]
[u]Traits:[/u] Combat Reflexes; High Pain Threshold; Night Vision 5; Bad Temper (9)
[i]Skills:[/i] Brawling-14; Fast-Draw (Knife)-13; Stealth-12[/quote]""",
    "wiki": """== Ditch Reaver ==
{| class="wikitable"
! ST !! DX !! IQ !! HT
|-
| 14 || 12 || 8 || style="color:red" | 13
|}
'''HP''' 16, '''Will''' 11, '''Per''' 13, '''FP''' 12<br>
'''Speed''' 6.25, '''Move''' 5, '''SM''' &minus;1, '''Dodge''' 10, '''Parry''' 11, '''DR''' 3
=== Attacks ===
# ''Bite'' (14): 1d&ndash;1 cut. Reach C.
# ''Barbed Spear'' (13): 1d+3 imp. Reach 1.
# ''Sling'' (12): 2d pi. Range 80/140.
=== Traits ===
*[[Combat Reflexes]]
*[[Pain|High Pain Threshold]]
*[[Night Vision]] 5
*Bad Temper (9)
;Skills
:Brawling-14; Fast-Draw (Knife)-13; Stealth-12""",
    "wiki template": """{{Monster
| name = Ditch Reaver
| ST = 14 | DX = 12 | IQ = 8 | HT = 13
| HP = 16 | Will = 11 | Per = 13 | FP = 12
| speed = 6.25 | move = 5 | SM = -1 | dodge = 10 | parry = 11 | DR = 3
| attacks = Bite (14) 1d-1 cut, Reach C; Barbed Spear (13) 1d+3 imp, Reach 1;
Sling (12) 2d pi, Range 80/140
| traits = Combat Reflexes, High Pain Threshold, Night Vision 5, Bad Temper (9)
| skills = Brawling-14, Fast-Draw (Knife)-13, Stealth-12
}}""",
    "html": "<h2>Ditch Reaver</h2><p>"
    + CLEAN.partition("\n")[2].replace("\n", "<br>").replace("ST:", "<b>ST:</b>&nbsp;")
    + "</p>",
    "a character with point costs": """Ditch Reaver
Attributes: ST 14 [40]; DX 12 [40]; IQ 8 [-40]; HT 13 [30].
Secondary Characteristics: HP 16 [4]; Will 11 [15]; Per 13 [25]; FP 12 [-3]; Basic
Speed 6.25 [0]; Basic Move 5 [-5]; SM -1; Dodge 10; Parry 11; DR 3.
Advantages
Combat Reflexes [15] High Pain Threshold [10]
Night Vision 5 [5 points]
Disadvantages
Bad Temper (9 or less) [-15*]
Skills
Brawling (E) DX+2 [4]-14; Fast-Draw (Knife) (DX/E) 13 [2]; Stealth DX [2].
Weapons
Bite-14 1d-1 cutting, Reach C
Barbed Spear (Spear-13: 1d+3 impaling, Reach 1)
Sling: skill 12, 2d pi, Range 80/140""",
    "long names and dashes": """Name: Ditch Reaver
Strength \u2013 14
Dexterity \u2014 12
Intelligence = 8
Health-13
Hit Points: 16, Will: 11, Perception: 13, Fatigue Points: 12
Basic Speed: 6,25 / Basic Move: 5 / Size Modifier: \u22121
Dodge/Parry: 10/11
Damage Resistance: 3
Bite \u2014 14 \u2014 1d6\u20131 cut (Reach C)
Barbed Spear (13) \u2013 1D + 3 Impaling damage; reach: 1
Sling 12, 2d6 pi, range 80 / 140 yards
Traits \u2013 Combat Reflexes • High Pain Threshold • Night Vision +5 • Bad Temper [CR: 9]
Skills \u2013 Brawling\u201314, Fast\u2011Draw (Knife): 13, Stealth (12)""",
    "one line": " ".join(CLEAN.split()),
    "one line with commas": "Ditch Reaver: ST 14, DX 12, IQ 8, HT 13, HP 16, Will 11, Per 13, "
    "FP 12, Speed 6.25, Move 5, SM -1, Bite (14) 1d-1 cut Reach C, Barbed Spear-13 1d+3 imp "
    "Reach 1, Sling (12): 2d pi Range 80/140, Dodge 10, Parry 11, DR 3. Traits: Combat Reflexes, "
    "High Pain Threshold, Night Vision 5, and Bad Temper (9). Skills: Brawling 14, "
    "Fast-Draw (Knife) 13, Stealth 12.",
    "tabs": CLEAN.replace(": ", ":\t").replace("; ", "\t").replace(" HP", "\t\tHP"),
    "a cell on each line": CLEAN.replace(": ", ":\n"),
    "an entry on each line": CLEAN.replace("; ", "\n").replace("s: ", "s\n").replace(".\n", "\n"),
    "columns of spaces": CLEAN.replace(
        "Dodge: 10 Parry: 11 DR: 3", "Dodge   Parry  DR\n  10     11    3"
    ),
    "double spaced": CLEAN.replace("\n", "\r\n\r\n"),
    "colored": CLEAN.replace("Traits:", "\x1b[1;32mTraits:\x1b[0m"),
    "quoted": textwrap.indent(CLEAN, "> "),
    "fenced": f"```text\n{textwrap.indent(CLEAN, '    ')}```",
    "lists first": "\n".join(CLEAN.splitlines()[at] for at in (0, 1, 2, 3, 4, 9, 10, 5, 6, 7, 8)),
    "lower case": "Ditch Reaver" + CLEAN[12:].lower().replace("knife", "Knife"),
    "upper case": "Ditch Reaver" + CLEAN[12:].upper(),
}


def test_the_clean_block():
    sheet = read(CLEAN)
    assert (sheet.name, sheet.hp, sheet.basic_speed, sheet.sm) == ("Ditch Reaver", 16, 6.25, -1)
    assert attacks(sheet) == ["Bite 14: 1d-1 cut", "Barbed Spear 13: 1d+3 imp", "Sling 12: 2d pi"]
    assert [(each.parry, each.max_yards) for each in sheet.attacks] == [
        *((None, None), (11, None), (None, 140)),
    ]
    assert (len(sheet.traits), len(sheet.skills), sheet.warnings) == (4, 3, ())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_character(layout):
    assert read(LAYOUTS[layout]) == read(CLEAN)


@pytest.mark.parametrize("width", range(24, 72, 3))
def test_a_block_may_be_wrapped_anywhere(width):
    wrapped = "\n".join(textwrap.fill(line, width) for line in CLEAN.splitlines())
    assert read(wrapped) == read(CLEAN)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Carbine (12) 4d pi range 50/100", ["Carbine 12: 4d pi"]),
        ("Horn-15 2d impaling", ["Horn 15: 2d imp"]),
        ("Horn (Brawling-15: 2d impaling)", ["Horn 15: 2d imp"]),
        ("Horn (Brawling 15): 2 dice of impaling", ["Horn 15: 2d imp"]),
        ("Horn: Brawling-15, 2d imp", ["Horn 15: 2d imp"]),
        ("Horn: 2d imp (15)", ["Horn 15: 2d imp"]),
        ("Horn (15)\nDamage: 2d imp\nReach: 1", ["Horn 15: 2d imp"]),
        ("Horn: 2d imp\nSkills: Brawling-15", ["Horn 15: 2d imp"]),
        ("Skills: Mace-11.\nWeapons: Mace: sw+3 cr", ["Mace 11: sw+3 cr"]),
        ("AK-47 (12): 5d+1 pi", ["AK-47 12: 5d+1 pi"]),
        ("Knife, Large (9): 1d(2) cut", ["Knife, Large 9: 1d(2) cut"]),
        ("Bomb (9): 6dx2 crushing explosion [2d]", ["Bomb 9: 6d×2 cr ex [2d cut]"]),
        ("Zap (9): 1d cr + linked 2d burning", ["Zap 9: 1d cr and linked 2d burn"]),
        ("Gear\nCleaver (11) 2d cut\nRope", ["Cleaver 11: 2d cut"]),
        ("Horn/Hoof (9): 1d cr", ["Horn 9: 1d cr", "Hoof 9: 1d cr"]),
        *(
            (
                f"{title}Horn (15): 1d imp{mark} Hoof (11): 2d cr",
                ["Horn 15: 1d imp", "Hoof 11: 2d cr"],
            )
            for title in ("", "Attacks: ")
            for mark in (",", ";", ".", "", " or")
        ),
        (
            "Sword (14)\n- Swing: 2d cut\n- Thrust: 1d imp",
            ["Sword (cutting) 14: 2d cut", "Sword (impaling) 14: 1d imp"],
        ),
        (
            "Staff (14): swing 2d cr or thrust 1d cr",
            ["Staff (swing) 14: 2d cr", "Staff (thrust) 14: 1d cr"],
        ),
        (
            "Weapon (11 or 12): Mace (2d cr), sword (2d cut or 1d imp), etc. Reach 1.",
            ["Mace 11: 2d cr", "Sword (cutting) 11: 2d cut", "Sword (impaling) 11: 1d imp"],
        ),
    ],
)
def test_attacks_as_they_are_written(text, expected):
    assert attacks(after_head(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Weapon (12): Mace (2d cr) or Crossbow (1d+4 imp, Range 240/300).",
        "Weapon (12): Crossbow (1d+4 imp, Range 240/300) or Mace (2d cr). Reach 1.",
        "Weapon (12): Mace 2d cr or Crossbow 1d+4 imp, Range 240/300",
        "Mace 12, 2d cr\nCrossbow 12, 1d+4 imp, 240/300",
    ],
)
def test_a_range_goes_to_its_own_weapon(text):
    sheet = after_head(text)
    assert sorted(
        (each.label, each.delivery, each.max_yards, each.notes) for each in sheet.attacks
    ) == [
        ("Crossbow", "missile", 300, ""),
        ("Mace", "melee", None, ""),
    ]


@pytest.mark.parametrize(
    "words", ["+ follow-up 2d tox", "follow up 2d toxic", "+ 2d tox follow-up"]
)
def test_a_follow_up(words):
    (sting,) = after_head(f"Sting (12): 1d imp {words}. Reach C.").attacks
    assert (sting.damage, sting.riders[0].damage, sting.notes) == ("1d imp", "2d tox", "")


def test_a_name_may_begin_as_a_statistic_does():
    assert read(CLEAN.replace("Ditch Reaver", "Will-o'-Wisp")).name == "Will-o'-Wisp"


def test_what_else_an_attack_says():
    sheet = after_head(
        "Spark (13): Costs 2 FP per use. 2d burning. Ranged, with Acc 3, 1/2D 10, Max 100.\n"
        "Acid (12): Ranged attack (Acc 2, Range 5/10) delivers 1d cor.\n"
        "Sting (12): 1d imp + follow-up 2 points toxic (HT to resist). Reach\nC, 1.\n"
        "Kick (11): 1d cr (2d cr if charging). Reach C. Loud."
    )
    spark, acid, sting, kick = sheet.attacks
    assert (spark.fp_cost, spark.half_damage_yards, spark.max_yards) == (2, 10, 100)
    assert (acid.damage, acid.max_yards, sting.riders[0].damage) == ("1d cor", 10, "2 tox")
    assert (spark.notes, acid.notes, sting.notes, sting.stats) == ("", "", "", {"reach": "C, 1"})
    assert kick.notes == "(2d cr if charging). Loud"
    assert sheet.warnings == ("Kick, left to the GM: (2d cr if charging). Loud",)


@pytest.mark.parametrize(
    ("text", "traits"),
    [
        ("Traits: Greed (15); Berserk (6 or less)", [("Greed", 1, 15), ("Berserk", 1, 6)]),
        (
            "Traits: Phobia (Fire; 12), Berserk (Rage) (9)",
            [("Phobia (Fire)", 1, 12), ("Berserk (Rage)", 1, 9)],
        ),
        (
            "Traits: Duty (9 or less); Luck (15)",
            [("Duty (9 or less)", 1, None), ("Luck (15)", 1, None)],
        ),
        (
            "Traits: Night Vision (9); hard to kill x2",
            [("Night Vision", 9, None), ("Hard to Kill", 2, None)],
        ),
        (
            "Perks\nFur\nSharp Teeth\nSilence 2",
            [("Fur", 1, None), ("Sharp Teeth", 1, None), ("Silence", 2, None)],
        ),
        (
            "Traits: Magic Resistance (3); Extra Arms +2; 360-Degree Vision",
            [("Magic Resistance", 3, None), ("Extra Arms", 2, None), ("360° Vision", 1, None)],
        ),
        ("Traits: Fur; Fit\nLuck", [("Fur", 1, None), ("Fit", 1, None), ("Luck", 1, None)]),
        ("Traits: Fur; Very\nFit", [("Fur", 1, None), ("Very Fit", 1, None)]),
        (
            "Traits: Fit, Very; Fur, Luck",
            [("Very Fit", 1, None), ("Fur", 1, None), ("Luck", 1, None)],
        ),
        (
            "Traits: Fur; Enhanced\nMove 1; Arm\nST 2.",
            [("Fur", 1, None), ("Enhanced Move", 1, None), ("Arm ST", 2, None)],
        ),
        ("Traits: Berserk 12, Greed (9)*", [("Berserk", 1, 12), ("Greed", 1, 9)]),
        ("Traits: None.", []),
    ],
)
def test_traits_as_they_are_written(text, traits):
    assert [
        (each.name, each.level, each.self_control) for each in after_head(text).traits
    ] == traits


@pytest.mark.parametrize(
    ("text", "sword", "flame", "told"),
    [
        ("DR 7 (against fire/lightning)", 0, 7, None),
        ("DR 7 vs. burning only", 0, 7, None),
        ("DR 2 (7 vs. fire)", 2, 7, None),
        ("DR 2, +7 against heat", 2, 9, None),
        ("DR 2; DR 7 (fire)", 2, 9, None),
        ("DR: 2\nTraits: DR 7 (Limited, Fire, -40%); DR 2", 2, 9, None),
        ("DR 7 (vs. fire)\nTraits: Damage Resistance 7 (vs. fire)", 0, 7, None),
        ("Traits: DR 1; DR 2 (Tough Skin); DR\n3 vs. cutting", 6, 3, None),
        ("DR 2\nSkills: Stealth-12\nDR 7 (vs. fire)", 2, 9, None),
        ("DR 7 (not vs. fire)", 7, 0, None),
        ("DR 7 (not vs. silver)", 7, 7, None),
        ("DR 7 (against magic)", 0, 0, None),
        ("DR 7 (against gossip)", 0, 0, "gossip"),
        ("DR 7 (scales)", 7, 7, "scales"),
        ("Skills: Stealth-12\nDR 7", 7, 7, None),
    ],
)
def test_dr_against_one_kind_of_harm(text, sword, flame, told):
    sheet = after_head(text)
    assert [dr_of(sheet, kind) for kind in ("cut", "burn")] == [sword, flame]
    assert dr_of(sheet, "burn", "skull") == flame + 2
    assert [told in line for line in sheet.warnings] == [True] * bool(told)


@pytest.mark.parametrize(
    ("text", "dr"),
    [
        ("DR 4 (torso only)", [4, 4, 0, 2]),
        ("DR 4 (torso), 1 (limbs)", [4, 4, 1, 2]),
        ("DR: Torso 4, Limbs 1", [4, 4, 1, 2]),
        ("Bite (12): 1d cut Move 4 DR 4", [4, 4, 4, 6]),
        ("DR 1 (5 on head)", [1, 1, 1, 7]),
        ("DR 4 on torso and arms; Move 5", [4, 4, 4, 2]),
    ],
)
def test_dr_by_location(text, dr):
    sheet = after_head(text)
    assert [sheet.body.find(kind).dr for kind in ("torso", "vitals", "arm", "skull")] == dr
    assert sheet.warnings == ()


@pytest.mark.parametrize(
    ("text", "defenses"),
    [
        ("Parry/Block: 9", [(9, None), (9, None), (None, 9)]),
        ("Parry/Block 9/11", [(9, None), (9, None), (None, 11)]),
        ("Parry 10 (Mace); Parry 8 (Knife); Block 9", [(10, None), (8, None), (None, 9)]),
    ],
)
def test_parry_and_block(text, defenses):
    weapons = "Mace (12): 2d cr\nKnife (11): 1d imp\nShield Rush (12): 1d cr"
    for sheet in (after_head(f"{text}\n{weapons}"), after_head(f"{weapons}\n{text}")):
        assert [(each.parry, each.block) for each in sheet.attacks] == defenses


@pytest.mark.parametrize(
    "text",
    ["Air Move 12; Ground Move 2", "Move: 2 (Air Move 12)", "Move 12 (air), Move 2 (ground)"],
)
def test_an_air_move_is_not_the_move_on_the_ground(text):
    sheet = after_head(text)
    assert (sheet.basic_move, level_of(sheet, "Air Move")) == (2, 12)


def test_a_block_in_portuguese():
    sheet = read(
        "Saqueador da Vala\nST 12; DX 13; IQ 8; HT 10\nPV 15; Vontade 9; Percepção 12; PF 11\n"
        "Velocidade Básica 6,25; Deslocamento 5; Esquiva 10; Aparar 11; RD 2\n"
        "Garra (15): 1d de corte. Alcance C.\nLança (13): GdP+2 perfuração. Alcance 1.\n"
        "Funda (12): 2d perfurante. Prec 1, Alcance 70/120.\n"
        "Vantagens: Reflexos em Combate; Hipoalgia.\nPericias: Briga-15; Natação-11."
    )
    assert (sheet.hp, sheet.will, sheet.per, sheet.fp, sheet.basic_speed) == (15, 9, 12, 11, 6.25)
    assert (sheet.basic_move, sheet.dodge, sheet.body.center.dr) == (5, 10, 2)
    assert attacks(sheet) == ["Garra 15: 1d cut", "Lança 13: thr+2 imp", "Funda 12: 2d pi"]
    assert [(x.unarmed, x.parry, x.stats.get("reach"), x.max_yards) for x in sheet.attacks] == [
        *((True, None, "C", None), (False, 11, "1", None), (False, None, None, 120)),
    ]
    assert (level_of(sheet, "Combat Reflexes"), len(sheet.skills)) == (1, 2)
    assert sheet.warnings == ("Hipoalgia is left to the GM: traits go by English names.",)


@pytest.mark.parametrize(
    "stray", ["It hoards 3 shiny spoons", "Smell of Peat: sickens all who are near", "Zorble"]
)
@pytest.mark.parametrize("at", range(1, 12))
def test_a_stray_line_is_shown_and_changes_nothing(at, stray):
    lines = CLEAN.splitlines()
    sheet = read("\n".join([*lines[:at], stray, *lines[at:]]))
    if (at, stray) == (10, "Zorble"):  # it may well be a trait
        assert sheet.traits[-1].name == stray
    else:
        (warning,) = sheet.warnings
        assert all(word in warning for word in stray.replace(":", "").split())
        assert (sheet.attacks, sheet.traits) == (read(CLEAN).attacks, read(CLEAN).traits)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("HP 20", '"HP 20" is left out, since the block also has "HP 15".'),
        ("Bite (12): 1d cr\nlurks in reeds", 'Not understood: "lurks in reeds".'),
        ("Move 5/10", '"Move 5/10" is read as 5.'),
        ("It can move 3 times.", 'Not understood: "It can move 3 times".'),
        ("Skills: Stealth-12 (14 in reeds)", '"14 in reeds" after Stealth is left to the GM.'),
        ("Gear: Cleaver (11) 2d cut, rope", "Gear, left to the GM: rope"),
        ("Attacks: Whip: 1d cr", "Whip has no skill level, so it is given DX 13."),
        (
            "Halo: 2d burning to any\nwho touch it.",
            "Halo, left to the GM: 2d burning to any who touch it.",
        ),
    ],
)
def test_the_gm_is_told(text, told):
    assert after_head(text).warnings == (told,)


def test_a_second_creature_is_not_mixed_into_the_first():
    sheet = read(f"{CLEAN}\n{HEAD}Horn (15): 2d imp")
    assert (sheet.attacks, sheet.hp) == (read(CLEAN).attacks, 16)
    assert 'second stat block is left out: all from "Reed Skulk' in sheet.warnings[0]


@pytest.mark.parametrize(
    ("lead", "unit"),
    [
        *(("Bite (14): ", unit) for unit in ("1", "+1 ", ";", "1d cr or ", "A (9) 1d cr ")),
        *(("Traits: ", "("), ("Skills: ", "a "), ("DR 1 ", "DR 1 "), ("", "*a "), ("", "|")),
    ],
)
def test_no_text_takes_long(lead, unit):
    start = time.process_time()
    sheet = read((HEAD + lead + unit * MAX_CHARACTERS)[:MAX_CHARACTERS])
    assert (sheet.st, time.process_time() - start < 1.5) == (12, True)


def test_attacks_have_a_limit():
    sheet = after_head("".join(f"Arm {n} (9): 1d cr\n" for n in range(201)))
    assert len(sheet.attacks) == 200
    assert sheet.warnings == ("Arm 200 is left out, past the first 200 attacks.",)


def test_what_is_shot_or_spat_is_ranged_unless_it_has_a_reach():
    sheet = after_head("Luger (12): 2d pi, ST 9\nSpit (12): 1d cor\nBreath (9): 1d tox. Reach C")
    assert [each.delivery for each in sheet.attacks] == ["shot", "shot", "melee"]
    assert sheet.attacks[0].stats == {"strength": "9"}
