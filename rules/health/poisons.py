"""Poisons and diseases, which are played as riders (B437-439, B442-444)."""

from functools import cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from rules.catalog import entries
from rules.core.dice import multiplied
from rules.core.message import Words
from rules.damage.conditions import condition
from rules.damage.effects import AGENTS, MONTH, Resistance, Rider, Sources, Stage, Stages
from rules.damage.notation import read_damage
from rules.damage.types import damage_text
from rules.elements.kinds import Short

PoisonName = Literal[
    "arsenic", "cobra_venom", "cyanide", "swallowed_cyanide", "mustard_gas",
    "mustard_gas_on_skin", "nerve_gas", "smoke", "influenza", "wasting_sickness", "infection",
]  # fmt: skip
Delivery = Literal["blood", "contact", "inhaled", "swallowed", "follow_up"]
Doses = Literal[1, 2, 4, 8]

_PER_DOUBLING = -2
_SHARES = {"1/3": (1, 3), "1/2": (1, 2), "2/3": (2, 3)}


class Poison(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """After its `delay` he rolls HT at the `modifier`. With a null one there is no roll.

    Unless he makes it, it deals `damage`, `cycles` times and `every` so many seconds, and he has
    its `condition` for a minute for each point of failure.
    """

    name: Short = ""
    delivery: Delivery = "follow_up"
    delay: Annotated[int, Meta(ge=0, le=12 * MONTH)] = 0
    modifier: Annotated[int, Meta(ge=-100, le=100)] | None = None
    damage: Short = ""
    every: Annotated[int, Meta(ge=1, le=MONTH)] = 1
    cycles: Annotated[int, Meta(ge=1, le=1000)] = 1
    condition: Short = ""
    stages: Stages = ()
    disease: bool = False
    page: Short = ""


@cache
def poisons() -> dict[PoisonName, Poison]:
    return msgspec.convert(entries.tables("poisons.toml"), dict[PoisonName, Poison])


def rider_of(poison: Poison, name: Words, doses: int) -> Rider:
    """Each doubling halves the delay and the interval, doubles the damage, and is -2 to resist."""
    penalty, way = for_doses(doses), poison.delivery
    agent: Sources = tuple(each for each in AGENTS if each == way)
    return Rider(
        name,
        damage=_times(poison.damage, doses) if poison.damage else None,
        cycles=poison.cycles if poison.damage else 1,
        every=max(poison.every // doses, 1),
        resist=None if poison.modifier is None else Resistance("ht", poison.modifier + penalty),
        effect=condition(poison.condition) if poison.condition else None,
        sources=("disease" if poison.disease else "poison", *agent),
        delay=poison.delay // doses,
        stages=poison.stages,
    )


def for_doses(doses: int) -> int:
    """On the roll to resist."""
    return _PER_DOUBLING * (doses.bit_length() - 1)


def _times(text: str, doses: int) -> str:
    damage = read_damage(text)
    dice = damage.dice
    more = multiplied(dice, doses) if dice.number else dice._replace(adds=dice.adds * doses)
    return damage_text(damage._replace(dice=more))


def delay_for(seconds: int, sm: int) -> int:
    """Each +1 SM doubles it, and each -1 halves it."""
    return min(seconds << min(sm, 30), 120 * MONTH) if sm >= 0 else seconds >> -sm


def stage_at(stages: Stages, lost: int, max_hp: int) -> Stage | None:
    """The worst that so much injury has brought on."""
    shares = ((_SHARES[each.at], each) for each in stages)
    reached = [(top / over, each) for (top, over), each in shares if lost * over >= max_hp * top]
    return max(reached, key=lambda each: each[0])[1] if reached and lost else None
