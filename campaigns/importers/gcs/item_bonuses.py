"""What an item's features are worth: the character with it, less the character without it."""

from collections.abc import Iterator
from functools import cached_property

from campaigns.importers.gcs.comparisons import comparisons_in, passes_over
from campaigns.importers.gcs.rows import Character, Row, enabled
from campaigns.importers.gcs.scores import Scores
from campaigns.importers.gcs.skills import Levels
from campaigns.importers.gcs.weapons import weapons_of
from campaigns.importers.workload import MAX_COMPARISONS
from rules.character.items import Bonus, Boosted
from rules.core.dice import Dice
from rules.core.message import msg
from rules.core.scores import basic_lift
from rules.gear.bonuses import WHOLE_SCORES, leading_dice, usage_key

_DEFENSES = ("dodge", "parry", "block")

Figures = dict[tuple[Boosted, str], float]


class Appraiser:
    def __init__(self, file: Character, scores: Scores, levels: Levels) -> None:
        self.file, self.scores, self.levels = file, scores, levels
        self.budget = MAX_COMPARISONS

    @cached_property
    def cost(self) -> int:
        return comparisons_in(self.file) + passes_over(self.file)

    def bonuses(self, item: Row, db: int) -> tuple[Bonus, ...]:
        """A shield's `db` is not among them."""
        worth: Figures = {}
        for name in _DEFENSES:
            amount = int(item.bonus_to(name))
            worth["score", name] = max(amount - db, 0) if db else amount
        if _reaches_far(item):
            self.budget -= self.cost
            if self.budget < 0:
                self.scores.warnings.append(msg("gcs.too_many_bonuses"))
                return ()
            others = [row for row in self.scores.rows if row is not item]
            without = dict(self._figures(others))
            for key, figure in dict(self._figures([*others, item])).items():
                worth[key] = worth.get(key, 0) + figure - without.get(key, figure)
        return tuple(Bonus(*key, round(amount, 3)) for key, amount in worth.items() if amount)

    def _figures(self, rows: list[Row]) -> Iterator[tuple[tuple[Boosted, str], float]]:
        scores = self.scores.with_rows(rows)
        levels = Levels(self.file, scores, like=self.levels)
        for name in (*WHOLE_SCORES, "basic_speed"):
            yield ("score", name), scores[name]
        yield ("score", "sm"), scores.bonus("sm")
        yield ("score", "dodge"), int(scores["basic_speed"])
        yield ("score", "extra_lift"), scores.full_lift - basic_lift(int(scores["st"]))
        for name, dice in zip(("thrust", "swing"), scores.muscle(scores.striking_st), strict=True):
            yield from _dice(name, dice)
        for row, level in levels.of(self.file.skills):
            yield ("skill", row.skill_title), level
        for row, level in levels.of(self.file.spells):
            yield ("spell", row.title), level
        raises = [each for row in rows for each in row.bonuses("trait_bonus")]
        for row in enabled(self.file.traits):
            amounts = (amount for each, amount in raises if each.suits(row.name, row.categories))
            yield ("trait", row.title), sum(amounts) * row.has_levels
        for row, weapon, calc in weapons_of(self.file, scores, levels):
            key = usage_key(row.title, row.filled(weapon.usage))
            yield ("attack", key), calc.level
            if rolled := leading_dice(calc.damage):
                yield from _dice(key, rolled)


def _dice(name: str, dice: Dice) -> Iterator[tuple[tuple[Boosted, str], float]]:
    yield ("dice", name), dice.number
    yield ("damage", name), dice.adds


def _reaches_far(item: Row) -> bool:
    """Beyond his defenses, and beyond its own attacks."""
    return any(
        not (feature.is_for_this_weapon or feature.attribute_id in _DEFENSES)
        for kind in ("attribute", "skill", "spell", "weapon", "trait")
        for feature, _ in item.bonuses(f"{kind}_bonus")
    )
