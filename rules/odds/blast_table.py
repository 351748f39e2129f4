"""What an explosive does at each distance, to a bare torso that stands in the open."""

from collections.abc import Callable
from functools import cache

from msgspec import Struct

from rules.core.message import MessageError, msg
from rules.core.odds import chances
from rules.core.scores import range_penalty
from rules.damage import explosions
from rules.damage.types import Damage, basic_damage, damage_text
from rules.damage.wounding import Armor, Hit, Victim, wound
from rules.house_rules.ruleset import wound_rules
from rules.house_rules.settings import Ruleset

MOST_YARDS = 50_000
_MOST_SUMS = 1_500_000  # rows, times the totals that the dice can show


class TableError(MessageError, ValueError):
    """The message says why there is no table."""


class Distance(Struct, frozen=True):
    """`divisor` and `fragment_skill` are null beyond their radius."""

    yards: int
    divisor: int | None
    fragment_skill: int | None
    mean_injury: float


def blast_table(damage: Damage) -> list[Distance]:
    if not explosions.is_explosive(damage):
        raise TableError(msg("blast_table.no_explosive", damage=damage_text(damage)))
    blast, shards = explosions.blast_radius(damage), explosions.fragment_radius(damage)
    if max(blast, shards) > MOST_YARDS or blast * (5 * damage.dice.number + 1) > _MOST_SUMS:
        raise TableError(msg("blast_table.too_far", damage=damage_text(damage)))
    mean_blast = _mean_injury(damage)
    mean_shard = _mean_injury(Damage(*damage.fragments))(0) if damage.fragments else 0
    rows = []
    for yards in range(max(blast, shards) + 1):
        divisor = explosions.blast_divisor(yards) if yards <= blast else None
        skill = explosions.FRAGMENT_SKILL + range_penalty(yards) if yards <= shards else None
        mean = mean_blast(yards) if divisor else 0
        mean += 0 if skill is None else _mean_hits(skill) * mean_shard
        rows.append(Distance(yards, divisor, skill, round(mean, 4)))
    return rows


@cache
def _mean_hits(skill: int) -> float:
    rolls = chances(3).items()
    return sum(chance * explosions.fragment_hits(skill, roll, False) for roll, chance in rolls)


def _mean_injury(damage: Damage) -> Callable[[int], float]:
    """By distance from the blast."""
    kind, rules = damage.type, wound_rules(Ruleset())
    assert kind is not None
    dice = damage.dice
    rolls = [(basic_damage(dice, roll, kind), each) for roll, each in chances(dice.number).items()]

    @cache
    def injury(basic: int, at_center: bool) -> int:
        hit = Hit(basic, kind, wounding="nw" not in damage.modifiers)
        hit = hit._replace(divisor=damage.divisor) if at_center else hit
        return wound(rules, hit, Victim(), Armor(), Armor()).injury

    def mean(yards: int) -> float:
        divisor = explosions.blast_divisor(yards)
        return sum(chance * injury(basic // divisor, yards == 0) for basic, chance in rolls)

    return mean
