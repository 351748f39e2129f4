"""The parts of a GCS JSON file that we read. GCS leaves out whatever is false, zero or empty."""

import re
from collections.abc import Iterator
from operator import contains
from typing import Annotated

from msgspec import Meta, Struct, field

from campaigns.importers.text import number_in

Number = Annotated[float, Meta(ge=-1e9, le=1e9)]


_ATTRIBUTE_IDS = {"perception": "per", "speed": "basic_speed", "move": "basic_move"}


def attribute_id(name: str) -> str:
    return _ATTRIBUTE_IDS.get(name.lower(), name.lower())


class WeaponCalc(Struct):
    level: Number = 0
    damage: str = ""
    parry: str | None = None
    block: str | None = None
    range: str | None = None


class WeaponDamage(Struct):
    """The oldest files have only `text`."""

    text: str = ""
    type: str = ""
    st: str = ""
    base: str = ""
    base_leveled: str = ""
    armor_divisor: Number = 1
    modifier_per_die: Number = 0
    fragmentation: str = ""
    fragmentation_armor_divisor: Number = 1
    fragmentation_type: str = ""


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

    def admits(self, value: float) -> bool:
        limit = number_in(str(self.qualifier)) or 0
        verdicts = {"at_least": value >= limit, "at_most": value <= limit, "is": value == limit}
        return verdicts.get(self.compare.replace(" ", "_"), True)


class Default(Struct):
    type: str = ""
    name: str | Criterion = ""
    specialization: str | Criterion = ""
    modifier: Number = 0

    @property
    def skill(self) -> str:
        return self.name if isinstance(self.name, str) else str(self.name.qualifier)

    @property
    def specialty(self) -> str:
        given = self.specialization
        return given if isinstance(given, str) else str(given.qualifier)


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
    calc: WeaponCalc | None = None

    @property
    def is_ranged(self) -> bool:
        # Version 5 dropped `type`, and spells the kind with the first letter of the id.
        return self.type == "ranged_weapon" if self.type else self.id.startswith("W")


class Feature(Struct):
    type: str = ""
    attribute: str = ""
    location: str = ""
    locations: list[str] = []
    limitation: str = ""
    amount: Number = 0
    per_level: bool = False
    per_die: bool = False
    selection_type: str = ""
    match: str = ""
    name: Criterion = field(default_factory=Criterion)
    specialization: str | Criterion = ""
    category: Criterion = field(default_factory=Criterion)
    level: Criterion = field(default_factory=Criterion)
    reduction: str | Number = ""

    @property
    def attribute_id(self) -> str:
        return attribute_id(self.attribute)

    @property
    def only_for(self) -> str:
        """ "striking" or "lifting", for a bonus to ST."""
        return re.sub("[ _]only|none", "", self.limitation.lower())

    def suits(self, name: str, specialization: str, categories: list[str]) -> bool:
        special = self.specialization
        return (
            self.name.passes(name)
            and (isinstance(special, str) or special.passes(specialization))
            and self.category.passes(*categories)
        )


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
    weight: str | Number = ""
    categories: list[str] = []
    rated_strength: Number = 0  # of a bow
    difficulty: str = ""
    points: Number | None = None
    defaults: list[Default] = []
    default: Default | None = None  # a technique's
    limit: Number | None = None
    encumbrance_penalty_multiplier: Number = 0
    college: str | list[str] = ""
    power_source: str = ""
    base_skill: str = ""  # of a ritual spell
    prereq_count: Number = 0
    spell_class: str = ""
    casting_cost: str = ""
    maintenance_cost: str = ""
    casting_time: str = ""
    duration: str = ""
    resist: str = ""
    cr: Number = 0  # a self-control number
    uses: Number = 0  # that are left
    max_uses: Number = 0

    @property
    def count(self) -> float:
        """Old containers have no quantity."""
        return int(self.children is not None) if self.quantity is None else self.quantity

    @property
    def is_shield(self) -> bool:
        return any(each.block[-1:].isdigit() for each in self.weapons)

    @property
    def colleges(self) -> list[str]:
        return re.split("[/,] ?", self.college) if isinstance(self.college, str) else self.college

    @property
    def written_name(self) -> str:
        return self.name or self.description

    @property
    def level(self) -> int:
        """1 for a trait that has no levels."""
        has_levels = self.levels or self.can_level or self.points_per_level
        return max(int(self.levels), 0) if has_levels else 1

    def bonuses(self, type: str) -> Iterator[tuple[Feature, float]]:
        """Its features of this type, and its modifiers', each with its whole amount."""
        for source in (self, *enabled(self.modifiers)):
            levels = source.level if source.levels else self.level
            for feature in source.features:
                if feature.type == type:
                    yield feature, feature.amount * (levels if feature.per_level else 1)

    def bonus_to(self, attribute: str, limitation: str = "") -> float:
        return sum(
            amount
            for feature, amount in self.bonuses("attribute_bonus")
            if feature.attribute_id == attribute and feature.only_for == limitation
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


def every(rows: list[Row]) -> Iterator[Row]:
    for row in rows:
        yield row
        yield from every(row.children or [])


def equipped(items: list[Row]) -> Iterator[Row]:
    for item in items:
        if item.equipped and item.count > 0:
            yield item
            yield from equipped(item.children or [])


class LocationCalc(Struct):
    roll_range: str = ""
    dr: dict[str, Number] | Number | None = None  # only the map can be trusted


class HitLocation(Struct):
    id: str = ""
    table_name: str = ""
    slots: Annotated[int, Meta(ge=0, le=100)] = 0
    hit_penalty: Number = 0
    dr_bonus: Number = 0
    sub_table: "BodyType | None" = None
    calc: LocationCalc = field(default_factory=LocationCalc)


class BodyType(Struct):
    name: str = "Body"
    roll: str = "3d"
    locations: list[HitLocation] = []


class Definition(Struct):
    id: str = ""
    attribute_base: str = ""
    type: str = ""
    name: str = ""
    full_name: str = ""


class Settings(Struct):
    body_type: BodyType | None = None
    attributes: list[Definition] = []
    damage_progression: str = "basic_set"
    default_weight_units: str = "lb"


class AttributeCalc(Struct):
    value: Number | None = None
    current: Number | None = None


class Attribute(Struct):
    attr_id: str = ""
    adj: Number = 0
    calc: AttributeCalc = field(default_factory=AttributeCalc)


class Profile(Struct):
    name: str = ""
    gender: str = ""
    tech_level: str = ""
    body_type: str = ""
    portrait: str = ""
    sm: Number = field(default=0, name="SM")


class Calc(Struct):
    thrust: str = ""
    swing: str = ""
    dodge: list[Number] = []
    basic_lift: str = ""


class Character(Struct):
    attributes: list[Attribute]
    calc: Calc = field(default_factory=Calc)
    profile: Profile = field(default_factory=Profile)
    settings: Settings = field(default_factory=Settings)
    traits: list[Row] = []
    skills: list[Row] = []
    spells: list[Row] = []
    equipment: list[Row] = []
    other_equipment: list[Row] = []

    @property
    def active(self) -> list[Row]:
        """The rows whose features and weapons count."""
        return [
            *enabled(self.traits),
            *equipped(self.equipment),
            *enabled(self.skills),
            *enabled(self.spells),
        ]
