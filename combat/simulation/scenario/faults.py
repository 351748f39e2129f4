"""Refusing a scenario. Its author has only a file to look at, so the message names the field."""

from combat.engine.core.refusal import Refusal
from rules.core.message import Words, msg


def fault_in(place: str, code: str, fault: Words, field: str | None = None) -> Refusal:
    """The `field` is the `place`, unless it is given."""
    return Refusal(code, msg("scenario.fault", place=place, fault=fault), field or place)
