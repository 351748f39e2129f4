"""A Blocking spell, from its offer to its roll."""

from combat.engine.core import unions
from combat.engine.core.steps import OnBlow
from combat.engine.values.spells import Casting
from rules.space.hexes import Hex


class BlockWithSpell(OnBlow, frozen=True, tag="block_with_spell"):
    casting: Casting
    to: Hex | None = None  # where a Blink takes him


class OfferWard(OnBlow, frozen=True, tag="offer_ward"):
    """Its spell was `rolled` against this `skill`. `otherwise` is what it does unless stopped."""

    skill: int
    rolled: int
    otherwise: "tuple[unions.AnyStep, ...]"


class RollWard(OnBlow, frozen=True, tag="roll_ward"):
    casting: Casting
    skill: int
    rolled: int
    otherwise: "tuple[unions.AnyStep, ...]"
