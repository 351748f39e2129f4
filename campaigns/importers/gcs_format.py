"""The parts of a GCS JSON file that we read. GCS leaves out whatever is false, zero or empty."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, Struct, field

Number = Annotated[float, Meta(ge=-1e9, le=1e9)]


class WeaponCalc(Struct):
    level: Number = 0
    damage: str = ""
    parry: str | None = None
    block: str | None = None
    range: str | None = None
    resolved_notes: str = ""


class WeaponDamage(Struct):
    st: str = ""


class Default(Struct):
    type: str = ""
    name: str | dict[str, Any] = ""
    modifier: Number = 0

    @property
    def skill(self) -> str:
        return self.name if isinstance(self.name, str) else str(self.name.get("qualifier", ""))


class Weapon(Struct):
    id: str = ""
    type: str = ""
    hide: bool = False
    usage: str = ""
    usage_notes: str = ""
    damage: WeaponDamage = field(default_factory=WeaponDamage)
    defaults: list[Default] = []
    parry: str = ""
    block: str = ""
    reach: str = ""
    range: str = ""
    strength: str = ""
    accuracy: str = ""
    rate_of_fire: str = ""
    shots: str = ""
    bulk: str = ""
    recoil: str = ""
    calc: WeaponCalc = field(default_factory=WeaponCalc)

    @property
    def is_ranged(self) -> bool:
        # Version 5 dropped `type`, and spells the kind with the first letter of the id.
        return self.type == "ranged_weapon" if self.type else self.id.startswith("W")


class Feature(Struct):
    type: str = ""
    attribute: str = ""
    location: str = ""
    locations: list[str] = []
    amount: Number = 0
    per_level: bool = False


class RowCalc(Struct):
    level: Number | None = None
    extended_weight: str = ""
    resolved_notes: str = ""


class Row(Struct):
    """A trait, a skill, a spell, an item or a modifier; or a container of them."""

    name: str = ""
    description: str = ""
    specialization: str = ""
    notes: str = ""
    local_notes: str = ""
    replacements: dict[str, str] = {}
    levels: Number = 0
    can_level: bool = False
    points_per_level: Number = 0
    disabled: bool = False
    equipped: bool = False
    quantity: Number | None = None
    features: list[Feature] = []
    weapons: list[Weapon] = []
    modifiers: list["Row"] = []
    children: list["Row"] | None = None
    calc: RowCalc = field(default_factory=RowCalc)

    @property
    def written_name(self) -> str:
        return self.name or self.description

    @property
    def level(self) -> int:
        """1 for a trait that has no levels."""
        has_levels = self.levels or self.can_level or self.points_per_level
        return max(int(self.levels), 0) if has_levels else 1

    def bonus_to(self, attribute: str) -> int:
        return sum(
            int(feature.amount * (self.level if feature.per_level else 1))
            for source in (self, *enabled(self.modifiers))
            for feature in source.features
            if feature.type == "attribute_bonus" and feature.attribute == attribute
        )

    @property
    def wording(self) -> str:
        """All that it says of itself: some things GCS records only in words."""
        return " ".join(
            [self.title, self.remarks, *(each.title for each in enabled(self.modifiers))]
        )

    @property
    def title(self) -> str:
        special = f" ({self.specialization})" if self.specialization else ""
        return self.filled(self.written_name + special)

    @property
    def remarks(self) -> str:
        return self.calc.resolved_notes or self.filled(self.local_notes or self.notes)

    def filled(self, text: str) -> str:
        return re.sub(r"@([^@]+)@", lambda blank: self.replacements.get(blank[1], blank[0]), text)


def enabled(rows: list[Row]) -> Iterator[Row]:
    for row in rows:
        if not row.disabled:
            yield row
            yield from enabled(row.children or [])


def equipped(items: list[Row]) -> Iterator[Row]:
    for item in items:
        # Old containers have no quantity.
        present = item.children is not None if item.quantity is None else item.quantity > 0
        if item.equipped and present:
            yield item
            yield from equipped(item.children or [])


class LocationCalc(Struct):
    roll_range: str = ""
    dr: dict[str, Number] = {}


class HitLocation(Struct):
    id: str = ""
    table_name: str = ""
    hit_penalty: Number = 0
    dr_bonus: Number = 0
    sub_table: "BodyType | None" = None
    calc: LocationCalc = field(default_factory=LocationCalc)


class BodyType(Struct):
    name: str = "Body"
    roll: str = "3d"
    locations: list[HitLocation] = []


class Settings(Struct):
    body_type: BodyType = field(default_factory=BodyType)
    default_weight_units: str = "lb"


class AttributeCalc(Struct):
    value: Number | None = None


class Attribute(Struct):
    attr_id: str = ""
    calc: AttributeCalc = field(default_factory=AttributeCalc)


class Profile(Struct):
    name: str = ""
    gender: str = ""
    tech_level: str = ""
    sm: Number = field(default=0, name="SM")


class Calc(Struct):
    thrust: str
    swing: str
    dodge: Annotated[list[Number], Meta(min_length=1)]
    basic_lift: str = ""


class Character(Struct):
    attributes: list[Attribute]
    calc: Calc
    profile: Profile = field(default_factory=Profile)
    settings: Settings = field(default_factory=Settings)
    traits: list[Row] = []
    skills: list[Row] = []
    spells: list[Row] = []
    equipment: list[Row] = []
