"""A GCS feature: a bonus, and what it asks of whatever it applies to."""

import re
from collections.abc import Callable
from operator import contains
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from campaigns.importers.text import number_in

Number = Annotated[float, Meta(ge=-1e9, le=1e9)]


def bounded(product: float) -> float:
    """Containers multiply what is in them, and a deep enough nest would reach infinity."""
    return min(max(product, -1e15), 1e15)


_ATTRIBUTE_IDS = {"perception": "per", "speed": "basic_speed", "move": "basic_move"}


def attribute_id(name: str) -> str:
    return _ATTRIBUTE_IDS.get(name.lower(), name.lower())


class Criterion(Struct):
    """What a feature asks of a name or a number."""

    compare: str = ""
    qualifier: str | Number = ""

    def passes(self, *values: str) -> bool:
        how, wanted = self.compare.replace(" ", "_"), str(self.qualifier).lower()
        negated = "not" in how
        for verb, holds in (
            ("contain", contains),
            ("start", str.startswith),
            ("end", str.endswith),
        ):
            if verb in how:
                return any(holds(each.lower(), wanted) for each in values) != negated
        return (
            how not in ("is", "is_not") or any(each.lower() == wanted for each in values) != negated
        )

    def filled(self, fill: Callable[[str], str]) -> "Criterion":
        return Criterion(self.compare, fill(str(self.qualifier)))

    def admits(self, value: float) -> bool:
        limit = number_in(str(self.qualifier)) or 0
        verdicts = {"at_least": value >= limit, "at_most": value <= limit, "is": value == limit}
        return verdicts.get(self.compare.replace(" ", "_"), True)


class Feature(Struct):
    type: str = ""
    attribute: str = ""
    location: str = ""
    locations: list[str] = []
    limitation: str = ""
    amount: Number = 0
    per_level: bool = False
    per_die: bool = False
    leveled: bool = False
    switchable: bool = False
    selection_type: str = ""
    match: str = ""
    name: Criterion = field(default_factory=Criterion)
    specialization: str | Criterion = ""
    category: Criterion = field(default_factory=Criterion)
    level: Criterion = field(default_factory=Criterion)
    reduction: str | Number = ""
    situation: object = ""

    @property
    def attribute_id(self) -> str:
        return attribute_id(self.attribute)

    @property
    def is_leveled(self) -> bool:
        """Until it had a word for "per die", GCS wrote "per level" on a weapon's bonus."""
        return self.leveled if self.type == "weapon_bonus" else self.per_level

    @property
    def is_for_this_weapon(self) -> bool:
        return self.selection_type.replace(" ", "_") == "this_weapon"

    @property
    def texts(self) -> tuple[str, ...]:
        """All that is read of it each time that it is tried."""
        asked = (self.name, self.specialization, self.category, self.level)
        criteria = (each for each in asked if isinstance(each, Criterion))
        words = (f"{each.compare} {each.qualifier}" for each in criteria)
        return self.attribute, self.limitation, self.selection_type, *words

    def filled(self, fill: Callable[[str], str]) -> "Feature":
        """With its @blanks@ filled in."""
        special = self.specialization
        special = fill(special) if isinstance(special, str) else special.filled(fill)
        name, situation = self.name.filled(fill), fill(str(self.situation))
        return replace(self, name=name, specialization=special, situation=situation)

    @property
    def only_for(self) -> str:
        """ "striking" or "lifting", for a bonus to ST."""
        return re.sub("[ _]only|none", "", self.limitation.lower())

    def suits_usage(self, *specialties: str) -> bool:
        """GCS keeps a weapon's usage where it keeps a skill's specialty."""
        return isinstance(self.specialization, str) or self.specialization.passes(*specialties)

    def suits(self, name: str, categories: list[str], *specialties: str) -> bool:
        return (
            self.name.passes(name)
            and self.suits_usage(*specialties)
            and self.category.passes(*categories)
        )
