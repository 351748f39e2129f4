"""The Basic Set's hit location tables (B552-553), and what a location's name says of it."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Literal, get_args

from msgspec.structs import replace

from rules.damage.body import SKULL_DR, Body, Location, PartName

Plan = Literal[
    "humanoid", "quadruped", "winged_quadruped", "hexapod", "winged_hexapod", "centaur", "avian",
    "vermiform", "winged_vermiform", "snakemen", "octopod", "squid", "cancroid", "scorpion",
    "ichthyoid", "arachnoid",
]  # fmt: skip

# Each location with the highest roll that hits it. All have eyes and vitals besides.
_TABLES: dict[Plan, str] = {
    "humanoid": "Skull 4, Face 5, Right Leg 7, Right Arm 8, Torso 10, Groin 11, Left Arm 12, "
    "Left Leg 14, Hand 15, Foot 16, Neck 18",
    "quadruped": "Skull 4, Face 5, Neck 6, Foreleg 8, Torso 11, Groin 12, Hindleg 14, Foot 16, "
    "Tail 18",
    "winged_quadruped": "Skull 4, Face 5, Neck 6, Foreleg 8, Torso 11, Wing 12, Hindleg 14, "
    "Foot 16, Tail 18",
    "hexapod": "Skull 4, Neck 5, Face 6, Foreleg 8, Torso 10, Midleg 11, Groin 12, Hindleg 14, "
    "Foot 16, Midleg 18",
    "winged_hexapod": "Skull 4, Neck 5, Face 6, Foreleg 8, Torso 10, Midleg 11, Wing 12, "
    "Hindleg 14, Midleg 16, Foot 18",
    "centaur": "Skull 4, Neck 5, Face 6, Foreleg 8, Torso 11, Groin 12, Hindleg 14, Arm 16, "
    "Extremity 18",
    "avian": "Skull 4, Face 5, Neck 6, Wing 8, Torso 11, Groin 12, Leg 14, Foot 16, Tail 18",
    "vermiform": "Skull 4, Face 5, Neck 8, Torso 18",
    "winged_vermiform": "Skull 4, Face 5, Neck 8, Torso 14, Wing 18",
    "snakemen": "Skull 4, Face 5, Neck 6, Right Arm 8, Torso 12, Left Arm 14, Torso 16, Hand 18",
    "octopod": "Brain 4, Face 5, Neck 6, Arm 1-2 8, Torso 12, Arm 3-4 14, Arm 5-6 16, Arm 7-8 18",
    "squid": "Brain 4, Face 5, Neck 6, Arm 1-2 8, Torso 12, Extremity 16, Torso 18",
    "cancroid": "Skull 4, Face 5, Neck 6, Arm 8, Torso 12, Leg 16, Foot 18",
    "scorpion": "Skull 4, Face 5, Neck 6, Arm 8, Torso 11, Tail 12, Leg 16, Foot 18",
    "ichthyoid": "Skull 4, Face 5, Fin 6, Torso 12, Fin 16, Tail 18",
    "arachnoid": "Brain 4, Neck 5, Face 6, Leg 1-2 8, Torso 11, Groin 12, Leg 3-4 14, "
    "Leg 5-6 16, Leg 7-8 18",
}
_LARGE_EYED = ("octopod", "squid", "ichthyoid")
_PENALTIES = {
    "eye": -9, "skull": -7, "brain": -7, "face": -5, "neck": -5, "hand": -4, "foot": -4, "fin": -4,
    "vitals": -3, "groin": -3, "tail": -3, "arm": -2, "leg": -2, "wing": -2,
}  # fmt: skip
_BONE = {"skull": SKULL_DR, "brain": 1}

PARTS: dict[str, PartName] = {name: name for name in get_args(PartName)}
PARTS |= {"eyes": "eye", "brain": "skull", "wing": "arm", "tail": "hand", "fin": "hand"}
PARTS |= {"chest": "torso", "abdomen": "torso", "pelvis": "torso", "heart": "vitals"}
PARTS |= {"jaw": "face", "nose": "face", "ear": "face", "cheek": "face"}
_SYNONYMS = {"feet": "foot", "extremity": "hand", "extremities": "hand", "eyes": "eye"}


def slug(name: str) -> str:
    return re.sub(r"\W+", "_", name.lower())


@lru_cache(maxsize=1024)
def kind_of(name: str) -> str:
    """ "leg" for "Left Leg", "Hindlegs" or "Leg 3-4". An unknown name is its own kind."""
    for word in reversed(re.findall("[a-z]+", name.lower())):
        bare = re.sub("^(left|right|fore|mid|hind)", "", word)
        for form in (_SYNONYMS.get(bare, bare), bare.removesuffix("s")):
            if form in PARTS:
                return form
    return slug(name)


def location(name: str, rolls: tuple[int, ...] = (), kind: str | None = None) -> Location:
    """Bare, with the usual penalty for its kind."""
    kind = kind or kind_of(name)
    return Location(
        id=slug(name),
        kind=kind,
        name=name,
        wounded_as=PARTS.get(kind, "torso"),
        penalty=_PENALTIES.get(kind, 0),
        rolls=rolls,
        dr=_BONE.get(kind, 0),
        natural_dr=_BONE.get(kind, 0),
    )


def distinct(places: Iterable[Location]) -> tuple[Location, ...]:
    """Namesakes are numbered, so that each has an id of its own."""
    seen: Counter[str] = Counter()
    numbered = []
    for place in places:
        seen[place.id] += 1
        id = place.id if seen[place.id] == 1 else f"{place.id}_{seen[place.id]}"
        numbered.append(replace(place, id=id))
    return tuple(numbered)


def plan_named(name: str) -> Plan | None:
    words = sorted(re.findall("[a-z]+", name.lower().replace("snakeman", "snakemen")))
    return next((plan for plan in _TABLES if sorted(plan.split("_")) == words), None)


def bare(plan: Plan) -> Body:
    rolls: dict[str, tuple[int, ...]] = {"Eye": ()}
    lowest = 3
    for row in _TABLES[plan].split(", "):
        name, highest = row.rsplit(" ", 1)
        rolls[name] = (*rolls.get(name, ()), *range(lowest, int(highest) + 1))
        lowest = int(highest) + 1
    eye, *others = (location(name, totals) for name, totals in (rolls | {"Vitals": ()}).items())
    eye = replace(eye, penalty=-8) if plan in _LARGE_EYED else eye
    return Body(plan.replace("_", " ").title(), (eye, *others))


def clad(plan: Plan, dr: int = 0, flexible: bool = False, **armor: Any) -> Body:
    """With this armor on all but the eyes and face."""
    body = bare(plan)
    places = (
        place
        if place.kind in ("eye", "face")
        else replace(place, dr=place.dr + dr, flexible=flexible and not place.dr, **armor)
        for place in body.locations
    )
    return replace(body, locations=tuple(places))
