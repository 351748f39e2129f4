"""What a spell does at once, besides healing and damage by the point. The log stores these."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.damage.effects import Effect

# `sleep` is unconsciousness too, and takes a HT roll. A `limb` is one that a spell has disabled.
Ailment = Literal[
    "bleeding", "mortal_wound", "stun", "sleep", "poison", "disease", "limb", "paralysis"
]
_Ailments = Annotated[tuple[Ailment, ...], Meta(max_length=8)]


class SpellCure(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """It `ends` some ailments, and `also_ends` others if it has `also_at` energy or more.

    HP that are `lent` go again when the spell runs out. For those that are `shared`, the caster
    pays no energy, but loses as many of his own.
    """

    ends: _Ailments = ()
    also_ends: _Ailments = ()
    also_at: Annotated[int, Meta(ge=0, le=1000)] = 0
    all_hp: bool = False
    lent: bool = False
    shared: bool = False

    def ailments(self, energy: int) -> tuple[Ailment, ...]:
        return self.ends + self.also_ends * (energy >= self.also_at)


class SpellJolt(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """It leaves its subject in a `status`, or he `drops` his weapon.

    One that `distracts` may break his aim or his casting, as an injury may.
    `fright` is the modifier of a Fright Check that he makes.
    """

    status: Literal["stunned", "mentally_stunned", "lying"] | None = None
    drops: bool = False
    distracts: bool = False
    fright: Annotated[int, Meta(ge=-100, le=100)] | None = None


def is_a_case_of(ailment: Ailment, effect: Effect, is_a_spell: bool) -> bool:
    match ailment:
        case "sleep":
            return effect.entry in ("sleep", "drowsy", "unconsciousness")
        case "poison":
            return effect.entry == "poisoned" or _is_caused_by(effect, "poison")
        case "disease":
            return _is_caused_by(effect, "disease")
        case "limb":
            return effect.disables and is_a_spell
        case "paralysis":
            is_held_still = effect.no_action and effect.no_defense and not effect.entry
            return effect.entry in ("paralysis", "paralyzed") or (is_a_spell and is_held_still)
    return False


def _is_caused_by(effect: Effect, source: str) -> bool:
    """Toxic damage that names no other source is a poison's."""
    is_toxic = not effect.sources and "tox" in (effect.harm or "").split()
    return source in effect.sources or (source == "poison" and is_toxic)
