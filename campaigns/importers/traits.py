"""Traits under the names that the rules look for, however a file spells them."""

import re
from typing import NamedTuple, get_args

from rules.catalog.names import entry_named
from rules.catalog.trait import Trait
from rules.character.sheet import ToleranceName
from rules.core.message import Message, msg

_TOLERANCES = (
    "Unliving", "Homogenous", "Diffuse", "No Blood", "No Brain", "No Head", "No Vitals",
)  # fmt: skip
_SELF_CONTROL = re.compile(
    r"\b(?:cr|self-control(?: roll)?):? ?\(?(6|9|12|15)\b|resist on a roll of (6|9|12|15)\b"
)
# Their level counts, however it is written: "Magery 3", "Energy Reserve 8 (Magical)".
_LEVELED = re.compile(r"(Magery|Power Investiture|Energy Reserve)\b")
_INCLUDES = {"Enhanced Time Sense": "Combat Reflexes"}  # B52


class Listed(NamedTuple):
    """`wording` is its notes and modifiers: some things a file records only in words."""

    name: str
    level: int = 1
    wording: str = ""
    self_control: int | None = None

    @property
    def is_dr(self) -> bool:
        return bool(re.match(r"(Damage Resistance|DR)\b", self.name))


def listed(text: str, wording: str = "") -> Listed:
    """From "Hard to Kill 2", "Extra Attack 1 (Multi-Strike)" or "Honesty [CR: 12]"."""
    name, _, remarks = text.partition("[")
    found = re.fullmatch(r"([^(]*\S) ([0-9]{1,3})( \(.*)?|(.*\)) ([0-9]{1,3})", name.strip())
    if found:
        name = (found[1] or found[4]) + (found[3] or "")
    return Listed(name.strip(), int(found[2] or found[5]) if found else 1, f"{remarks} {wording}")


def is_automated(text: str) -> bool:
    """Whether it is the whole name of a trait that the rules look for, with any level or remark."""
    return entry_named(listed(text).name) is not None


def traits_from(rows: list[Listed], warnings: list[Message]) -> tuple[Trait, ...]:
    traits = []
    for row in rows:
        if _LEVELED.match(row.name) and (written := listed(row.name)).name != row.name:
            row = row._replace(name=written.name, level=written.level)
        name = row.name
        wording = f"{name} {row.wording}".lower().replace("homogeneous", "homogenous")
        stated = _SELF_CONTROL.search(wording)
        resists = row.self_control or (int(stated[1] or stated[2]) if stated else 0)
        traits.append(Trait(name, row.level, resists if 3 <= resists <= 18 else None))
        if name.startswith(("Injury Tolerance", *_TOLERANCES)):
            forms = [form for form in _TOLERANCES if re.search(rf"\b{form.lower()}\b", wording)]
            traits += [Trait(form) for form in forms if form != name]
            if not forms:
                warnings.append(msg("report.unknown_tolerance", trait=name))
        if name.startswith("Damage Resistance") and re.search(r"\blimited\b", wording):
            warnings.append(msg("report.limited_dr", trait=name))
    names = {trait.name for trait in traits}
    traits += [
        Trait(part) for whole, part in _INCLUDES.items() if whole in names and part not in names
    ]
    return tuple(traits)


def tolerance_in(traits: tuple[Trait, ...]) -> ToleranceName | None:
    names = {trait.name.lower() for trait in traits}
    strongest_first: tuple[ToleranceName, ...] = get_args(ToleranceName)[::-1]
    return next((name for name in strongest_first if name in names), None)
