"""What an attack deals: its dice, its type and whatever is written after them."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from rules.core.dice import Dice, dice_text, result
from rules.core.ratio import ONE, Ratio, ratio_text
from rules.elements.facts import SOURCES, DamageSource


class DamageType(IntEnum):
    # The order matters: the piercing sizes ascend, and the impacts come first.
    SMALL_PIERCING = 0
    PIERCING = 1
    LARGE_PIERCING = 2
    HUGE_PIERCING = 3
    IMPALING = 4
    CUTTING = 5
    CRUSHING = 6
    BURNING = 7
    TIGHT_BEAM = 8
    CORROSION = 9
    TOXIC = 10
    FATIGUE = 11


ABBREVIATIONS = (
    *("pi-", "pi", "pi+", "pi++", "imp", "cut"),
    *("cr", "burn", "tbb", "cor", "tox", "fat"),
)

# Each spelling that sheets use for a type or a modifier, with the one that we print.
TYPE_SPELLINGS = {name: DamageType(index) for index, name in enumerate(ABBREVIATIONS)} | {
    "impaling": DamageType.IMPALING,
    "piercing": DamageType.PIERCING,
    "small piercing": DamageType.SMALL_PIERCING,
    "large piercing": DamageType.LARGE_PIERCING,
    "huge piercing": DamageType.HUGE_PIERCING,
    "tight-beam burning": DamageType.TIGHT_BEAM,
    "tight-beam burn": DamageType.TIGHT_BEAM,
    "corrosive": DamageType.CORROSION,
    "crush": DamageType.CRUSHING,
    "cutting": DamageType.CUTTING,
    "crushing": DamageType.CRUSHING,
    "burning": DamageType.BURNING,
    "corr": DamageType.CORROSION,
    "corrosion": DamageType.CORROSION,
    "toxic": DamageType.TOXIC,
    "fatigue": DamageType.FATIGUE,
}
# B104-105, B111: explosion, incendiary, surge, radiation, double knockback, no knockback,
# no blunt trauma and no wounding.
MODIFIERS = ("ex", "inc", "sur", "rad", "dkb", "nkb", "nbt", "nw")
MODIFIER_SPELLINGS = {each: each for each in MODIFIERS} | {
    "exp": "ex",
    "explosion": "ex",
    "explosive": "ex",
    "incendiary": "inc",
    "surge": "sur",
    "surr": "sur",
    "double knockback": "dkb",
    "no knockback": "nkb",
    "no blunt trauma": "nbt",
    "no wounding": "nw",
}
SOURCE_SPELLINGS: dict[str, DamageSource] = {each: each for each in SOURCES} | {
    "flame": "fire",
    "heat": "fire",
    "frost": "cold",
    "ice": "cold",
    "freezing": "cold",
    "lightning": "electricity",
    "electric": "electricity",
    "electrical": "electricity",
    "venom": "poison",
    "magical": "magic",
}
# What is written in place of a type. "Freezing" is not here: it may be fatigue, or injury.
STAND_INS = {
    **{each: f"burn {each}" for each in ("cold", "frost", "lightning", "electricity")},
    **{each: f"burn {each}" for each in ("electric", "electrical")},
    **dict.fromkeys(("fire", "flame", "heat"), "burn"),
    **dict.fromkeys(("kb", "knock", "knockback"), "cr nbt nw"),
    "acid": "cor",
    "poison": "tox",
    "venom": "tox",
    "fp": "fat",
}


class Fragments(NamedTuple):
    dice: Dice
    type: DamageType = DamageType.CUTTING
    divisor: Ratio = ONE


class Damage(NamedTuple):
    dice: Dice
    type: DamageType | None = None
    divisor: Ratio = ONE
    modifiers: tuple[str, ...] = ()
    fragments: Fragments | None = None
    sources: tuple[DamageSource, ...] = ()  # as they are written: see `sources_of`


_USUAL_SOURCES: dict[DamageType | None, DamageSource] = {
    DamageType.BURNING: "fire",
    DamageType.TIGHT_BEAM: "fire",
    DamageType.CORROSION: "acid",
    DamageType.TOXIC: "poison",
}
# A magic flame is still fire, and a poison that is breathed in is still one.
_BESIDES = {"magic", "silver", "iron", "wood", "inhaled", "contact", "blood"}


def sources_of(kind: DamageType | None, stated: Iterable[DamageSource]) -> tuple[DamageSource, ...]:
    """Burning is fire, corrosion acid and toxic poison, unless the attack says what else it is."""
    sources = tuple(dict.fromkeys(stated))
    usual = _USUAL_SOURCES.get(kind)
    return (usual, *sources) if usual and _BESIDES.issuperset(sources) else sources


def is_piercing(kind: DamageType) -> bool:
    return kind <= DamageType.HUGE_PIERCING


def is_pointed(kind: DamageType) -> bool:
    """Impaling, or any size of piercing."""
    return kind <= DamageType.IMPALING


def is_impact(kind: DamageType) -> bool:
    return kind <= DamageType.CRUSHING


def basic_damage(
    dice: Dice, rolled: int, kind: DamageType, halvings: int = 0, multiplier: int = 1
) -> int:
    """The roll, raised to its minimum, multiplied by a critical and halved at 1/2D (B378)."""
    basic = max(result(dice, rolled), 0 if kind == DamageType.CRUSHING else 1)
    return basic * multiplier >> halvings


def damage_text(damage: Damage) -> str:
    words = [dice_text(damage.dice)]
    if damage.divisor != ONE:
        words[0] += f"({ratio_text(damage.divisor)})"
    if damage.type is not None:
        words.append(ABBREVIATIONS[damage.type])
    words += damage.modifiers + damage.sources
    if damage.fragments:
        words.append(f"[{damage_text(Damage(*damage.fragments))}]")
    return " ".join(words)
