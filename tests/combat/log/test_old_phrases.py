"""Events that were logged in English, where today's have Messages and flags."""

import json

import pytest

from combat.engine.values.fighting import A_COLLISION, AN_ATTACK
from combat.engine.values.rolls import TYPED_MODIFIER
from combat.log.codec import decode_entry
from combat.log.old_phrases import PHRASES
from wording.wire import fields_with_messages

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
