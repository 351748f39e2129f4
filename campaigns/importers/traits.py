"""Traits under the names that the rules look for, however a file spells them."""

import re
from typing import NamedTuple, get_args

from rules.sheet import ToleranceName, Trait

_TOLERANCES = (
    "Unliving", "Homogenous", "Diffuse", "No Blood", "No Brain", "No Head", "No Vitals",
)  # fmt: skip
_SPELLINGS = {
    "fit, very": "Very Fit",
    "rapid healing, very": "Very Rapid Healing",
    "healing, very rapid": "Very Rapid Healing",
    "healing, rapid": "Rapid Healing",
    "pain threshold, high": "High Pain Threshold",
    "pain threshold, low": "Low Pain Threshold",
    "luck, extraordinary": "Extraordinary Luck",
    "luck, ridiculous": "Ridiculous Luck",
    "trained by a master": "Trained by a Master",
    "hard to kill": "Hard to Kill",
    "hard to subdue": "Hard to Subdue",
    "extra arm": "Extra Arms",
    "extra attacks": "Extra Attack",
    "360 vision": "360° Vision",
    "homogeneous": "Homogenous",
}
_INCLUDES = {"Enhanced Time Sense": "Combat Reflexes"}  # B52


class Listed(NamedTuple):
    """`wording` is its notes and modifiers: some things a file records only in words."""

    name: str
    level: int = 1
    wording: str = ""


def listed(text: str, wording: str = "") -> Listed:
    """From "Hard to Kill 2", "Extra Attack 1 (Multi-Strike)" or "Honesty [CR: 12]"."""
    name, _, remarks = text.partition("[")
    found = re.fullmatch(r"([^(]*\S) ([0-9]{1,3})( \(.*)?|(.*\)) ([0-9]{1,3})", name.strip())
    if found:
        name = (found[1] or found[4]) + (found[3] or "")
    return Listed(name.strip(), int(found[2] or found[5]) if found else 1, f"{remarks} {wording}")


def traits_from(rows: list[Listed], warnings: list[str]) -> tuple[Trait, ...]:
    traits = []
    for row in rows:
        bare, bracket, rest = row.name.partition(" (")
        name = _SPELLINGS.get(bare.lower(), bare) + bracket + rest
        wording = f"{name} {row.wording}".lower().replace("homogeneous", "homogenous")
        traits.append(Trait(name, row.level))
        if name.startswith(("Injury Tolerance", *_TOLERANCES)):
            forms = [form for form in _TOLERANCES if re.search(rf"\b{form.lower()}\b", wording)]
            traits += [Trait(form) for form in forms if form != name]
            if not forms:
                warnings.append(f"{name} is left to the GM: it names no form that is automated.")
        if name.startswith("Damage Resistance") and re.search(r"\blimited\b", wording):
            warnings.append(f"{name} is Limited. Check the DR: the file may count it for all.")
    names = {trait.name for trait in traits}
    traits += [
        Trait(part) for whole, part in _INCLUDES.items() if whole in names and part not in names
    ]
    return tuple(traits)


def tolerance_in(traits: tuple[Trait, ...]) -> ToleranceName | None:
    names = {trait.name.lower() for trait in traits}
    strongest_first: tuple[ToleranceName, ...] = get_args(ToleranceName)[::-1]
    return next((name for name in strongest_first if name in names), None)
