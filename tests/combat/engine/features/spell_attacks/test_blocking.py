"""Blocking spells, whose casting roll is the defense (B241)."""

import pytest

from tests.combat.engine.features.spell_attacks.mages import mage, school
from tests.support.casting import cast, pass_turn
from tests.support.fight import ANA, GM, duel, on_map
from tests.support.spells import BOOK, teach

BLOCKS = ("Deflect Energy", "Deflect Missile", "Iron Arm", "Blink", "Ward")
BOW = {"name": "Bow", "damage": "1d imp", "delivery": "missile"}
LASER = {"name": "Laser Pistol", "damage": "2d tbb", "delivery": "shot"}


def attacked(weapon=None, places=None):
    fight, mira, orc = mage(*BLOCKS, orc={"weapon": weapon})
    if places:
        on_map(fight, dict(zip((mira, orc), places, strict=True)))
    pass_turn(fight, mira)
    fight.attack(GM, orc, mira, 9, yards=1)
    return fight, mira, orc


@pytest.mark.parametrize(
    ("weapon", "spell"), [(None, "Iron Arm"), (BOW, "Deflect Missile"), (LASER, "Deflect Energy")]
)
def test_each_is_offered_only_against_what_it_stops(weapon, spell):
    fight, mira, _ = attacked(weapon)
    offered = {name: score for name, score in fight.defenses(ANA).items() if name in BLOCKS}
    assert offered == {spell: 14, "Blink": 14}
    fight.answer(ANA, 14, choice=f"spell:{spell}")
    assert (fight[mira].hp, fight[mira].fp) == (10, 9)
    assert fight.story(ANA).startswith("Mira avoids Orc's")


def test_a_failure_lets_the_blow_land_and_there_is_one_try_a_turn():
    fight, mira, orc = attacked()
    assert fight.refusal(ANA, "cast", character=mira, spell="Iron Arm") == "answer_the_prompt"
    fight.do(GM, "cancel", prompt=fight.prompt.id)
    fight.attack(GM, orc, mira, 9)
    fight.answer(ANA, 15, [1, 1], choice="spell:Iron Arm")
    assert (fight[mira].hp, fight[mira].fp) == (7, 9)
    fight.attack(GM, orc, mira, 9)
    again = fight.refusal(ANA, "answer", prompt=fight.prompt.id, choice="spell:Blink")
    assert again == "already_warded"


@pytest.mark.parametrize(("to", "hex"), [(None, (10, 13)), ((12, 10), (12, 10))])
def test_a_blink_moves_his_token(to, hex):
    fight, mira, _ = attacked(places=[(10, 10, 0), (10, 9, 3)])
    answer = {"prompt": fight.prompt.id, "choice": "spell:Blink"}
    assert fight.refusal(ANA, "answer", to=(10, 14), **answer) == "bad_answer"
    fight.do(ANA, "answer", 10, to=to, **answer)
    assert (fight[mira].token.hex, fight[mira].fp) == (hex, 8)


@pytest.mark.parametrize(("level", "fp", "casts"), [(15, 0, True), (10, 0, False), (15, -6, False)])
def test_an_npc_blocks_only_if_it_is_plainly_better_and_leaves_him_fresh(level, fp, casts):
    fight, mira, orc = duel()
    school(fight, orc, "Iron Arm", level=level)
    if fp:
        fight.do(GM, "adjust", character=orc, fp=fp)
    assert ("spell_cast" in fight.attack(ANA, mira, orc, 9, 6).types) == casts
    assert fight[orc].fp == 10 + fp - casts  # skill 15 makes it no cheaper


@pytest.mark.parametrize(("roll", "stopped"), [(10, True), (11, False)])
def test_a_ward_has_to_beat_the_spell(roll, stopped):
    fight, mira, orc = mage("Ward")
    fight.do(GM, **teach(orc, spells=BOOK))
    pass_turn(fight, mira)
    cast(fight, orc, "Drowse", 10, who=GM, targets=[mira])
    assert fight.defenses(ANA) == {"Ward": 14}
    fight.answer(ANA, roll, choice="spell:Ward")
    assert (fight[mira].fp, bool(fight.game.prompts)) == (8, not stopped)
    (tried,) = (each for each in fight.seen(ANA) if each.type == "ward_tried")
    assert "margins" not in tried.data  # they would tell of the orc's skill
