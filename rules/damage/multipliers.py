"""Wounding multipliers, by damage type, location and Injury Tolerance (B379-380, B398-400)."""

from enum import IntEnum

from rules.core.ratio import ONE, Ratio
from rules.damage.body import Part, is_extremity, is_limb
from rules.damage.types import DamageType, is_pointed


class Tolerance(IntEnum):
    LIVING = 0
    UNLIVING = 1
    HOMOGENOUS = 2
    DIFFUSE = 3


# Indexed by damage type: pi-, pi, pi+, pi++, imp.
_LIVING = (Ratio(1, 2), ONE, Ratio(3, 2), Ratio(2, 1), Ratio(2, 1))
_UNLIVING = (Ratio(1, 5), Ratio(1, 3), Ratio(1, 2), ONE, ONE)
_HOMOGENOUS = (Ratio(1, 10), Ratio(1, 5), Ratio(1, 3), Ratio(1, 2), Ratio(1, 2))


def multiplier(kind: DamageType, part: Part, tolerance: Tolerance) -> Ratio:
    if kind in (DamageType.TOXIC, DamageType.FATIGUE):
        return ONE
    if tolerance >= Tolerance.HOMOGENOUS:
        part = Part.TORSO
    if part in (Part.SKULL, Part.EYE):
        return Ratio(4, 1)
    if is_pointed(kind):
        return _pointed_multiplier(kind, part, tolerance)
    if kind == DamageType.CUTTING:
        return Ratio(2, 1) if part == Part.NECK else Ratio(3, 2)
    if kind == DamageType.TIGHT_BEAM and part == Part.VITALS:
        return Ratio(2, 1)
    if kind == DamageType.CRUSHING and part == Part.NECK:
        return Ratio(3, 2)
    if kind == DamageType.CORROSION and part in (Part.NECK, Part.FACE):
        return Ratio(3, 2)
    return ONE


def _pointed_multiplier(kind: DamageType, part: Part, tolerance: Tolerance) -> Ratio:
    if part == Part.VITALS:
        return Ratio(3, 1)
    if tolerance == Tolerance.UNLIVING:
        return _UNLIVING[kind]
    if tolerance == Tolerance.HOMOGENOUS:
        return _HOMOGENOUS[kind]
    if kind > DamageType.PIERCING and (is_limb(part) or is_extremity(part)):
        return ONE
    return _LIVING[kind]


def felt_at(part: Part, kind: DamageType) -> Part:
    """Toxic damage does nothing special at the skull or an eye (B399)."""
    return Part.TORSO if kind == DamageType.TOXIC and part in (Part.SKULL, Part.EYE) else part


def wounded_part(part: Part, no_brain: bool, no_vitals: bool) -> Part:
    """What a location counts as on a body that lacks the organ (B400)."""
    if no_brain and part in (Part.SKULL, Part.EYE):
        return Part.FACE
    if no_vitals and part in (Part.VITALS, Part.GROIN):
        return Part.TORSO
    return part
