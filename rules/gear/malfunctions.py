"""A gun that fails, and what it takes to put it right (B279, B407)."""

import re
from typing import Literal

from rules.character.sheet import Attack, Sheet

Jam = Literal["misfire", "stoppage", "mechanical"]
Malfunction = Literal[Jam, "explosion"]

READIES_TO_CLEAR = 3
BURST_BARREL = "1d+2 cr ex [2d]"
UNTRAINED_ARMOURY = -5  # from IQ
# To Armoury, and to the weapon's skill based on IQ. Only an armorer mends a mechanism.
TO_CLEAR: dict[Jam, tuple[int, int | None]] = {
    "misfire": (2, 0),
    "stoppage": (0, -4),
    "mechanical": (0, None),
}

_MODERN = 6
_STATED = re.compile(r"\bMalf(?:unction)?[.:= ]{0,3}(1[0-9]|[3-9])\b", re.I)
_TECH_LEVEL = re.compile(r"\bTL ?([0-9]{1,2})\b")
_REVOLVER = re.compile(r"rev[oó]lver", re.I)


def can_malfunction(attack: Attack) -> bool:
    return attack.delivery == "shot" and attack.hands > 0


def tech_level_of(sheet: Sheet, attack: Attack, notes: str) -> int:
    """As its file, its name or its item's `notes` say; or else his skill with it, or his sheet."""
    skill, listed = sheet.best_skill(attack.skill), f"TL{attack.stats.get('tech_level', '')}"
    for words in (notes, listed, attack.weapon, attack.notes, skill.name if skill else ""):
        if found := _TECH_LEVEL.search(words):
            return int(found[1])
    return _MODERN if sheet.tech_level is None else sheet.tech_level


def stated_malf(words: str) -> int | None:
    return int(found[1]) if (found := _STATED.search(words)) else None


def malf_of(sheet: Sheet, attack: Attack, notes: str) -> int:
    stated = stated_malf(f"{notes} {attack.notes} Malf. {attack.stats.get('malf', '')}")
    return stated or usual_malf(tech_level_of(sheet, attack, notes))


def usual_malf(tech_level: int) -> int:
    return 17 if tech_level >= _MODERN else 12 + 2 * max(tech_level - 3, 0)


def malfunction(roll: int, tech_level: int) -> Malfunction:
    if is_a_stoppage(roll):
        return "stoppage"
    if 5 <= roll <= 14:
        return "misfire"
    return "explosion" if roll >= 15 and tech_level <= 4 else "mechanical"


def is_a_stoppage(roll: int) -> bool:
    """The only result at which a shot is fired."""
    return 9 <= roll <= 11


def is_a_revolver(attack: Attack) -> bool:
    """By its name, or as a pistol that holds several rounds and is loaded one by one."""
    by_round = re.fullmatch(r"[4-9] ?\([0-9]i\)", attack.stats.get("shots", ""))
    return bool(_REVOLVER.search(attack.weapon) or (by_round and attack.hands == 1))
