"""Spells that attack, and those that block an attack (B240-241). The log stores these."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.damage.body import PartName

_Yards = Annotated[int, Meta(ge=0, le=10_000)]

# What a Blocking spell stops. `melee` is whatever could be parried, and `attack` any at all.
Blocks = Literal["energy", "missile", "melee", "attack", "spell"]

BLINK_YARDS = 3  # M148
METAL_DR = 1  # against lightning (M196)
_PLAINLY_BETTER = 2


class SpellAttack(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """How a missile, a touch or a jet is delivered. A touch that has this rides on a punch.

    The `specialty` of Innate Attack, Acc and the ranges count where the sheet has no row for it.
    With `parts`, it works only there. Metal armor is DR 1 against one that is `conducted`.
    `stuns` is added to a HT roll against stun: for all within `stun_yards` of its blast, or else
    for whomever it wounds, at a further -1 for each 2 points. One that `blinds` does so for a
    second for each point of energy, unless he makes a HT roll.
    """

    specialty: Annotated[str, Meta(max_length=100)] = ""
    accuracy: Annotated[int, Meta(ge=0, le=100)] = 0
    half_damage_yards: _Yards = 0
    max_yards: _Yards = 0
    parts: Annotated[tuple[PartName, ...], Meta(max_length=11)] = ()
    conducted: bool = False
    stuns: Annotated[int, Meta(ge=-100, le=100)] | None = None
    stun_yards: Annotated[int, Meta(ge=0, le=100)] = 0
    blinds: bool = False


def is_worth_casting(spell: int, defense: int, cost: int, fp: int, most_fp: int) -> bool:
    """Whether an NPC blocks with a spell in place of his best defense. He will not go reeling."""
    return spell >= defense + _PLAINLY_BETTER and 3 * (fp - cost) >= most_fp
