"""How fast FP go and come back (B55, B427)."""

from msgspec import Struct

from rules.damage.effects import MINUTE

FP_EVERY = 10 * MINUTE
FIT_FP_EVERY = 5 * MINUTE


class Fatigue(Struct, frozen=True, omit_defaults=True):
    """What someone's FP do not show. The log stores these."""

    powers: int = 0  # of the FP that the Fit are down, those spent on spells and powers
    prepaid: bool = False  # the Very Fit lose every other point, and have just lost one
    rest: int = 0  # seconds toward the next point


def halved(fp: int, prepaid: bool) -> tuple[int, bool]:
    """What exertion costs the Very Fit, and whether half a point is then paid in advance."""
    owed = fp - prepaid
    return (owed + 1) // 2, owed % 2 == 1


def seconds_per_fp(recover_energy: int) -> int:
    """Of rest, for one who knows Recover Energy at that skill, or at 0 does not (B248)."""
    return 2 * MINUTE if recover_energy >= 20 else 5 * MINUTE if recover_energy >= 15 else FP_EVERY


def after_rest(
    fatigue: Fatigue, lost: int, seconds: int, fit: bool, usual: int = FP_EVERY
) -> tuple[int, Fatigue]:
    """The FP that come back, those lost to exertion first."""
    powers, rest = min(fatigue.powers, lost), fatigue.rest + seconds
    exerted, every = lost - powers, min(FIT_FP_EVERY, usual) if fit else usual
    quick = min(rest // every, exerted)
    rest -= quick * every
    slow = min(rest // usual, powers)
    if quick + slow == lost:
        return lost, Fatigue()
    return quick + slow, Fatigue(powers - slow, fatigue.prepaid, rest - slow * usual)
