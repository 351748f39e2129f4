"""Rolls as players of Foundry's GURPS Game Aid type them."""

import pytest

from tests.support.fight import ANA, BO, GM, duel, typed
from tests.support.lines import refusal, type_in
from wording.text import text

MIRA = {
    "skills": ["Stealth 12", "Acrobatics 14", "Fast-Talk 11"],
    "weapon": {"name": "Spear", "damage": "1d+2 imp"},
    "also": [
        {"name": "Mk-12 Rifle", "skill": 13, "damage": "5d pi", "delivery": "shot"},
        {"name": "Axe (swung)", "skill": 11, "damage": "sw+2 cut"},
        {"name": "Axe (butt)", "skill": 11, "damage": "thr cr"},
    ],
}


def table():
    fight, mira, orc = duel(MIRA)
    fight.do(
        GM,
        "edit_sheet",
        character=mira,
        resources=[{"name": "Mana", "most": 9, "count": 9}],
        traits=[{"name": "Bad Temper", "self_control": 12}],
    )
    return fight, mira, orc


def news(fight, who=GM):
    card = fight.cards(who)[-1]
    return " ".join([card.title, *card.notes])


FORMS = {
    "Mira rolls Acrobatics: 9 against 14": [
        *("[S:Acrobatics | DX-6]", "[DX-6|S:Acro]", "S:Acrobatics | DX-6", "[Skill:Acrobatics]"),
        *("[S:Climbing | S:Stealth | S:Acrobatics]", "[Acrobatics | DX]", "[[S:Acrobatics]]"),
    ],
    "Mira rolls DX: 9 against 7": ["[S:Climbing | DX-5]", "/r S:Climbing|DX-5", "[Climb | DX-5]"],
    "Mira rolls DX: 9 against 12": ["[S:Acrobatics -4 | DX]"],
    "Mira rolls Stealth: 9 against 12": ["[Stealth]"],
    "Mira rolls Stealth: 9 against 14": ["[Stealth+2]", "[Stealth +2]"],
    "Mira rolls Stealth (Sneak past): 9 against 12": [
        *('["Sneak past" S:Stealth]', "['Sneak past'S:Stealth]", "[“Sneak past” S:Stealth]"),
        *('/r ["Sneak past" S:Stealth]', '"Sneak past" S:Stealth', "[S:Stealth] Sneak past"),
        *('[S:"Stealth" Sneak past]', "[S:Stealth +0 Sneak past]", "[Stealth +1 -1 Sneak past]"),
    ],
    "Mira rolls Stealth blind (Sneak): 9": ['["Sneak" !S:Stealth]', '[!"Sneak" S:Stealth]'],
    "Mira rolls HT (poison): 9 against 9": ["[HT-1 poison]", "[HT-1] poison", "/r HT -1 poison"],
    "Mira rolls Will (to resist): 9 against 10": ["[Will to resist]", "[Will]: to resist"],
    "Mira rolls Fright Check (for the ghost): 9": ["[Fright Check for the ghost]"],
    "Mira rolls Mk-12 Rifle: 9 against 11": ["[A:Mk-12 Rifle -2]", "[Ranged:Mk-12 Rifle-2]"],
    "Mira rolls Parry (Spear): 9 against 10": ["[Parry:Spear]", "Parry: Spear", "[parry:sp*]"],
    "Mira's Spear, 1d+2 imp: 5": ["[D:Spear]", "D:Spear", '[D:"Spe*"]', "[Damage: Spear @Mira]"],
    "Mira's Spear, 1d+4 imp @Vitals: 7": ["[D:Spear +2 @vit]"],
    "Mira's Axe (swung), 1d+2 cut: 5": ["[D:Axe (swung)]", "[D:swung]"],
    "2d cut: 6": ["[Damage: 2d cut]", "[[/r 2d cut]]", '["Chop" /r 2d cut]'],
    "3d against 12: 9, a success": ["3d6 vs 12", "[3d <= 12]", "/r 3d against 12"],
    "Chop, 2d cut: 6": ['["Chop" 2d cut]', "[2d cut] Chop"],
    "Self-control against 12: 9, a success": ["[CR: 12]", "[CR:12]", "CR: 12", "[cr 14 -2]"],
    "Self-control (Bad Temper) against 6: 9, a failure": ["[CR: 6 Bad Temper]"],
    "Mira rolls Bad Temper: 9 against 12": ["[CR: 12 Bad Temper]", "[CR: Bad Temper]", "[CR:bad]"],
}


@pytest.mark.parametrize(
    ("line", "told"), [(line, told) for told, lines in FORMS.items() for line in lines]
)
def test_each_form(line, told):
    fight, _, orc = table()
    type_in(fight, ANA, line, target=orc)
    assert news(fight).startswith(told)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("/r [2d burn *Costs 2FP]", "Mira, 2d burn: 6"),
        ("2d burn *costs 2 fp", "Mira, 2d burn: 6"),
        ("/r 3d *Costs 2FP", "Mira, 3d: 9"),
        ("[6d*2 cr * 2FP]", "Mira, 6d×2 cr: 36"),
        ('["Bolt *Costs 2FP" 1d burn *Per 2FP]', "Bolt *Costs 2FP, 1d burn: 3"),
        ("/ra 13 to climb *Costs 2FP", "to climb against 13: 9"),
        ("[D:Spear *Costs 2FP]", "Mira's Spear, 1d+2 imp: 5"),
        ("[S:Stealth *Costs 2FP]", "Mira rolls Stealth: 9 against 12"),
        ("[S:Climbing | DX-5 *Cost 2FP]", "Mira rolls DX: 9 against 7"),
        ("[HT *Costs 2FP]", "Mira rolls HT: 9 against 10"),
        ("[HT *Costs 2FP @Mira] to run", "Mira rolls HT (to run): 9 against 10"),
    ],
)
def test_a_cost_is_paid_and_undone_with_its_roll(line, told):
    fight, mira, _ = table()
    type_in(fight, ANA, "[DX]")
    before = len(fight.log)
    type_in(fight, ANA, line)
    assert (fight[mira].fp, {each.exchange for each in fight.log[before:]}) == (8, {before + 1})
    assert news(fight).startswith(told)
    assert news(fight).endswith("Mira loses 2 FP to the effort.")
    assert fight.do(GM, "undo").undone.exchanges == (before + 1,)
    assert fight[mira].fp == 10


def test_damage_with_a_cost_can_be_applied():
    fight, *_ = table()
    type_in(fight, ANA, "[2d burn *Costs 2FP]")
    assert (fight.cards(GM)[-1].kind, fight.cards(GM)[-1].damage) == ("roll", "6 burn")


def test_a_cost_may_be_hp_or_a_counter_and_fp_below_zero_cost_hp():
    fight, mira, _ = table()
    type_in(fight, ANA, "[HT *Costs 1HP *Costs 3 Mana]")
    type_in(fight, ANA, "[1d cr *Costs 2tr(Mana) *Costs 12FP]")
    assert (fight[mira].hp, fight[mira].fp, fight[mira].resources) == (7, -2, {"Mana": 4})


def test_a_cost_is_paid_once_when_real_dice_fall_and_are_corrected():
    fight, mira, _ = table()
    fight.do(GM, "set_options", real_dice=True)
    fight.do(ANA, "set_control", character=mira, real_dice=True)
    type_in(fight, ANA, "[HT *Costs 2FP]")
    assert fight[mira].fp == 10
    fight.answer(ANA, dice=typed(check=15))
    fight.do(ANA, "correct_roll", roll=fight.chances(ANA).rolls[0].roll, total=5)
    assert fight[mira].fp == 8


def test_a_secret_rolls_cost_does_not_tell_what_it_was():
    fight, *_ = table()
    for line in ('["Poison the ale" !S:Stealth *Costs 1FP]', '/gmr "Poison the ale" 3d *Costs 1FP'):
        type_in(fight, ANA, line)
        assert news(fight, BO) == "Mira loses 1 FP to the effort."


def test_an_npcs_damage_is_kept_from_the_table():
    fight, *_ = table()
    assert type_in(fight, GM, "[D:Sword @Orc]").rolled.to == "gm"


@pytest.mark.parametrize(
    ("line", "way"),
    [
        *((line, "Write 3d") for line in ("/r 0d", "[0d]", "0d6", "/r 0d+2", "/r 5", "[0d cut]")),
        *((line, "Write 3d") for line in ("/hp -0d", "/explosion 0d", "/r 0d *Costs 1FP")),
        *((line, "[DX+2]") for line in ("[+2 to hit]", "[-1]", '["Aim" +2]', "[+1d cut]")),
        *((line, "/ra Stealth-12") for line in ("[Stealth-12]", "[Stealth 12]", "[S:Stealth=12]")),
        *((line, "/ra HT-12") for line in ("[HT 12]", "[HT12+1]", "[HT: 12]", "[HT12 poison]")),
        *((line, "Close the bracket") for line in ("[HT-1", "[S:Stealth", "[3d", "[HT-1)")),
        *((line, "six sides") for line in ("[d20]", "[d6]", "1d20", "[2d10+1]")),
        *((line, "slash: /r") for line in ("!roll 3d6", "\\r 3d", ".r 3d6")),
        ("[HT] [DX]", "one roll"),
        ("[S:Stealth |]", "each side"),
        ("[S:Stealth (Based:IQ)]", "[S:Stealth -2]"),
        ('[S:Stealth ? "Hidden" : "Seen"]', "no conditions"),
        ("[?S:Stealth]", "no conditions"),
        ("[S:Stealth -2 dark +1 boots]", "before the words"),
        ("[S:Climbing | S:Jumping]", 'no skill called "Climbing"'),
        ("[Climbing-2]", 'no score called "Climbing"'),
        ("[S:Fast Draw]", 'no skill called "Fast Draw"'),
        ("[D:Axe]", "Axe (swung)"),
        ("[D:Bow]", 'no attack called "Bow"'),
        ("[CR: Greed]", "no self-control number"),
        ("[CR:]", "[CR: 12]"),
        ("[2d cut, 1d burn]", '", 1d burn"'),
        ("[5 injury]", '"injury"'),
        ("[HT *Costs two FP]", "*Costs 2FP"),
        ("[HT *Costs 1FP and 1HP]", "a * for each"),
        ("[HT *Costs 1FP *Costs 2FP]", "each cost once"),
        ("[HT *Costs 0FP]", "amount"),
        ("[3d *Costs 10 Mana]", "9 left"),
        ("[3d *Costs 1FP *Costs 1 Ki]", 'no resource called "Ki"'),
        ("[S:Basket *Costs 2FP]", "Basket"),
        ("[3d @Vitals *Costs 2FP]", "type"),
        ("[HT-1] " + "on and " * 60, "300 characters"),
    ],
    ids=lambda each: each[:30],
)
def test_what_cannot_be_rolled_is_refused_and_costs_nothing(line, way):
    assert way in text(refusal(table()[0], ANA, line).message)


@pytest.mark.parametrize(
    "line",
    [
        *("D: oh no", "D:", "Damage: lots of it", "Parry: no chance", "that *costs 2FP* right?"),
        *('["Halt!" he cried]', '"Halt!" he cried', "[left | right]", "yes | no", "[Per the map]"),
        *("[Touch the wall]", "[St. Anne's]", "[round 2]", "[B-52]", "[PDF:B102]", "[d]", "+1"),
        *("[Mira] I go left", "[OOC] roll 3d6?", "[sighs", "*costs me dearly*", "[crying]", "12-3"),
        *('"Why?" /shrug', "[10 days later] we arrive", "[x-ray]", "[2-3]"),
        *("I took Fit [5] and Laziness [-10]", "ask [Mira] first", "2 for you", "roll over"),
    ],
)
def test_talk_stays_talk(line):
    assert type_in(table()[0], ANA, line).said.text == line


@pytest.mark.parametrize(
    ("line", "roll"),
    [
        ("I try [HT-1] later", "[HT-1]"),
        ("[3d] or [2d]", "[3d]"),
        ("[laughs] I sneak [S:Stealth +2]", "[S:Stealth +2]"),
        ("take [4d [2d] cr ex], all of you", "[2d]"),
        ("well, " * 100 + "[Dodge]", "[Dodge]"),
        ("roll 3d6", "3d6"),
        ("HT-1 vs poison", "HT-1"),
        ("3d6 for the door", "3d6"),
    ],
    ids=lambda each: each[-30:],
)
def test_a_roll_among_other_words_is_neither_made_nor_said_unasked(line, roll):
    fight = table()[0]
    assert f"type /r {roll} on a line of its own" in text(refusal(fight, ANA, line).message)
    assert type_in(fight, ANA, f"/say {line}").said.text == line


def test_a_second_roll_is_not_lost_in_the_first_ones_comment():
    assert "one roll on a line" in text(refusal(table()[0], ANA, "/r [3d] or [2d]").message)
