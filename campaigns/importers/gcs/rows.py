"""The parts of a GCS JSON file that we read. GCS leaves out whatever is false, zero or empty."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from campaigns.importers.gcs.features import Criterion, Feature, Number
from campaigns.importers.text import number_in
from campaigns.importers.workload import shortened
from rules.character.sheet_limits import LONGEST_NAME

_MOST_FILLED_IN = 1000  # characters, in one text
_LONGEST_BASE = 100


class Columns(Struct):
    """A weapon has them as typed, and its `calc` with what other rows add."""

    reach: str = ""
    strength: str = ""
    accuracy: str = ""
    rate_of_fire: str = ""
    shots: str = ""
    bulk: str = ""
    recoil: str = ""


class WeaponCalc(Columns):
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


class Weapon(Columns):
    id: str = ""
    type: str = ""
    hide: bool = False
    usage: str = ""
    usage_notes: str = ""
    damage: WeaponDamage = field(default_factory=WeaponDamage)
    defaults: list[Default] = []
    parry: str = ""
    block: str = ""
    range: str = ""
    calc: WeaponCalc | None = None

    @property
    def is_ranged(self) -> bool:
        # Version 5 dropped `type`, and spells the kind with the first letter of the id.
        return self.type == "ranged_weapon" if self.type else self.id.startswith("W")


class RowCalc(Struct):
    level: Number | None = None
    current_level: Number | None = None  # a trait's, with what other rows add to it
    extended_weight: str = ""
    value: object = None
    extended_value: object = None
    resolved_notes: str = ""


class Row(Struct, dict=True):
    """A trait, a skill, a spell, an item or a modifier; or a container of them."""

    id: object = ""
    type: object = ""
    container_type: object = ""
    reference: object = ""  # a page
    name: str = ""
    description: str = ""
    specialization: str = ""
    optional_specialization: str = ""
    notes: str = ""
    local_notes: str = ""
    replacements: dict[str, str] = {}
    levels: Number = 0
    item_level: str | Number = field(default=0, name="level")
    use_level_from_trait: bool = False  # of a modifier
    switched_on: bool = False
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
    value: object = ""
    base_value: object = ""
    cost: object = ""  # of a modifier
    cost_type: object = ""
    categories: list[str] = []
    rated_strength: Number = 0  # of a bow
    tech_level: object = ""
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
    def is_container(self) -> bool:
        """An empty one may list no children. In version 5, its id's first letter tells."""
        is_marked = str(self.type).endswith("_container") or str(self.id).startswith(("T", "M"))
        return self.children is not None or is_marked

    @property
    def is_shield(self) -> bool:
        return any(each.block[-1:].isdigit() for each in self.weapons)

    @cached_property
    def colleges(self) -> list[str]:
        return re.split("[/,] ?", self.college) if isinstance(self.college, str) else self.college

    @property
    def written_name(self) -> str:
        return self.name or self.description

    @property
    def has_levels(self) -> bool:
        return bool(
            self.levels or self.can_level or self.points_per_level or self.calc.current_level
        )

    @property
    def level(self) -> int:
        """1 for a trait that has no levels."""
        current = self.levels if self.calc.current_level is None else self.calc.current_level
        return max(int(current), 0) if self.has_levels else 1

    def bonuses(self, type: str) -> Iterator[tuple[Feature, float]]:
        """Its features of this type, and its modifiers', each with its whole amount."""
        for feature, modifier in self.features_by_type.get(type, ()):
            times = self._levels_for(modifier or self) if feature.is_leveled else 1
            yield feature, feature.amount * times

    @cached_property
    def features_by_type(self) -> dict[str, list[tuple[Feature, "Row | None"]]]:
        """Those that are switched on, filled in, each with the modifier that gives it."""
        found: dict[str, list[tuple[Feature, Row | None]]] = {}
        is_heading = self.children is not None and not self.description
        for source in (*[self] * (not is_heading), *enabled(self.modifiers)):
            for feature in source.features:
                if self.switched_on or not feature.switchable:
                    filled = feature.filled(source.filled).filled(self.filled)
                    modifier = None if source is self else source
                    found.setdefault(feature.type, []).append((filled, modifier))
        return found

    def _levels_for(self, source: "Row") -> float:
        """A trait's modifier has levels of its own. An item's has the item's."""
        if self.description:
            return max(number_in(str(self.item_level)) or 0, 0)
        if source is not self and not source.use_level_from_trait:
            return source.level * source.has_levels
        if source is not self:
            return max(self.level, 1)
        return self.level if self.has_levels else max(self.calc.level or 0, 0)

    def bonus_to(self, attribute: str, limitation: str = "") -> float:
        return sum(
            amount
            for feature, amount in self.bonuses("attribute_bonus")
            if feature.attribute_id == attribute and feature.only_for == limitation
        )

    @cached_property
    def wording(self) -> str:
        """All that it says of itself: some things GCS records only in words."""
        return " ".join(
            [self.title, self.remarks, *(each.title for each in enabled(self.modifiers))]
        )

    @cached_property
    def title(self) -> str:
        special = ", ".join(filter(None, self.specialties))
        return self.filled(self.written_name) + (special and f" ({special})")

    @cached_property
    def technique_of(self) -> str:
        """A skill, or an attribute such as ST."""
        if self.default is None:
            return ""
        skill, specialty = self.filled(self.default.skill), self.filled(self.default.specialty)
        named = skill + (specialty and f" ({specialty})") if skill else self.default.type.upper()
        return shortened(named, _LONGEST_BASE)

    @cached_property
    def skill_title(self) -> str:
        """A technique's has its skill, as in "Kicking (Karate)"."""
        if not (self.default and self.default.skill) or "(" in self.title:
            return self.title
        titled = f"{self.title} ({self.technique_of})"
        return titled if len(titled) <= LONGEST_NAME else self.title

    @cached_property
    def specialties(self) -> list[str]:
        """Never empty, so that a feature can ask for none."""
        written = filter(None, (self.specialization, self.optional_specialization))
        return list(map(self.filled, written)) or [""]

    @cached_property
    def remarks(self) -> str:
        return self.calc.resolved_notes or self.filled(self.local_notes or self.notes)

    def filled(self, text: str) -> str:
        if not self.replacements:
            return text
        return shortened(re.sub(r"@([^@]+)@", self._filling, text), len(text) + _MOST_FILLED_IN)

    def _filling(self, blank: re.Match[str]) -> str:
        return self.replacements.get(blank[1], blank[0])[:_MOST_FILLED_IN]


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
    damage: Number = 0
    calc: AttributeCalc = field(default_factory=AttributeCalc)

    @property
    def is_drained(self) -> bool:
        left = self.calc.current
        return self.damage > 0 or (left is not None and left < (self.calc.value or 0))


class Profile(Struct):
    name: str = ""
    title: str = ""
    gender: str = ""
    tech_level: str = ""
    body_type: str = ""
    portrait: str = ""
    sm: Number = field(default=0, name="SM")


class Calc(Struct):
    thrust: str = ""
    swing: str = ""
    dodge: list[Number] = []
    dodge_bonus: Number | None = None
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
    notes: Any = None  # rows of text, which each version lays out in its own way

    @property
    def owned(self) -> Iterator[Row]:
        return every(self.equipment + self.other_equipment)

    @property
    def usable(self) -> list[Row]:
        """The `active` rows, and the gear that he could equip."""
        return [*enabled(self.traits + self.skills + self.spells), *self.owned]

    @property
    def active(self) -> list[Row]:
        """The rows whose features and weapons count."""
        return [
            *enabled(self.traits),
            *equipped(self.equipment),
            *enabled(self.skills),
            *enabled(self.spells),
        ]
