"""Attributes, Dodge, basic damage and encumbrance: as stated, or else from the file's features."""

from copy import copy

from campaigns.importers.gcs.features import bounded
from campaigns.importers.gcs.rows import Character, Row
from campaigns.importers.inventory import pounds
from campaigns.importers.text import number_in
from rules.core.dice import Dice, dice_text, muscle_damage, plus
from rules.core.message import Message, msg
from rules.core.scores import basic_lift, dodge_score, encumbrance_level

# In the order in which they depend on each other.
_BASES = {
    "st": "10", "dx": "10", "iq": "10", "ht": "10", "will": "$iq", "per": "$iq", "hp": "$st",
    "fp": "$ht", "basic_speed": "", "basic_move": "",
}  # fmt: skip
_MOST_ST = 5000


class Scores:
    def __init__(self, file: Character, computed: list[Message], warnings: list[Message]) -> None:
        self.file, self.computed, self.warnings = file, computed, warnings
        self.rows = file.active
        self.bonuses: dict[tuple[str, str], float] = {}
        self._weights: dict[int, float] = {}
        self.values = self._attributes()
        self.striking_st = self._st_for("striking")
        self.thrust, self.swing = file.calc.thrust, file.calc.swing
        if not (self.thrust and self.swing):
            computed.append(msg("computed.thrust_and_swing"))
            self.thrust, self.swing = map(dice_text, self.muscle(self.striking_st))
        lift = pounds(file.calc.basic_lift, file.settings.default_weight_units)
        self.lift = lift or self.full_lift
        load = sum(map(self.weight, _carried(file.equipment)))
        self.encumbrance = encumbrance_level(round(load, 4), self.lift)

    def __getitem__(self, id: str) -> float:
        return self.values.get(id, 0)

    def bonus(self, id: str, limitation: str = "") -> float:
        if (id, limitation) not in self.bonuses:
            self.bonuses[id, limitation] = sum(row.bonus_to(id, limitation) for row in self.rows)
        return self.bonuses[id, limitation]

    def with_rows(self, rows: list[Row]) -> "Scores":
        """As they would be if these were the rows that count, and he carried the same."""
        other = copy(self)
        other.rows, other.bonuses, other.computed, other.warnings = rows, {}, [], []
        was, now = self._bought(), other._bought()
        other.values = {
            id: value + now.get(id, 0) - was.get(id, 0) for id, value in self.values.items()
        }
        other.striking_st = other._st_for("striking")
        return other

    def _st_for(self, use: str) -> int:
        """A sheet may have an attribute for it."""
        return int(self.values.get(f"{use}_st", self["st"]) + self.bonus("st", use))

    @property
    def full_lift(self) -> float:
        st = min(max(self._st_for("lifting"), 0), _MOST_ST)
        if self.file.settings.damage_progression == "knowing_your_own_strength":
            return float(round(2 * 10 ** (min(st, 80) / 10)))
        return basic_lift(st)

    @property
    def full_dodge(self) -> float:
        if "dodge" in self.values:
            return self["dodge"]
        stated = self.file.calc.dodge_bonus
        return dodge_score(self["basic_speed"]) + (stated or self.bonus("dodge"))

    def for_sheet(self) -> dict[str, float]:
        stated = self.file.calc.dodge
        if not stated:
            self.computed.append(msg("gcs.computed_dodge"))
        dodge = stated[0] if stated else self.full_dodge
        return self.values | {"dodge": dodge, "sm": self.file.profile.sm + self.bonus("sm")}

    def muscle(self, st: int) -> tuple[Dice, Dice]:
        thrust, swing = muscle_damage(min(st, _MOST_ST), "basic")
        progression = self.file.settings.damage_progression
        if progression == "thrust_equals_swing_minus_2":
            return plus(swing, -2), swing
        if progression == "swing_equals_thrust_plus_2":
            return thrust, plus(thrust, 2)
        if progression != "basic_set":
            name = progression.replace("_", " ")
            self.warnings.append(msg("gcs.unknown_progression", progression=name))
        return thrust, swing

    def _attributes(self) -> dict[str, float]:
        rows = self.file.attributes
        stated = {each.attr_id: each.calc.value for each in rows if each.calc.value is not None}
        values = self._worked_out(stated)
        if len(values) > len(stated):
            self.computed.append(msg("gcs.computed_attributes"))
        return values

    def _bought(self) -> dict[str, float]:
        """Whatever the file states. Only their differences mean anything."""
        return self._worked_out({})

    def _worked_out(self, stated: dict[str, float]) -> dict[str, float]:
        rows = {each.attr_id: each for each in self.file.attributes}
        bases = {each.id: each.attribute_base for each in self.file.settings.attributes}
        values = dict(stated)
        for id, usual in _BASES.items():
            if id in rows and id not in values:
                values[id] = _base(id, bases.get(id, usual), values) + rows[id].adj + self.bonus(id)
        return values

    def weight(self, item: Row) -> float:
        if id(item) not in self._weights:
            self._weights[id(item)] = bounded(self._weighed(item))
        return self._weights[id(item)]

    def _weighed(self, item: Row) -> float:
        unit = self.file.settings.default_weight_units
        if item.calc.extended_weight:
            return pounds(item.calc.extended_weight, unit)
        inside = sum(map(self.weight, _carried(item.children or [])))
        for feature, _ in item.bonuses("contained_weight_reduction"):
            cut = str(feature.reduction)
            less = inside * (number_in(cut) or 0) / 100 if "%" in cut else pounds(cut, unit)
            inside = bounded(inside - less)
        return item.count * (pounds(str(item.weight), unit) + max(inside, 0))


def _carried(items: list[Row]) -> list[Row]:
    return [item for item in items if not item.disabled]


def _base(id: str, written: str, values: dict[str, float]) -> float:
    """A number or another attribute. For any other formula, the usual one."""
    if written.removeprefix("$") in values:
        return values[written.removeprefix("$")]
    if written.isascii() and written.isdigit():
        return number_in(written) or 0
    if id == "basic_speed":
        return (values.get("dx", 0) + values.get("ht", 0)) / 4
    if id == "basic_move":
        return int(values.get("basic_speed", 0))
    return values.get(_BASES[id].removeprefix("$"), 10)
