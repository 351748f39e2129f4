"""Scenarios: small ones written out, and random ones that use all that the kernel covers."""

import json
import random
from typing import get_args

import msgspec
from msgspec.structs import replace

from combat.simulation.scenario.format import DefenseName, ManeuverName, Scenario, TargetName
from combat.simulation.scenario.lineup import line_up
from combat.simulation.scenario.reading import convert
from rules.character.stats import Stats, sheet_of
from rules.damage.body import PartName
from rules.damage.body_plans import Plan
from rules.house_rules.ruleset import settings
from tests.support.server import ROOT

SKIRMISH = ROOT / "tests/bench/scenarios/skirmish.json"
SWORD = {"name": "Sword", "skill": 12, "damage": "2d+1 cut"}
BOW = {"name": "Bow", "skill": 14, "damage": "1d+1 imp", "delivery": "missile", "hands": 2}
BOW["stats"] = {"accuracy": "2", "shots": "1(2)"}


def skirmish():
    return json.loads(SKIRMISH.read_text())


def fighter(name, *weapons, tactics=None, state=None, own=None, **stats):
    stats = {"name": name, "weapons": list(weapons), **stats}
    return {"stats": stats, "tactics": tactics or {}, "state": state or {}, **(own or {})}


def scenario(party, foes, **fields):
    sides = [{"name": "Party", "fighters": party}, {"name": "Foes", "fighters": foes}]
    return {"sides": sides, **fields}


def duel(**fields):
    return scenario([fighter("Ana", SWORD)], [fighter("Bo", SWORD)], **fields)


def lineup(document):
    return line_up(convert(document, Scenario))


_GUN = {"delivery": "shot", "half_damage_yards": 20, "max_yards": 60}
_WEAPONS = [
    {"name": "Sword", "damage": "sw+1 cut"},
    {"name": "Silver spear", "damage": "thr+2(2) imp silver"},
    {"name": "Torch", "damage": "2d+1 burn"},
    {"name": "Knife", "damage": "thr cut", "tags": ["very_fine"]},
    {"name": "Wet mop", "damage": "sw+2 cr water"},
    {"name": "Laser", "damage": "6dx2(0.1) tbb", **_GUN},
    {"name": "Frost", "damage": "2d burn cold", "hands": 0},
    {"name": "Rapier", "damage": "thr+1 imp", "fencing": True, "tags": ["sturdy"]},
    {"name": "Pick", "damage": "sw+1 imp", "unbalanced": True},
    {"name": "Maul", "damage": "sw+4 cr", "hands": 2, "stats": {"strength": "9‡", "reach": "1-2"}},
    {"name": "Flail", "damage": "sw+2 cr dkb", "tags": ["flail", "cheap"]},
    {"name": "Pike", "damage": "thr+3 imp", "hands": 2, "stats": {"reach": "2,3*"}},
    {"name": "Sarissa", "damage": "thr+3 imp", "hands": 2, "stats": {"reach": "4,5*"}},
    {"name": "Sting", "damage": "2d tox", "hands": 0},
    {"name": "Miasma", "damage": "1d tox inhaled", "hands": 0, **_GUN,
     "stats": {"rate_of_fire": "Jet"}},
    {"name": "SMG", "damage": "1d pi", **_GUN,
     "stats": {"accuracy": "3", "rate_of_fire": "5", "shots": "7(2)", "recoil": "2"}},
    {"name": "Prod", "damage": "1d+2 fat"},
    {"name": "Bite", "damage": "thr cut", "tags": ["bite"]},
    {"name": "Kick", "damage": "thr+1 cr", "tags": ["kick"]},
    {"name": "Dart", "damage": "1d imp", "delivery": "thrown", "quantity": 3, "tags": ["small"]},
    {"name": "Rock", "damage": "1d+1(0.5) cr", "delivery": "thrown", "max_yards": 8},
    {"name": "Pistol", "damage": "2d pi", **_GUN,
     "stats": {"accuracy": "2", "rate_of_fire": "3", "shots": "4+1(2)", "recoil": "2"}},
    {"name": "Shotgun", "damage": "1d pi-", "hands": 2, **_GUN,
     "stats": {"accuracy": "1+3", "rate_of_fire": "2x9", "shots": "2(2i)"}},
    {"name": "Ray", "damage": "2d(2) burn", "hands": 0, "beam": True, **_GUN},
    {"name": "Blaster", "damage": "2d+1 cr", "beam": True, "fp_cost": 2, **_GUN},
    BOW,
]  # fmt: skip
_POUNDS = (None, 0.2, 1, 1, 4, 5, 25)  # so that some break, and some cannot be parried
_TRAITS = [
    *("Combat Reflexes", "Extra Attack 1", "Hard to Kill 2", "High Pain Threshold", "No Brain"),
    *("Low Pain Threshold", "Weapon Master", "Very Fit", "Extra Arms 1", "Hard to Subdue 3"),
]
_EFFECTS = [
    {"name": "Dazed", "seconds": 3, "no_action": True},
    {"name": "Exposed", "seconds": 2, "no_defense": True},
    {"name": "Gloom", "attack": -2, "defense": -1},
    {"name": "Ward", "dr": 2, "move": -2, "damage": 1, "dx": -1},
    {"name": "Ache", "seconds": 99, "elements": [{"kind": "bonus", "at": "pain", "value": -4}]},
    {"name": "Stance", "seconds": 5, "elements": [{"kind": "bonus", "at": "defense", "value": 2}]},
    {"name": "Darkness", "attack": -4},
    {"name": "Numb", "seconds": 4, "location": "arm", "disables": True},
]


def random_scenario(chance, beams=False, more_traits=tuple):
    """Beams seldom meet by chance: with `beams`, everyone has one."""
    sheets = {}

    def maybe(value, otherwise=None, odds=0.25):
        return value if chance.random() < odds else otherwise

    def one():
        key = str(len(sheets))
        sheet = _random_sheet(chance, key, maybe, beams)
        sheets[key] = sheet = replace(sheet, traits=sheet.traits + more_traits())
        attack = chance.choice(sheet.attacks)
        loads = {
            "spare": chance.randint(0, 4),
            "ammunition": maybe("hollow_point", "standard", 0.5),
        }
        tactics = {
            "target": chance.choice(get_args(TargetName)),
            "attack": maybe(attack.id, None, 0.5),
            "location": maybe(
                chance.choice(get_args(PartName)), maybe("random", "torso", 0.6), 0.4
            ),
            "maneuver": maybe(chance.choice(get_args(ManeuverName)), "attack"),
            "defense": maybe(chance.choice(get_args(DefenseName)), "best"),
            "retreat": maybe(False, True),
            "deceptive_to": chance.choice([None, 10, 16]),
            "aim": chance.randint(0, 3),
            "shots": maybe(2),
            "gives_up_at": maybe(chance.randint(-100, 50)),
        }
        state = {
            "hp": chance.randint(-2 * sheet.hp, sheet.hp),
            "fp": chance.randint(-3, 5),
            "posture": chance.choice(["crouching", "kneeling", "sitting", "crawling", "lying"]),
            "conditions": [chance.choice(["stunned", "mentally_stunned", "recovering"])],
            "surprise": chance.choice(["partial", "total"]),
            "shock": 3,
            "beyond_regeneration": 3,
            "hurt_for": 55,
            "bleeding": {"seconds": chance.choice([0, 55, 59]), "successes": chance.randint(0, 2)},
            "all_out": True,
            "crippled": [chance.choice(sheet.body.locations).id],
            "weapons": {attack.weapon: chance.choice(["stowed", "dropped", "stuck", "broken"])},
            "magazines": {"Pistol 4+1(2)": loads, "Bow 1(2)": loads | {"ammunition": "bodkin"}},
            "effects": chance.sample(_EFFECTS, 2),
        }
        state = {name: value for name, value in state.items() if maybe(True, odds=0.12)}
        own = {"count": maybe(2, 1), "behind": maybe(6, 0), "order": maybe(3, None, 0.05)}
        return {"sheet": key, "tactics": tactics, "state": state, **own}

    sides = [[one() for _ in range(chance.randint(1, 2))] for _ in range(2)]
    fields = {"yards": chance.choice([1, 2, 9, 25]), "turn_limit": 15, "sheets": sheets}
    return msgspec.to_builtins(scenario(*sides, rules=_random_rules(chance), **fields))


def _random_sheet(chance, name, maybe, beams):
    # The clumsy fumble often, and the expert often strikes critically.
    skills = (6, 8, 12, 14, 17, 22)
    weapons = [
        each | {"skill": chance.choice(skills), "pounds": chance.choice(_POUNDS)}
        for each in chance.sample(_WEAPONS, 2)
    ]
    if beams:
        weapons[0] = chance.choice([each for each in _WEAPONS if "beam" in each]) | {"skill": 14}
    stats = {
        "name": f"Fighter {name}",
        "st": chance.randint(8, 16),
        "dx": chance.choice([6, 10, 10, 16]),
        "ht": chance.choice([10, 10, 14]),
        "hp": maybe(30),
        "body": maybe(chance.choice(get_args(Plan)), "humanoid"),
        "block": maybe(chance.randint(6, 12), None, 0.5),
        "flexible": maybe(True, False, 0.5),
        "tolerance": maybe(chance.choice(["unliving", "homogenous", "diffuse"]), None, 0.15),
        "traits": chance.sample(_TRAITS, 2),
        "skills": maybe(
            ["Fast-Draw 11", "Acrobatics 13", "Kicking 13", "Ground Fighting 12"], [], 0.5
        ),
        "weapons": weapons[: chance.choice([0, 1, 2, 2])],
        **{each: maybe(chance.randint(1, 4), 0, 0.4) for each in ("dr", "toughness", "ep", "pd")},
    }
    sheet = sheet_of(msgspec.convert(stats, Stats))
    attacks = tuple(
        replace(each, sources=maybe(("silver",), ()), ignores_dr=maybe(True, False, 0.1))
        for each in sheet.attacks
    )
    return replace(
        sheet,
        attacks=attacks,
        db=maybe(2, 0),
        encumbrance=maybe(2, 0),
        sm=maybe(chance.randint(-3, 4), 0, 0.4),
    )


# With a beam, a gun or a shield, these send a fight to the live engine.
# All others are tried, and so is a new one.
_BEYOND_THE_KERNEL = {
    *("start", "fp_cost", "uses_action", "partial_damage", "malfunctions", "shield_damage"),
}


def _random_rules(chance):
    """Each setting has its own stream, so that a new one leaves the others as they were."""
    rules, seed = {}, chance.random()
    for each in settings():
        own = random.Random(f"{seed} {each.group}.{each.key}")
        if each.key not in _BEYOND_THE_KERNEL and (each.group == "beams" or own.random() < 0.5):
            rules.setdefault(each.group, {})[each.key] = own.choice(each.values)
    return rules
