"""Levels of skills, techniques and spells: as stated, or else from points (B170-173, B230)."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from campaigns.importers.gcs.features import attribute_id
from campaigns.importers.gcs.rows import Character, Default, Row, enabled
from campaigns.importers.gcs.scores import Scores
from rules.core.message import msg
from rules.core.scores import parry_score

_EASE = {"e": 0, "a": -1, "h": -2, "vh": -3, "w": -3}
_HIGHEST_DEFAULT = 20  # of an attribute (B173)


class Known(NamedTuple):
    row: Row
    level: int
    bonus: int = 0  # the share that features give, which no default inherits


class Levels:
    def __init__(self, file: Character, scores: Scores, like: "Levels | None" = None) -> None:
        """What is stated moves by as much as its grounds differ from those of `like`."""
        self.scores, self.like = scores, like
        self.by_name: dict[str, list[Known]] = defaultdict(list)
        self.levels: dict[int, int] = {}
        self.features = {
            kind: [each for row in scores.rows for each in row.bonuses(kind)]
            for kind in ("skill_bonus", "spell_bonus")
        }
        skills = [row for row in enabled(file.skills) if row.children is None]
        spells = [row for row in enabled(file.spells) if row.children is None]
        self.spells = set(map(id, spells))
        # A file that states any level leaves out only those that have none.
        self.stated = any(row.calc.level is not None for row in skills + spells)
        if (skills or spells) and not self.stated:
            scores.computed.append(msg("gcs.computed_levels"))
        # Each may default only from a better one, which settles two that default to each other.
        for row in sorted(
            skills, key=lambda row: (bool(row.default), -(self._bought(row, 0) or 0))
        ):
            self._learn(row, self._technique if row.default else self._skill)
        for row in spells:
            self._learn(row, self._spell)

    def _learn(self, row: Row, compute: Callable[[Row], Known | None]) -> None:
        stated = None
        if row.calc.level is not None:
            moved = self._grounds(row) - self.like._grounds(row) if self.like else 0
            stated = Known(row, int(row.calc.level) + moved)
        if known := stated if self.stated else compute(row):
            self.levels[id(row)] = known.level
            self.by_name[row.filled(row.name).lower()].append(known)

    def _grounds(self, row: Row) -> int:
        """All of its level that points did not buy."""
        if id(row) in self.spells:
            return self._attribute(row, "iq") + self._spell_bonus(row)
        if row.default:
            return (self.at(row.default) or 0) + self._bonus(row)
        return self._attribute(row) + self._bonus(row) - self._burden(row)

    def _burden(self, row: Row) -> int:
        return int(row.encumbrance_penalty_multiplier * self.scores.encumbrance)

    def afresh(self, skill: Row) -> int | None:
        """From its points, whatever the file states."""
        known = self._technique(skill) if skill.default else self._skill(skill)
        return known.level if known else None

    def of(self, rows: list[Row]) -> Iterator[tuple[Row, int]]:
        return ((row, self.levels[id(row)]) for row in enabled(rows) if id(row) in self.levels)

    def best(self, default: Default) -> Known | None:
        special = default.specialty.lower()
        alike = self.by_name.get(default.skill.lower(), [])
        found = (each for each in alike if special in ("", *map(str.lower, each.row.specialties)))
        return max(found, key=lambda each: each.level, default=None)

    def relative(self, known: Known) -> int:
        return known.level - self._attribute(known.row)

    def at(self, default: Default) -> int | None:
        """The level that it gives, if he has what it names."""
        kind = attribute_id(default.type)
        if kind in self.scores.values or kind == "10":
            return int(self.scores.values.get(kind, 10) + default.modifier)
        known = self.best(default)
        if known is None:
            return None
        defends = kind in ("parry", "block")
        level = parry_score(known.level) + self.scores.bonus(kind) if defends else known.level
        return int(level + default.modifier)

    def _attribute(self, row: Row, usual: str = "") -> int:
        id = attribute_id(row.difficulty.partition("/")[0] or usual)
        return int(self.scores.values.get(id, 10))

    def _easiest(self, row: Row) -> int:
        """The level that one point buys."""
        return self._attribute(row) + _EASE.get(row.difficulty.rpartition("/")[2].lower(), -2)

    def _bought(self, row: Row, credit: int) -> int | None:
        points = int(row.points or 0) // (3 if row.difficulty.lower().endswith("/w") else 1)
        if points <= 0:
            return None
        points += credit
        return self._easiest(row) + (0 if points == 1 else 1 + points // 4)

    def _bonus(self, row: Row) -> int:
        name = row.filled(row.name)
        return int(
            sum(
                amount
                for feature, amount in self.features["skill_bonus"]
                if "weapon" not in feature.selection_type
                and feature.suits(name, row.categories, *row.specialties)
            )
        )

    def _default(self, row: Row) -> int | None:
        levels = []
        for default in row.defaults:
            known, level = self.best(default), self.at(default)
            if level is not None and known is None:
                levels.append(min(level, _HIGHEST_DEFAULT + int(default.modifier)))
            elif level is not None and known and known.row.points:
                levels.append(level - known.bonus)
        return max(levels, default=None)

    def _skill(self, row: Row) -> Known | None:
        default, bonus = self._default(row), self._bonus(row)
        above = -1 if default is None else default - self._easiest(row)
        credit = 0 if above < 0 else max(4 * (above - 1), above + 1)
        level = self._bought(row, credit) or default
        if level is None:
            return None
        return Known(row, level + bonus - self._burden(row), bonus)

    def _technique(self, row: Row) -> Known | None:
        assert row.default
        start = self.at(row.default)
        if start is None:
            return None
        hard = row.difficulty.lower().endswith("h")
        level = start + max(int(row.points or 0) - hard, 0) + self._bonus(row)
        highest = level if row.limit is None else start - row.default.modifier + row.limit
        return Known(row, int(min(level, highest)))

    def _spell(self, row: Row) -> Known | None:
        if row.base_skill:
            return self._ritual(row)
        bought = replace(
            row, points=1 if row.points is None else row.points, difficulty=row.difficulty or "iq/h"
        )
        level = self._bought(bought, 0)
        return None if level is None else Known(row, level + self._spell_bonus(row))

    def _ritual(self, row: Row) -> Known | None:
        """A hard technique of its college's skill, or of the core skill at -6 (B242)."""
        starts = [self.at(Default("skill", row.base_skill, each)) for each in row.colleges if each]
        starts.append(self.at(Default("skill", row.base_skill, "", -6)))
        start = max((each for each in starts if each is not None), default=None)
        if start is None:
            return None
        improved = min(max(int(row.points or 0) - 1, 0) - int(row.prereq_count), 0)
        return Known(row, start + improved + self._spell_bonus(row))

    def _spell_bonus(self, row: Row) -> int:
        names = {
            "college_name": row.colleges,
            "power_source_name": [row.power_source],
            "spell_name": [row.name],
        }
        return int(
            sum(
                amount
                for feature, amount in self.features["spell_bonus"]
                if (feature.match not in names or feature.name.passes(*names[feature.match]))
                and feature.category.passes(*row.categories)
            )
        )
