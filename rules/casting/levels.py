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
    if use.reach == "missile" and magery:  # "2 to 2×Magery" grows twice as fast
        rate = magery * (1 if cost.most else max(cost.least, 1))
        return Energies(cost.least, MISSILE_SECONDS * rate, step)
    choices = spell_text.read_choices(spell.cost)
    if choices and not (use.heals or use.points_per_level or use.damage):
        return Energies(choices[0], None, choices=choices)
    if cost.most and cost.most > cost.least:
        return Energies(cost.least, max(cost.most, max(cost.least, step) * magery), step)
    most = max(use.most_levels, magery) * step if use.most_levels else None
    return Energies(cost.least, most, step)
