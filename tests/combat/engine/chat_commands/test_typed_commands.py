import random

import msgspec
import pytest

from combat.engine.chat_commands.completions import Speaking, completions
from combat.engine.chat_commands.forms import FORMULAS, SLASHES
from combat.engine.chat_commands.reading import read_line
from combat.engine.core.audience import Sight
from combat.engine.core.refusal import Refusal
from combat.engine.features.chat.commands import Line
from combat.engine.secrecy.visibility import seen_as
from combat.engine.viewing.cards import narrate
from tests.support.fight import ANA, BO, FAN, GM, Fight, duel
from tests.support.lines import refusal, type_in
from wording.text import text
from wording.wire import worded

MIRA = {
    "st": 13,
    "ht": 12,
    "block": 11,
    "skills": ["Stealth 13", "Streetwise 11", "Fast-Talk 12", "Broadsword 15", "Guns (Pistol) 9"],
    "weapon": {"name": "Broadsword"},
    "also": [{"name": "Short Spear", "skill": 12, "damage": "1d imp"}],
}


def table(rules=None):
    fight, mira, orc = duel(MIRA, rules=rules)
    fight.do(GM, "edit_sheet", character=mira, resources=[{"name": "Mana", "most": 9, "count": 9}])
    return fight, mira, orc


BLAST = (
    "An explosion of 8d cr ex [3d cut] At 0 yd: blast 24 cr; 3 fragments for 9, 9 and 9 cut. "
    "At 2 yd: blast 4 cr; 3 fragments for 9, 9 and 9 cut. "
    "At 4 yd: blast 2 cr; 2 fragments for 9 and 9 cut."
)
# What the GM is told on Mira's turn, and the ways to type it.
FORMS = {
    "3d: 9": ["/r 3d", "/r 3d6", "/r", "/r3d", "3d", "[3D6]", "/gmroll 3d", "[!3d]", "/blind"],
    "for the door, 3d: 9": [
        *("/r 3d for the door", "/r [3d] for the door", "/r 3d6 # for the door"),
        *("/gmr 3d for the door", "/br 3d for the door", "[!3d] for the door"),
    ],
    "door, 2d cut @Vitals: 6": ["/r 2d cut @Vitals # door", "/r [2d cut @Vitals] door"],
    "the rope, 6d×2 cut: 36": ["/r 6d x 2 cut the rope"],
    "to climb against 13: 9, a success": ["/ra 13 to climb", "/ra [12+1] to climb"],
    "to hide, Stealth against 12: 9, a success": ["/ra Stealth-12 to hide"],
    "Mira rolls HT (for poison): 9 against 11, a success by 2.": [
        *("/r HT-1 for poison", "/gmroll [HT-1] for poison"),
    ],
    "Mira rolls Stealth blind (am I seen?): 9 against 13, a success by 4.": [
        *("[!S:Stealth] am I seen?", "![Stealth] am I seen?", "/blind S:Stealth # am I seen?"),
    ],
    "2d+10: 16": ["/roll 2d+10", "/roll 2d6 + 10"],
    "6d×2 cr: 36": ["/r [6dx2 cr]", "/r 6d*2 cr", "/r [6d6 × 2 cr]", "6dx2cr"],
    "3d against 13: 9, a success": ["/ra 13", "/ra13", "/ra 12 + 1", "/ra [15-2]"],
    "Stealth against 12: 9, a success": ["/ra Stealth-12", "/ra Stealth - 12", "/ra Stealth12"],
    "Mira rolls HT: 9 against 11, a success by 2.": [
        *("[HT-1]", "HT-1", "[ HT - 1 ]", "[HT−1]", "[HT+2-3]", "/r [HT-1]", "[HT-1 @Mira]"),
    ],
    "Mira rolls HT blind: 9 against 11, a success by 2.": [
        *("[!HT-1]", "!HT-1", "![HT-1]", "[ ! HT -1]", "/blind HT-1", "/r [!HT-1]"),
    ],
    "Mira rolls Stealth: 9 against 16, a success by 7.": [
        *("[S:Stealth +3]", "S:Stealth+3", "S: Stealth +3", "[ S : Ste + 3 ]", '[Sk:"Stea*"+3]'),
        *("/ra Stealth +3", "/r Stealth+3"),
    ],
    "Mira rolls Fast-Talk: 9 against 11, a success by 2.": ["[S:Fast-Talk-1]", "[S:fast talk -1]"],
    "Mira rolls Guns (Pistol): 9 against 9, a success by 0.": ["[S:Guns]", "[S:Pistol]"],
    # The skill of that name is 15, and the weapon 14.
    "Mira rolls Broadsword: 9 against 12, a success by 3.": [
        *(
            "[A:Broadsword -2]",
            "A:Broad-2",
            "[M:Broad-2]",
            "[A:Broad sword - 2]",
            "[S:Broadsword-3]",
        ),
    ],
    "Mira rolls Parry (Broadsword): 9 against 10, a success by 1.": [
        *("[P:Broadsword]", "P:Broad", "[Parry]"),
    ],
    "Mira rolls Parry (Short Spear): 9 against 9, a success by 0.": ["[P:Spear]"],
    "Mira rolls Block (Shield): 9 against 11, a success by 2.": ["[B:Shield]", "B:Sh", "[Block]"],
    "Mira rolls Dodge: 9 against 9, a success by 0.": ["[Dodge]", "Dodge"],
    "2d+8(2) imp: 14": ["[2d+8(2) imp]", "2d6 + 8 (2) imp", "[2d+8(2)imp]"],
    "Mira, 2d cut: 6": ["[sw+1 cut]", "sw + 1 cut", "[swing+1 cutting]"],
    "Mira, 1d imp: 3": ["[thr imp]"],
    "12 cut: 12": ["[12 cut]", "12 cut", "12cut"],
    "3d cr @Vitals: 9": ["[3d cr @Vitals]", "3d6cr@vit", "[3d cr @ Vitals]"],
    "text": ["/w gm text", "/whisper  gm  text", "/w [gm] text", "/w gm: text", "/say text"],
    BLAST: [
        "/explosion 8d[3d] 0 2 4",
        "/explosion 8d6 cr ex [3d6 cut] 0, 2, 4",
        "/explosion8d[3d]0 2 4",
    ],
}
CHANGES = {
    ("hp", 10): ["/hp -3", "/hp-3", "/hp - 3 poison", "/hp =10", "/hp -3 @mi"],
    ("hp", 8): ["/hp -1d+2", "/hp -2d-1 poison", "/hp - 2d6 - 1 @Mira"],
    ("fp", 13): ["/fp +1", "/fp+1", "/fp +1d-2"],
    ("posture", "lying"): ["/status on prone", "/status  on  lying", "/status prone"],
    ("conditions", ("stunned",)): ["/status on stun", "/status toggle stunned"],
    ("resources", (("Mana", 7),)): ["/resource Mana -2", "/resource ma-2"],
}


def spellings(lines):
    for line in lines:
        yield from (line, line.upper(), line.lower(), f"  {line} ")
        if not line.startswith(("[", "![")):
            yield f"[{line}]"


@pytest.mark.parametrize(("news", "lines"), FORMS.items(), ids=[each[0] for each in FORMS.values()])
def test_each_form_in_each_spelling(news, lines):
    fight, _, orc = table()
    for line in spellings(lines):
        before = len(fight.log)
        type_in(fight, ANA, line, target=orc)
        seen = [seen_as(each, Sight.EVERYTHING) for each in fight.log[before:]]
        card = worded(narrate(seen, False, False))
        assert " ".join([card.title, *card.notes]).lower() == news.lower(), line


@pytest.mark.parametrize(("change", "lines"), CHANGES.items(), ids=str)
def test_a_change_is_made_and_undone(change, lines):
    (field, value), (fight, mira, _) = change, table()
    before = fight[mira]
    for line in spellings(lines):
        type_in(fight, GM, line)
        assert getattr(fight[mira], field) == (dict(value) if field == "resources" else value), line
        fight.do(GM, "undo")
        assert fight[mira] == before


def test_reset_and_off():
    fight, mira, _ = table()
    before = fight[mira]
    for line in ("/hp =-4", "/status on kneel", "/status on dead"):
        type_in(fight, GM, line)
    assert (fight[mira].hp, fight[mira].posture, fight[mira].is_down) == (-4, "kneeling", True)
    for line in ("/hp reset", "/status off kneel", "/status dead"):
        type_in(fight, GM, f"{line} @Mira")
    assert (fight[mira].hp, fight[mira].posture) == (before.hp, "standing")
    assert not fight[mira].is_down


@pytest.mark.parametrize(
    "line", list(spellings(["/quick-contest 10 vs 12", "/qc10vs12", "/qc 10 v. 12"]))
)
def test_a_quick_contest(line):
    for who in (GM, ANA):
        assert type_in(Fight(), who, line).contest_decided.margin == -2


@pytest.mark.parametrize(
    "line",
    [
        *("[laughs]", "[aside] hello", "see [B345] for that", "[2 goblins left]", "[1]", "12"),
        *("[1st round]", "[swing low]", "[Basketry]", "[Will he?]", "Dodge!", "will - he is late"),
        *("A: yes", "P.S. hi", "b:)", "roll on", "[]", "[!]", "!!", "!!wow", "!wow", "swing"),
        *("3d printers", "block", "touch @home", "1+1", "[2days later]", "and/or", "[" * 4000),
    ],
    ids=lambda line: line[:30],
)
def test_talk_stays_talk(line):
    assert type_in(table()[0], ANA, line).said.text == line


@pytest.mark.parametrize(
    ("who", "line", "code", "named"),
    [
        (ANA, "/stauts on prone", "bad_line", "The nearest is /status. /help"),
        (ANA, "/expl 8d", "bad_line", "/explosion"),
        (ANA, "/", "bad_line", "/help"),
        (ANA, "[S:St]", "ambiguous_name", "Stealth or Streetwise"),
        (ANA, "[S:Basket]", "unknown_name", 'Mira has no skill called "Basket"'),
        (ANA, "!S: Basket", "unknown_name", "Basket"),
        (ANA, "[!Basket]", "unknown_name", "Basket"),
        (ANA, "[B:Broadsword]", "unknown_name", "no block"),
        (ANA, "[HT12]", "bad_line", "/ra HT-12"),
        (ANA, "[HT+101]", "bad_line", "modifier"),
        (ANA, "[2d ct]", "bad_notation", '"ct"'),
        (ANA, "[3d cr @Wing]", "unknown_name", 'Orc has no location called "Wing"'),
        (ANA, "[3d @Vitals]", "bad_roll", "type"),
        (ANA, "[HT @Orc]", "not_your_character", "Orc"),
        (ANA, "/hp -3 @target", "not_your_character", "Orc"),
        (ANA, "/damage 2d cr", "gm_only", "GM"),
        (ANA, "/ra Stealth -2", "bad_line", "/r Stealth-2"),
        (ANA, "/r 2d ct", "bad_notation", '"ct"'),
        (ANA, "/r 1d20", "bad_line", "six sides"),
        (ANA, "/r d6", "bad_line", "1d"),
        (ANA, "/gr 3d", "bad_line", "/gmr"),
        (ANA, "[!Basket] is it safe?", "unknown_name", "Basket"),
        (ANA, "[!Per] " + "is it safe? " * 30, "bad_line", "300 characters"),
        (ANA, "/ra 500", "bad_line", "against"),
        (ANA, "/explosion", "bad_line", "/explosion 8d[3d] 0 2 4"),
        (ANA, "/explosion 8d -2 x", "bad_notation", "8d -2 x"),
        (ANA, "/explosion 600d 1 2", "too_many", "1,000 dice"),
        (ANA, "/explosion 1d" + " 1" * 21, "bad_line", "yards"),
        (BO, "[Dodge]", "no_character", "you have none"),
        (FAN, "/r 3d", "spectator", "watch"),
        (GM, "/hp 3", "bad_line", "/hp -3"),
        (GM, "/hp =1d", "bad_line", "/hp -1d"),
        (GM, "/hp -999dx999", "bad_line", "/hp -1d"),
        (GM, "/hp -1d " + "a" * 250, "bad_line", "reason"),
        (GM, "/hp -9999999", "bad_line", "hp"),
        (GM, "/hp reset", "no_change", "Mira"),
        (GM, "/status on sleepy", "unknown_name", "prone"),
        (GM, "/status on cr", "ambiguous_name", "crouching or crawling"),
        (GM, "/status off prone", "no_change", "Mira is not lying"),
        (GM, "/status off standing", "bad_line", "which posture"),
        (GM, "/resource Mana -10", "too_few", "9 left"),
        (GM, "/damage 2d", "bad_notation", "no damage type"),
    ],
    ids=lambda each: each[:24] if isinstance(each, str) else "",
)
def test_a_bad_line_is_told_why(who, line, code, named):
    fight, _, orc = table()
    refused = refusal(fight, who, line, target=orc)
    assert refused.code == code
    assert named in text(refused.message)


def test_whom_a_line_speaks_for():
    fight, mira, orc = table()

    def roller(who, text="[HT]", **fields):
        return type_in(fight, who, text, **fields).check_made.character

    wren = fight.add(ANA, "Wren")
    assert [roller(ANA), roller(ANA, character=wren), roller(ANA, "[HT @wr]")] == [mira, wren, wren]
    assert [roller(GM), roller(GM, "[HT @target]", target=orc)] == [mira, orc]
    assert refusal(fight, BO, "[HT]", character=mira).code == "not_your_character"
    fight.do(GM, "end_turn")
    assert [roller(GM), roller(ANA)] == [orc, mira]
    fight.do(GM, "end_encounter")
    assert {refusal(fight, who, "[HT]").code for who in (GM, ANA)} == {"no_character"}
    assert refusal(fight, GM, "[sw cut]").code == "no_character"
    assert refusal(fight, GM, "/damage 1d cut").code == "no_target"


def test_a_defense_is_rolled_as_it_now_stands():
    fight, *_ = table()
    for line in ("/status on prone", "/status on stunned"):
        type_in(fight, GM, line)
    assert type_in(fight, ANA, "[P:Broadsword +1]").check_made.score.total == 10 - 3 - 4 + 1


def test_a_typed_roll_is_replayed_like_a_tapped_one():
    fight, *_ = table()
    type_in(fight, ANA, "[A:Broadsword]")
    fight.do(GM, "correct_roll", roll=len(fight.log), total=15)
    assert fight.news(ANA) == "Mira rolls Broadsword: 15 against 14, a failure by 1."


def test_a_player_asks_the_gm_and_the_request_outlasts_the_turn():
    fight, mira, _ = table()
    before = fight[mira]
    for line in ("/hp -1", "/hp -3 poison", "/fp -1", "/status on prone"):
        type_in(fight, ANA, line)
    assert fight[mira] == before
    assert not fight.view(BO).requests
    fight.do(GM, "end_turn")
    (request,) = fight.view(GM).requests
    assert request.what == "-3 HP, -1 FP, lying (poison)"
    assert fight.refusal(ANA, "override", request=request.id) == "gm_only"
    fight.do(GM, "override", request=request.id)
    assert (fight[mira].hp, fight[mira].fp, fight[mira].posture) == (10, 11, "lying")
    fight.do(GM, "undo")
    assert (fight[mira].hp, fight[mira].posture) == (13, "standing")
    type_in(fight, ANA, "/hp +5")
    fight.do(GM, "override", request=len(fight.log), granted=False)
    assert (fight[mira].hp, fight.cards(ANA)[-1].notes) == (13, ["The GM says no."])
    type_in(fight, ANA, "/hp -9")
    withdrawal = {"request": len(fight.log), "granted": False}
    assert fight.refusal(BO, "override", **withdrawal) == "stale_request"
    fight.do(ANA, "override", **withdrawal)
    assert fight.cards(ANA)[-1].notes == ["The request is withdrawn."]
    assert (fight[mira].hp, fight.view(GM).requests) == (13, [])


def test_dice_for_hp_are_shown_to_those_who_may_know_the_hp():
    fight, mira, orc = table()
    type_in(fight, ANA, "/hp -1d poison")
    assert fight.news(BO) == "Mira's HP, 1d: 3"
    assert (fight[mira].hp, fight.view(GM).requests[0].what) == (13, "-3 HP (poison)")
    type_in(fight, GM, "/hp -1d-5")
    assert fight[mira].hp == 13
    type_in(fight, GM, "/hp -2d @Orc")
    assert (fight[orc].hp, fight.seen(ANA)[-2].type) == (4, "hidden")


def test_rolled_damage_is_applied_through_the_pipeline():
    fight, _, orc = table()
    type_in(fight, ANA, "[1d-1(2) imp @vit]")
    assert fight[orc].hp == 10
    damage = fight.cards(GM)[-1].damage
    assert damage == "2(2) imp @vit"
    wound = type_in(fight, GM, f"/damage {damage}", target=orc).wound_taken
    assert (wound.location, wound.injury, fight[orc].hp) == ("vitals", 6, 4)
    fight.do(GM, "undo")
    assert type_in(fight, GM, "/damage sw cr @arm", target=orc).damage_rolled.damage == "2d-1 cr"


@pytest.mark.parametrize(("rolls", "blasts", "shards"), [("per_target", 3, 8), ("all_once", 1, 1)])
def test_an_explosion_goes_by_the_rules_in_force(rolls, blasts, shards):
    fight = Fight()
    fight.do(GM, "set_rules", rules={"explosions": {"damage_rolls": rolls}})
    texts = [each.text for each in type_in(fight, ANA, "/explosion 8d[3d] 0 2 4").all("rolled")]
    assert (texts.count("8d cr ex [3d cut]"), texts.count("3d cut")) == (blasts, shards)
    assert fight.news(FAN) == BLAST


def test_an_explosion_has_its_radii():
    fight = Fight()
    fight.do(ANA, "line", [6], 18, 9, [2], [2], text="/explosion 1d x 2 [1d] 4 5 6")
    assert fight.cards(ANA)[-1].notes == [
        "At 4 yd: blast 1 cr; no fragment hits.",
        "At 5 yd: 2 fragments for 2 and 2 cut.",
        "At 6 yd: out of reach.",
    ]


@pytest.mark.parametrize(
    ("line", "blind"),
    [
        *((line, True) for line in ("[!HT-1]", "[!S:Stealth]", "[!Dodge]", "[!sw cut @Face]")),
        *((line, True) for line in ("/blind 3d", "/gmroll !HT", "[!Per] is he lying?")),
        *((line, False) for line in ("/gmroll 3d", "/gmroll [S:Stealth]", "/gmroll sw cut")),
    ],
)
def test_the_dice_of_a_secret_roll_change_nothing_that_others_get(line, blind):
    def got(face):
        fight, *_ = table()
        before = len(fight.log)
        fight.run(ANA, Line(line), lambda: face)
        assert {each.type for each in fight.seen(BO)[before:]} == {"hidden"}
        return {
            who: (
                [each.data for each in fight.seen(who)],
                [each.damage for each in fight.cards(who)],
            )
            for who in (GM, ANA, BO, FAN)
        }

    low, high = got(1), got(6)
    assert {who for who in low if low[who] != high[who]} == ({GM} if blind else {GM, ANA})


def test_an_npcs_strength_and_an_unseen_npcs_name_stay_secret():
    fight, _, orc = table()
    assert type_in(fight, GM, "[sw cut]", character=orc).rolled.to == "gm"
    assert fight.seen(ANA)[-1].type == "hidden"
    lurker = fight.add(GM, "Lurker")
    assert refusal(fight, ANA, "[HT @Lurker]").code == "unknown_name"
    assert refusal(fight, ANA, "[1d cr @Face]", target=lurker).code == "unknown_character"
    assert b"Lurker" not in msgspec.json.encode(completions(fight.scene(ANA), Speaking()))
    assert "Lurker" in completions(fight.scene(GM), Speaking()).characters


def test_help_lists_every_form_and_logs_nothing():
    fight, _, orc = table()
    told = refusal(fight, ANA, "/help")
    assert told.code == "help"
    for example in (each for form in (*FORMULAS, *SLASHES) for each in form.examples):
        assert example in str(told)
        if example != "/help":
            fight.do(GM, "adjust", character=fight.game.encounter.acting, hp=-1, add=["stunned"])
            command = read_line(fight.scene(GM), Line(example, target=orc))
            assert (command.type == "say") == example.startswith(("/w ", "/say"))


def test_every_completion_from_the_sheet_rolls_the_number_that_it_shows():
    fight, *_ = table()
    offered = completions(fight.scene(ANA), Speaking())
    lines = {each.after + each.text: each.hint for each in offered.completions}
    assert {"/w bo ", "/w gm ", "/status on prone", "/resource Mana ", "/explosion "} < set(lines)
    assert {"[S:Stealth]", "[A:Short Spear]", "[P:Broadsword]", "[B:Shield]", "[HT]"} < set(lines)
    assert "/damage " not in lines
    for line, hint in lines.items():
        if line.startswith("[D:") and line.endswith("]"):
            assert type_in(fight, ANA, line).rolled.text == hint, line
        elif line.endswith("]"):
            assert str(type_in(fight, ANA, line).check_made.score.total) == hint, line


def test_no_line_crashes_and_none_is_refused_after_a_die():
    chance, (fight, mira, orc) = random.Random(7), table()
    seeds = [line for lines in (*FORMS.values(), *CHANGES.values()) for line in lines]
    seeds += [each for form in SLASHES for each in form.examples]
    bits = [*"[]!/@:+-=*×(),. \n0d9xß٣²İ\u202e", "999999999", "vs", "sw", "ex", "target", "a" * 250]
    bits += [*"|\"'?", "*Costs 1FP", "*Costs 1 Mana", "D:", "CR:"]
    outcomes = set()
    for _ in range(2000):
        text = chance.choice(seeds)
        for _ in range(chance.randint(0, 3)):
            at = chance.randint(0, len(text))
            put = chance.choice([*bits, "", "", chance.choice(seeds)])
            text = text[:at] + put + text[at + chance.randint(0, 3) :]
        line = Line(text, chance.choice([None, None, mira]), chance.choice([None, orc, orc, 999]))
        if len(fight.log) > 100:
            assert fight.cards(GM)
            assert fight.cards(BO)
            fight, mira, orc = table()
        drawn = []
        try:
            happened = fight.run(chance.choice([GM, ANA]), line, lambda at=drawn: at.append(3) or 3)
            outcomes.add(happened[0].type)
        except Refusal:
            assert not drawn, text
    assert {"said", "rolled", "check_made", "adjusted", "explosion_rolled"} < outcomes


@pytest.mark.parametrize("text", ["[Tracking]", "[fast-talk]"])
def test_a_common_skill_that_he_lacks_is_refused_and_not_said(text):
    fight, *_ = duel()
    assert fight.refusal(ANA, "line", text=text) == "unknown_name"
