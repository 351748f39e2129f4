"""One way to attack, as every reader hands it over."""

import re
from typing import Literal, NamedTuple

from msgspec import Struct

from campaigns.importers.text import one_line
from rules.damage.notation import read_start
from rules.damage.riders import written
from rules.damage.types import is_impact
from rules.elements.facts import DamageSource

INNATE = re.compile(
    r"(Innate|Burning|Corrosion|Crushing|Cutting|Fatigue|Impaling|Piercing|Toxic) Attack"
    r"|^Affliction|^Binding"
)
_LONGEST_NOTES = 200  # of a modifier

Owner = Literal["item", "trait", "skill", "spell"]


class Modifier(NamedTuple):
    name: str
    level: int = 1
    notes: str = ""

    @property
    def text(self) -> str:
        notes = one_line(self.notes[:_LONGEST_NOTES])
        return f"{self.name} ({notes})" if notes else self.name


class Mode(Struct, kw_only=True):
    """One usage of a weapon, as a file gives it. `parry` and `block` are scores."""

    name: str
    title: str = ""
    usage: str = ""
    owner: Owner
    item: str = ""  # its name in the inventory
    level: int
    damage: str
    ranged: bool
    skill: str = ""
    specialty: str = ""
    made_for: str = ""
    muscle: str = ""  # thr or sw, if the damage is based on it
    stroke: str = ""  # thr or sw, where the file tells only how it is used
    parry: str = ""
    parry_modifier: int | None = None  # where the score is to be worked out
    block: str = ""
    block_counts_db: bool = False  # even where the file's other defenses do not
    range: str = ""
    columns: dict[str, str] = {}
    notes: str = ""
    remarks: str = ""  # on the weapon as a whole
    modifiers: list[Modifier] = []
    levels: int = 1
    quantity: float | None = None
    pounds: float | None = None
    tech_level: str = ""
    heading: str = ""  # the container that its trait is in
    stated: tuple[DamageSource, ...] = ()  # by a word that `damage` no longer has
    inferred: bool = False  # from a trait for which the file lists no attack

    def column(self, name: str) -> str:
        return self.columns.get(name, "")

    @property
    def is_solid(self) -> bool:
        """Whether it cuts, crushes or pierces, or is a weapon that may."""
        own = written(self.damage).own
        if (read := read_start(own)) and read[0].type is not None:
            return is_impact(read[0].type)
        return bool(own and (self.muscle or self.owner == "item"))

    @property
    def names(self) -> str:
        """With its heading, if its own name tells only what kind of trait it is."""
        heading = self.heading if INNATE.search(self.name) and not self.usage else ""
        return ", ".join(filter(None, (self.title or self.name, self.usage, heading)))
