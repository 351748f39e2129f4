"""What the mana of a place does to spells (B235). Sanctity does the same for a cleric (B242)."""

from typing import Literal

from rules.core.checks import Outcome

Level = Literal["none", "low", "normal", "high", "very_high"]


def skill_penalty(level: Level) -> int:
    return -5 if level == "low" else 0


def is_for_mages_only(level: Level) -> bool:
    return level in ("low", "normal")


def outcome_in(level: Level, outcome: Outcome) -> Outcome:
    is_worse = level == "very_high" and outcome == Outcome.FAILURE
    return Outcome.CRITICAL_FAILURE if is_worse else outcome


def is_divine_source(text: str) -> bool:
    """Of a spell's power source, as a file writes it."""
    return any(each in text.lower() for each in ("divine", "cleric", "holy", "druid"))
