"""How much energy a spell can take, and what each level of it buys (B237)."""

from typing import NamedTuple

from rules.character.sheet import Spell
from rules.magic import spell_text
from rules.magic.spells import MISSILE_SECONDS, SpellUse


class Energies(NamedTuple):
    """Each `step` buys a level. With `choices`, only those amounts do. `most` is None if open."""

    least: int
    most: int | None
    step: int = 1
    choices: tuple[int, ...] = ()

    def useful(self, energy: int) -> int:
        """Without what would buy nothing. Too little is left as it is."""
        if self.choices:
            return max((each for each in self.choices if each <= energy), default=energy)
        return energy - energy % self.step if energy > self.step else energy


def growth_rate(cost: spell_text.Cost | None, magery: int) -> int:
    """The energy that a missile gains in a second. "2 to 2×Magery" grows twice as fast."""
    return magery * (max(cost.least, 1) if cost and not cost.most else 1)


def one_price(spell: Spell, use: SpellUse) -> int | None:
    """The cost of a spell that more energy would make no stronger."""
    cost = spell_text.read_cost(spell.cost)
    grows = use.heals or use.damage or use.points_per_level or use.reach == "jet"
    varies = use.daylight_at or use.dispels == "one" or (use.cure and use.cure.also_at)
    return cost.least if cost and cost.least == cost.most and not (grows or varies) else None


def energies(spell: Spell, use: SpellUse, magery: int) -> Energies | None:
    """None if its cost cannot be read. The top level is the caster's `magery`, if that is higher.

    A single figure is no limit, since the GM may rule that a subject calls for more.
    """
    cost = spell_text.read_cost(spell.cost)
    if cost is None:
        return None
    step = use.points_per_level or spell_text.points_per_level(use.damage)
    if use.cure and use.cure.shared:
        return Energies(1, None)
    if use.reach == "missile" and magery:
        return Energies(cost.least, MISSILE_SECONDS * growth_rate(cost, magery), step)
    choices = spell_text.read_choices(spell.cost)
    if choices and not (use.heals or use.points_per_level or use.damage):
        return Energies(choices[0], None, choices=choices)
    if cost.most and cost.most > cost.least:
        return Energies(cost.least, max(cost.most, max(cost.least, step) * magery), step)
    most = max(use.most_levels, magery) * step if use.most_levels else None
    return Energies(cost.least, most, step)
