"""What a physician or a surgeon can do at each tech level (B422-425, B439)."""

from rules.core.checks import Outcome
from rules.core.ratio import half_up
from rules.damage.effects import DAY, HOUR

COMPETENT = 12  # the skill that gives a patient +1 to heal
TRAUMA_CARE_FROM = 6  # TL
TRAUMA_CARE_EVERY = HOUR
RESUSCITATION_FROM = 7  # TL
OPERATING_AGAIN = -2  # for each earlier try
VOMITING = 2  # to resist what was swallowed


def rounds_every(tech_level: int) -> int:
    """The seconds between a physician's rolls for one patient. At TL0 he makes none."""
    if tech_level >= 9:
        return DAY // 2
    return (0, 7, 7, 7, 3, 2, 1, 1, 1)[max(tech_level, 0)] * DAY


def hp_from_care(outcome: Outcome) -> int:
    if outcome == Outcome.CRITICAL_FAILURE:
        return -1
    return 2 if outcome == Outcome.CRITICAL_SUCCESS else int(outcome == Outcome.SUCCESS)


def surgical_equipment(tech_level: int) -> int:
    return tech_level - 6 if tech_level >= 6 else (-6, -6, -5, -5, -4, -2)[max(tech_level, 0)]


def months_crippled(rolled: int, tech_level: int) -> int:
    """Under a physician's care."""
    return max(rolled - min(max(tech_level - 4, 0), 3), 1)


def against_poison(tech_level: int) -> int:
    return max(half_up(tech_level), 1)
