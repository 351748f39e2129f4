"""Sample hits for the rules page. The engine plays each one, with dice that never change."""

from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from combat.engine.core import unions
from combat.engine.core.audience import Sight
from combat.engine.core.scene import Scene
from combat.engine.features.defenses.plan import guards
from combat.engine.features.defenses.steps import ChooseDefense
from combat.engine.sandbox import Sandbox
from combat.engine.secrecy.visibility import seen_as
from combat.engine.values.members import Viewer
from combat.engine.viewing.cards import Card, narrate
from rules.core.message import Message, msg
from rules.house_rules.ruleset import RulesetSpec

SampleName = Literal["arrow", "bullet", "sword", "punch", "grapple", "slam"]
Margin = Annotated[int, Meta(ge=-3, le=3)]

_GM = Viewer(1, "gm")
_SKILL = 12
_POISON = {"name": "Poison", "damage": "4 tox", "resist": {"modifier": -3}}


class Scenario(NamedTuple):
    title: Message
    weapon: dict[str, Any]
    armor: dict[str, Any]
    attack: dict[str, Any] = {}
    ammunition: str | None = None


SCENARIOS: dict[SampleName, Scenario] = {
    "arrow": Scenario(
        msg("sample.arrow"),
        {"name": "arrow", "damage": "18(2) imp", "delivery": "missile", "riders": [_POISON]},
        {"dr": 2},
    ),
    "bullet": Scenario(
        msg("sample.bullet"),
        {"name": "pistol", "damage": "16 pi", "delivery": "shot"},
        {},
        ammunition="hollow_point",
    ),
    "sword": Scenario(
        msg("sample.sword"),
        {"name": "sword", "damage": "sw+12 cut"},
        {"dr": 2, "pd": 3},
    ),
    "punch": Scenario(
        msg("sample.punch"),
        {"name": "fist", "damage": "8 cr", "hands": 0},
        {},
        {"location": "groin", "modifier": 3},
    ),
    "grapple": Scenario(
        msg("sample.grapple"), {"name": "fist", "damage": "1 cr"}, {}, {"attack": "grapple"}
    ),
    "slam": Scenario(
        msg("sample.slam"),
        {"name": "fist", "damage": "1 cr"},
        {},
        {"attack": "slam", "speed": 20},
    ),
}


class SampleHit(Struct, frozen=True, forbid_unknown_fields=True):
    """The attack and the Dodge are made by these margins. The target has Toughness 2."""

    rules: RulesetSpec = {}
    sample: SampleName = "arrow"
    attack: Margin = 0
    defense: Margin = -1


def play_sample(asked: SampleHit) -> Card:
    sandbox, scenario = Sandbox({_GM.member: "gm"}), SCENARIOS[asked.sample]

    def do(type: str, **fields: Any) -> int:
        command = msgspec.convert({"type": type, **fields}, unions.PublicCommand)
        return sandbox.execute(_GM, command, lambda: 3)[-1].seq

    do("set_rules", rules=asked.rules)
    weapon = {"skill": _SKILL, **scenario.weapon}
    attacker = do("add_character", stats={"name": "Raider", "dx": _SKILL, "weapons": [weapon]})
    target = do(
        "add_character",
        stats={"name": "Hero", "hp": 19, "dodge": 9, "toughness": 2, **scenario.armor},
    )
    do("start_encounter", characters=[attacker, target])
    do("set_control", character=target, automatic=False)
    if scenario.ammunition:
        do("set_weapon", character=attacker, attack="1", ammunition=scenario.ammunition)
    start = len(sandbox.log)
    dice = [{"purpose": "attack", "total": _SKILL - asked.attack}]
    do(
        "attack",
        **{"attacker": attacker, "target": target, "attack": "1", "dice": dice} | scenario.attack,
    )
    while sandbox.game.prompts:
        (prompt,) = sandbox.game.prompts.values()
        step = prompt.opened.steps[0]
        if isinstance(step, ChooseDefense):
            scene = Scene(sandbox.states[-1], sandbox, _GM)
            dodge = next(each.score for each in guards(scene, step.blow) if each.id == "dodge")
            dice = [{"purpose": "defense", "total": max(dodge.total - asked.defense, 3)}]
            do("answer", prompt=prompt.id, choice="dodge", dice=dice)
        else:
            do("answer", prompt=prompt.id)
    seen = [seen_as(each, Sight.EVERYTHING) for each in sandbox.log if each.exchange == start + 1]
    card = narrate(seen, undone=False, waiting=False)
    assert card
    return card
