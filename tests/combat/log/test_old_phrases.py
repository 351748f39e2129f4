"""Events that were logged in English, where today's have Messages and flags."""

import json
from functools import partial

import pytest
from msgspec.structs import replace

from combat.engine.core.evolve import evolve
from combat.engine.core.prompts import Answer
from combat.engine.core.state import State
from combat.engine.features.injury.commands import Collide
from combat.engine.features.injury.events import WoundTaken
from combat.engine.values.fighting import A_COLLISION, AN_ATTACK
from combat.engine.values.rolls import TYPED_MODIFIER
from combat.log.codec import decode_entry, encode
from combat.log.old_phrases import PHRASES
from combat.log.upcasting import has_prose
from tests.support.fight import ANA, GM, Fight, duel, terms
from wording.wire import fields_with_messages, worded

ROLL = {"roller": None, "purpose": "chance", "total": 4, "faces": [4], "entered": False}
DECLARED = {
    "attacker": 1, "target": 2, "attack_id": "1", "label": "Bite", "weapon": "attack",
    "delivery": "melee", "location": None, "location_name": None, "yards": None,
    "damage": "1 cr", "notes": [],
}  # fmt: skip


def read(type, fields, version=1, **more):
    entry = {
        "seq": 9, "version": version, "time": "2026-01-01T00:00:00Z", "author": 1, "exchange": 9,
        "author_name": "gm", "audience": {"outline": "all", "numbers": []}, "names": {},
    }  # fmt: skip
    return decode_entry(json.dumps(entry | more | {"event": {"type": type, **fields}}))


def test_each_phrase_is_for_a_field_that_may_hold_a_message():
    assert [key for key in PHRASES if key[1] not in fields_with_messages(key[0])] == []


def test_a_phrase_is_found_at_any_depth_and_other_prose_stays():
    terms = [{"label": "modifier", "value": 2}, {"label": "rain", "value": -1}]
    blow = {"target": 2, "cause": "a collision", "damage": "", "location": None}
    step = {"type": "roll_damage", "blow": blow | {"defense_modifiers": terms}}
    fields = {"character": 2, "kind": "roll", "purpose": None, "dice": 1, "rules": {}}
    (step,) = read("prompt_opened", fields | {"steps": [step], "entered": []}).event.steps
    assert step.blow.cause == A_COLLISION
    assert [each.label for each in step.blow.defense_modifiers] == [TYPED_MODIFIER, "rain"]


def test_an_alias_is_read_as_its_field_is():
    entry = read("attack_declared", DECLARED, veiled=[1], aliases={"label": "attack"})
    assert (entry.aliases["label"], entry.event.label) == (AN_ATTACK, "Bite")


def test_a_users_text_stays_text_in_another_field_or_a_later_version():
    assert read("attack_declared", DECLARED).event.weapon == "attack"
    assert read("attack_declared", DECLARED | {"label": "attack"}, 2).event.label == "attack"


@pytest.mark.parametrize(("about", "quiet"), [("Which limb", True), ("Ricochet", False)])
def test_a_die_that_had_no_sentence_still_has_none(about, quiet):
    assert read("chance_rolled", {"about": about, "roll": ROLL, "result": "-"}).event.quiet is quiet


@pytest.mark.parametrize(
    ("effect", "quiet"),
    [
        ({"name": "Lost right arm", "location": "right_arm", "disables": True}, True),
        ({"name": "Lost in thought"}, False),
    ],
)
def test_only_a_lost_limb_has_no_sentence(effect, quiet):
    fields = {"character": 1, "name": effect["name"], "effect": effect}
    assert read("effect_began", fields).event.quiet is quiet


def reopen(fight):
    """As if an older release had logged all of it so far."""
    logged, fight.log, fight.states = fight.log, [], [State()]
    for entry in logged:
        if old := max(each for each in range(entry.version) if has_prose(type(entry.event), each)):
            entry = decode_entry(encode(replace(worded(entry), version=old)))
        fight.log.append(entry)
        fight.states.append(evolve(fight.states[-1], entry, fight.game_at))
    return fight


def a_fright_check_that_was_asked_for():
    fight, mira, _ = duel()
    fight.do(GM, "call_checks", characters=[mira], name="Fright Check")
    reopen(fight).run(ANA, Answer(fight.prompt.id), lambda: 5)
    return fight.log[-1].event.type == "fright_rolled"


def a_guard_that_is_down():
    fight, mira, orc = duel()
    fight.maneuver(ANA, mira, "evaluate", target=orc)
    fight.do_nothing(orc)
    fight.do(GM, "add_effect", characters=[orc], effect={"name": "Guard down"})
    return list(terms(reopen(fight).option(ANA, mira, orc).score).values()) == [2]


def an_interrupted_attack(posture):
    fight, mira, orc = duel()
    fight.maneuver(ANA, mira, "wait")
    fight.do(GM, "adjust", character=orc, posture=posture)
    fight.attack(GM, orc, mira)
    fight.do(GM, "adjust", character=orc, posture="standing")
    return not reopen(fight).answer(ANA, 16, choice="none").attack_rolled.score.modifiers


def an_interrupted_attack_of_one_who_is_held():
    fight, mira, orc = duel()
    fight.attack(ANA, mira, orc, 9, 16, attack="grapple")
    fight.do_nothing(orc)
    fight.do(GM, "maneuver", character=mira, maneuver="wait")
    fight.attack(GM, orc, mira)
    score = reopen(fight).answer(ANA, 10, choice="none").attack_rolled.score
    return [each.value for each in score.modifiers] == [-4]


def keeps_its_cards(fight):
    cards = fight.cards(GM), fight.cards(ANA)
    return (reopen(fight).cards(GM), fight.cards(ANA)) == cards


def a_typed_modifier():
    fight, mira, orc = duel()
    fight.attack(ANA, mira, orc, 16, modifier=-2)
    return keeps_its_cards(fight)


def a_hidden_attacker():
    fight, mira, orc = duel()
    fight.do(GM, "set_hidden", characters=[orc], hidden=True)
    fight.attack(GM, orc, mira, 9)
    return keeps_its_cards(fight)


def a_collision():
    fight, mira, orc = duel({"st": 20}, {"st": 20})
    fight.do(GM, "collide", [4], [6], target=orc, other=mira, speed=5, grazes=1)
    return keeps_its_cards(fight)


def a_collision_that_waits_for_its_dice():
    fight, mira, orc = duel({"st": 20}, {"st": 20})
    fight.do(GM, "set_options", hold_npcs=True)
    fight.run(GM, Collide(target=mira, other=orc, speed=5), lambda: 2)
    reopen(fight).run(GM, Answer(fight.prompt.id), lambda: 2)
    return next(iter(fight.entries_of([WoundTaken]))).event.cause == A_COLLISION


def a_botched_graze():
    fight, mira, orc = duel(rules={"graze": {"intentional": True}})
    fight.attack(ANA, mira, orc, 13, [6], 5, graze=2)
    return keeps_its_cards(fight)


def first_aid_that_adds_nothing():
    fight = Fight()
    mira = fight.add(ANA, "Mira", skills=["First Aid 12"])
    fight.do(GM, "adjust", character=mira, hp=-4)
    fight.do(ANA, "first_aid", character=mira, target=mira, bandage=True)
    fight.do(ANA, "first_aid", 9, [1], character=mira, target=mira)
    return keeps_its_cards(fight)


def a_dismissed_roll():
    fight, mira, _ = duel()
    fight.do(GM, "set_options", real_dice=True)
    fight.do(ANA, "set_control", character=mira, real_dice=True)
    fight.do(ANA, "check", character=mira, name="HT")
    fight.do(ANA, "cancel", prompt=fight.prompt.id)
    return keeps_its_cards(fight)


def a_foe_who_is_down():
    fight, mira, orc = duel({"damage": "1 cr"})
    fight.do(GM, "adjust", character=orc, add=["unconscious"])
    fight.attack(ANA, mira, orc, 9)
    return keeps_its_cards(fight)


POSTURES = ("crouching", "kneeling", "sitting", "crawling", "lying")
# For each phrase, a game that goes as it should only if the phrase is known.
GAMES = {
    ("Score", "Fright Check"): a_fright_check_that_was_asked_for,
    ("Effect", "Guard down"): a_guard_that_is_down,
    **{("Modifier", each): partial(an_interrupted_attack, each) for each in POSTURES},
    ("Modifier", "held"): an_interrupted_attack_of_one_who_is_held,
    ("Modifier", "modifier"): a_typed_modifier,
    ("AttackDeclared", "attack"): a_hidden_attacker,
    ("Blow", "a collision"): a_collision_that_waits_for_its_dice,
    ("WoundTaken", "a collision"): a_collision,
    ("ChanceRolled", "a solid hit"): a_botched_graze,
    ("ChanceRolled", "1 HP"): first_aid_that_adds_nothing,
    ("CheckSkipped", "dismissed"): a_dismissed_roll,
    ("Undefended", "No defense while out of the fight."): a_foe_who_is_down,
}


@pytest.mark.parametrize(
    ("kind", "field", "phrase"), [(*key, phrase) for key in PHRASES for phrase in PHRASES[key]]
)
def test_an_old_game_goes_on_as_it_would_have(kind, field, phrase, monkeypatch):
    game = GAMES[kind.__name__, phrase]
    assert game()
    monkeypatch.delitem(PHRASES[kind, field], phrase)
    assert not game()


def test_old_corrosion_adds_up_on_any_body():
    fight, _, orc = duel(orc={"dr": 12, "hp": 50})
    fight.do(GM, "edit_sheet", character=orc, body="quadruped")
    fight.do(GM, "damage", target=orc, damage="10 cor", location="tail")
    reopen(fight).do(GM, "damage", target=orc, damage="10 cor", location="tail")
    assert [(each.name, each.dr) for each in fight.effects(orc)] == [("Corroded tail armor", -4)]


def test_an_effect_that_only_sounds_like_corrosion_keeps_its_name():
    effect = {"name": "Corroded Elven armor"}
    began = read("effect_began", {"character": 1, "effect": effect} | effect).event
    assert began.effect.name == effect["name"]
