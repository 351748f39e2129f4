"""What else an attack's line may say: "Costs 2 FP", "ST 12", "No parry", "10-yard cone"."""

import re

from campaigns.importers.attacks import Modifier
from campaigns.importers.stat_block.cones import Cone, split_cone
from campaigns.importers.stat_block.usages import Usage

_FATIGUE = re.compile(r"costs ([0-9]{1,3}) ?FP(?: per use)?(?=[.,;]|$)[.,;]? ?", re.IGNORECASE)
_STRENGTH = re.compile(r"(?:^|(?<=[.,;] ))ST ([0-9]{1,2}[†‡]?)(?:[.,;] ?|$)")
_YARDS = re.compile(r"^([0-9]{1,5}/[0-9]{2,5})(?: yards| yds?)?(?:[.,;] ?|$)")
_NO_PARRY = re.compile(r"\b(no|cannot|can't) parry(?:[.,;] ?|$)", re.IGNORECASE)


def read_notes(name: str, usages: list[Usage], notes: str) -> tuple[list[Modifier], str]:
    """Fills in the usages' columns. Gives the attack's modifiers, and the notes that are left."""
    cost, notes = _taken(_FATIGUE, notes)
    strength, notes = _taken(_STRENGTH, notes)
    for usage in usages:
        usage.columns["strength"] = strength
    yards, notes = _taken(_YARDS, notes)
    if yards:
        usages[-1].columns.setdefault("range", yards)
    no_parry, notes = _taken(_NO_PARRY, notes)
    if no_parry:
        usages[-1].columns["parry"] = "No"
    cone, notes = _cone(name, usages, notes)
    modifiers = [Modifier("Costs Fatigue", int(cost))] if cost else []
    return modifiers + ([Modifier("Cone", cone.width)] if cone else []), notes


def _taken(pattern: re.Pattern[str], notes: str) -> tuple[str, str]:
    found = pattern.search(notes)
    return (found[1], pattern.sub("", notes, count=1).strip(" .,;")) if found else ("", notes)


def _cone(name: str, usages: list[Usage], notes: str) -> tuple[Cone | None, str]:
    """From its notes or its name. It becomes the range, if there is none."""
    columns = usages[0].columns
    if len(usages) > 1 or "reach" in columns:
        return None, notes
    yards = columns.get("range") or columns.get("max", "")
    cone, notes = split_cone(notes, yards)
    cone = cone or split_cone(name, yards)[0]
    if cone and not yards:
        columns["range"] = str(cone.yards)
    return cone, notes
