"""The weapons, traits and spells that random play hands out."""

from tests.support.made_up_areas import AREAS
from tests.support.spells import BOOK

SPELLS = [*BOOK, *AREAS]
POISON = {"name": "Venom", "damage": "1d tox", "cycles": 3, "every": 2, "resist": {}}
SHOCK = {
    "name": "Shock",
    "kind": "linked",
    "damage": "1d burn",
    "effect": {"name": "Jolt", "seconds": 2},
}
AUTO = {"accuracy": "4+2", "rate_of_fire": "9!", "shots": "20+1(3)", "recoil": "2", "bulk": "-4"}
WEAPONS = [
    {"name": "Sword", "damage": "sw+1 cut", "stats": {"reach": "1"}, "tags": ["cheap"]},
    {"name": "Pick", "damage": "sw imp", "riders": [POISON], "stats": {"strength": "9‡"}},
    {"name": "Ice axe", "damage": "sw+3 imp"},
    {"name": "Flail", "damage": "2d cr", "tags": ["flail"], "hands": 2, "unbalanced": True},
    {"name": "Kick", "damage": "thr cr", "tags": ["kick"]},
    {"name": "Bite", "damage": "1d cor", "tags": ["bite"], "riders": [SHOCK]},
    {"name": "Rifle", "damage": "3d(2) pi", "delivery": "shot", "hands": 2, "stats": AUTO,
     "max_yards": 90},
    {"name": "Shotgun", "damage": "1d pi", "delivery": "shot", "half_damage_yards": 40,
     "stats": {"rate_of_fire": "2x9", "shots": "2(2i)"}},
    {"name": "Bow", "damage": "1d+1 imp", "delivery": "missile", "stats": {"shots": "1(2)"}},
    {"name": "Stunner", "damage": "HT-2(2) aff", "delivery": "shot", "hands": 0},
    {"name": "Flames", "damage": "1d burn", "manner": "aura"},
    {"name": "Drain", "damage": "1d fat", "hands": 0},
    {"name": "Bomb", "damage": "2d cr ex [1d]", "delivery": "thrown", "quantity": 2, "fuse": 2},
    {"name": "Rocket", "damage": "2d(2) cr ex and linked 1d burn ex", "delivery": "shot"},
    {"name": "Breath", "damage": "1d burn", "delivery": "shot", "hands": 0,
     "area": {"shape": "cone", "yards": 8, "width": 3}},
    {"name": "Oil", "damage": "1d burn [1]", "delivery": "thrown", "tags": ["flask"]},
    {"name": "Net", "delivery": "thrown", "tags": ["net"], "quantity": 1},
    {"name": "Lariat", "delivery": "thrown", "tags": ["lasso"]},
    {"name": "Bolas", "damage": "1d-1 cr", "delivery": "thrown", "tags": ["bolas"]},
]  # fmt: skip
MARKS = [{"at_weapon": "disarm"}, {"at_weapon": "break"}, {"chinks": True}]
INNATE = [
    {"manner": "malediction", "uses": 1},
    {"manner": "emanation", "area": {"yards": 2}, "recharge": 3},
    {"resist": {}, "cycles": 2, "sources": ["contact"]},
]
BEAMS = [
    {"name": "Flame", "damage": "3d burn", "power": "fire", "fp_cost": 1},
    {"name": "Frost", "damage": "2d+2 cr ex", "power": "cold", "stats": {"rate_of_fire": "3"}},
    {"name": "Daze", "damage": "HT-1 aff", "equivalent_dice": "2d"},
    {"name": "Gloom", "damage": "Will aff", "power": "darkness"},
    {"name": "Web", "tags": ["binding"], "levels": 12, "equivalent_dice": "3d"},
    {"name": "Shove", "tags": ["telekinesis"], "levels": 25},
]
TRAITS = ["Luck", "Extra Attack 1", "Combat Reflexes", "High Pain Threshold", "Hard to Kill 2"]
MONSTROUS = [
    "Altered Time Rate 1", "Berserk", "Born Biter", "Constriction Attack", "Leech 1", "Healing",
    "Immunity to Metabolic Hazards", "Regeneration (Very Fast; not vs. fire)", "Weakness (Water)",
    "Damage Resistance 3 (Ablative)", "Fragile (Explosive, Flammable)", "Unkillable 1", "Zorkish",
    "Supernatural Durability", "Vulnerability (Crushing x2)", "Insubstantiality", "Invisibility",
]  # fmt: skip
SKILLS = ["Acrobatics 12", "Fast-Draw 12", "Judo 12", "First Aid 12"]
LOCATIONS = [
    None,
    None,
    "random",
    "skull",
    "vitals",
    "hand",
    "left_leg",
    "neck",
    "spine",
    "left_arm",
]
