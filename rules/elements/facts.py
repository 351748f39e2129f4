"""What may be true of a roll or a blow. An element's `when` is made of these."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, get_args

from rules.elements.hooks import Flag

# What a blow is made of, or how it gets in. It has these besides its damage type.
DamageSource = Literal[
    "fire", "cold", "acid", "electricity", "poison", "disease", "silver", "iron", "wood", "holy",
    "unholy", "magic", "mind", "sleep", "water", "wind", "earth", "light", "sound", "radiation",
    "inhaled", "contact", "blood", "withering",
]  # fmt: skip
SOURCES: tuple[DamageSource, ...] = get_args(DamageSource)

FAMILIES: dict[str, tuple[str, ...]] = {
    "damage": (
        "pi-", "pi", "pi+", "pi++", "imp", "cut", "cr", "burn", "tbb", "cor", "tox", "fat",
    ),
    "source": SOURCES,
    "part": (
        "torso", "vitals", "skull", "eye", "face", "neck", "groin", "arm", "leg", "hand", "foot",
    ),
    "wound": ("injuring", "major", "blast", "ten_or_more", "over_a_quarter", "vulnerable"),
    "attack": (
        "melee", "ranged", "grapple", "kick", "bite", "held", "two_handed", "deadly",
        # Its damage is given as thrust or swing, so no file has added anything to it.
        "from_st",
        # His skill is DX+1 or more, and DX+2 or more.
        "practiced", "expert",
        # Its level is from any file, or from a stat block, whose figures are final.
        "imported", "printed",
        "with_glasses", "aimed", "close", "burst", "at_a_person", "at_the_unseen",
    ),
    "weapon": (
        "broadsword", "shortsword", "two_handed_sword", "rapier", "saber", "smallsword", "knife",
        "axe_or_mace", "flail", "spear", "staff", "polearm", "whip", "shield", "bow", "crossbow",
        "sling", "thrown", "gun", "unarmed",
    ),
    "defense": ("dodge", "parry", "block"),
    "check": (
        "knockdown", "consciousness", "death", "recovery", "balance", "resist", "crippling",
        "bleeding", "mortal_wound", "waking", "healing", "coma", "fright", "self_control",
        "vision", "hearing", "taste_and_smell", "touch", "skill", "stealth", "spell",
        "escape", "break_free", "holding_on", "takedown", "pin", "choke",
    ),
    "against": ("st", "dx", "iq", "ht", "will", "per"),
    # These two are of whoever bears the element, and so are known everywhere.
    "self": ("below_zero", "out_of_hp", "near_death", "out_of_fp", "last_fp", "down"),
    "has": get_args(Flag),
}  # fmt: skip
FACTS = tuple(f"{family}:{name}" for family, names in FAMILIES.items() for name in names)

Facts = int  # a bit for each that is true
_BITS = {fact: 1 << place for place, fact in enumerate(FACTS)}


@lru_cache(maxsize=4096)
def facts(*names: str) -> Facts:
    """Raises KeyError for one that there is not."""
    return sum(_BITS[name] for name in set(names))


def family(name: str, members: Iterable[str]) -> Facts:
    """Members that are no fact, such as a roll that no trait could change, are passed over."""
    return sum(_BITS.get(f"{name}:{each}", 0) for each in set(members))


def fit(true: Facts, all: Facts, any: Facts, none: Facts) -> bool:
    return true & all == all and not true & none and (not any or true & any != 0)


OF_HIMSELF = family("self", FAMILIES["self"]) | family("has", FAMILIES["has"])
ANY_WEAPON = family("weapon", FAMILIES["weapon"])
DODGE, PARRY, BLOCK = (facts(f"defense:{each}") for each in FAMILIES["defense"])
