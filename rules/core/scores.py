"""The numbers that go into attack and defense rolls."""

from typing import Literal, NamedTuple

from rules.core.message import Message, msg

Attribute = Literal["st", "dx", "iq", "ht", "will", "per"]
Posture = Literal["standing", "crouching", "kneeling", "sitting", "crawling", "lying"]

PRONE: tuple[Posture, ...] = ("crawling", "lying")
# Where an attack comes from. A runaround starts in front and ends behind (B391).
Arc = Literal["front", "weapon_side", "shield_side", "runaround", "rear"]

STUNNED_DEFENSE = -4
UNSEEN_DEFENSE = -4
TO_HEAR_THE_UNSEEN = -2
SIDE_DEFENSE = -2
PARRY_BEHIND = -2
DODGE_AND_DROP = 3
ACROBATIC_DODGE = 2  # or as much of a penalty, if the Acrobatics roll fails
FEVERISH_DEFENSE = 2
FEVERISH_FP = 1
GRAPPLED_DX = -4
PARRY_FLAIL, BLOCK_FLAIL = -4, -2
PARRY_THROWN, PARRY_SMALL_THROWN = -1, -2
PARRY_SWING_UNARMED = -3
COUNTER_A_MARTIAL_ARTIST = -4  # to wound the limb that was parried (B376)


class Stance(NamedTuple):
    melee: int
    defense: int
    as_target: int  # for ranged attacks against it
    thirds: int  # of Move


# B551
STANCES: dict[Posture, Stance] = {
    "standing": Stance(0, 0, 0, 3),
    "crouching": Stance(-2, 0, -2, 2),
    "kneeling": Stance(-2, -2, -2, 1),
    "sitting": Stance(-2, -2, -2, 0),
    "crawling": Stance(-4, -3, -2, 1),
    "lying": Stance(-4, -3, -2, 0),
}

_RANGE_STEPS = (2, 3, 5, 7, 10, 15)


def attribute_name(attribute: Attribute) -> Message:
    return msg(f"attribute.{attribute}")


def posture_name(posture: Posture) -> Message:
    return msg(f"posture.{posture}")


def range_penalty(yards: int) -> int:
    """The Size and Speed/Range Table, which repeats at each power of ten (B550)."""
    step = 0
    while yards > _RANGE_STEPS[step % 6] * 10 ** (step // 6):
        step += 1
    return -step


def dodge_score(basic_speed: float) -> int:
    return int(basic_speed) + 3


def parry_score(skill: int) -> int:
    """A Block is worked out in the same way (B375-376)."""
    return skill // 2 + 3


def repeated_parry_penalty(parries: int, fencing: bool, master: bool) -> int:
    """For a weapon that has already parried this often this turn (B376)."""
    return -parries * (4 >> fencing + master)


def parry_penalty(thrown: bool, small: bool, bare_against_swing: bool) -> int:
    """B376."""
    if thrown:
        return PARRY_SMALL_THROWN if small else PARRY_THROWN
    return PARRY_SWING_UNARMED if bare_against_swing else 0


def retreat_bonus(nimble: bool) -> int:
    """`nimble`: a Dodge, or a parry with fencing, Boxing, Judo or Karate (B377)."""
    return 3 if nimble else 1


def basic_lift(st: int) -> float:
    """In pounds (B15)."""
    return round(st * st / 5) if st * st >= 50 else st * st / 5


def encumbrance_level(load: float, basic_lift: float) -> int:
    """0 for none to 4 for extra-heavy (B17)."""
    return sum(load > basic_lift * multiple for multiple in (1, 2, 3, 6))


def encumbered_move(basic_move: int, encumbrance: int) -> int:
    return max(basic_move * (5 - encumbrance) // 5, min(basic_move, 1))


def move_in(posture: Posture, move: int) -> int:
    if posture == "sitting":
        return 0
    return max(move * STANCES[posture].thirds // 3, min(move, 1))
