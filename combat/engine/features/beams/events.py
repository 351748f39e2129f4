"""A beam that is met by another, and the volleys that follow."""

from combat.engine.core.events import Disguise, FightEvent, Numbers, Outline
from combat.engine.values.fighting import AN_ATTACK
from combat.engine.values.rolls import Roll
from rules.core.message import Words


class Unswayed(FightEvent, frozen=True, tag="unswayed"):
    """For the rest of the fight, this foe cannot draw him into a beam contest."""

    character: Outline[int]
    foe: Outline[int]


class ForceRolled(FightEvent, frozen=True, tag="force_rolled"):
    """A Power Parry's damage, or the dice that stand in for a beam which has none."""

    version = 2
    disguises = (Disguise("label", "character", AN_ATTACK),)

    character: Outline[int]
    label: Outline[Words]
    dice: Numbers[str]
    roll: Numbers[Roll]
    force: Numbers[int]


class BeamWeakened(FightEvent, frozen=True, tag="beam_weakened"):
    attack: Outline[int | None]
    attacker: Outline[int]
    target: Outline[int]
    parried: Outline[bool]  # or else a contest was narrowly won
    through: Outline[bool]
    rolled: Numbers[int]
    stopped: Numbers[int]
    share: Numbers[float]
    left: Numbers[int]


class VolleyKept(FightEvent, frozen=True, tag="volley_kept"):
    """`character` has parried, and it is for him to return fire."""

    version = 2
    disguises = (Disguise("label", "character", AN_ATTACK), Disguise("foe_label", "foe", AN_ATTACK))

    character: Outline[int]
    foe: Outline[int]
    attack_id: Numbers[str]
    label: Outline[Words]
    foe_label: Outline[Words]
    yards: Numbers[int | None]


class VolleyEnded(FightEvent, frozen=True, tag="volley_ended"):
    character: Outline[int]
    foe: Outline[int]
