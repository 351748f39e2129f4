"""How much a campaign may hold. A sheet's limits are in `rules/character/sheet_limits.py`."""

from combat.engine.core.refusal import Refusal
from rules.character import sheet_limits
from rules.character.sheet import Sheet

MAX_CHARACTERS = 1000
MAX_ENTRIES = 500  # NPCs in the bestiary, and as many encounters
MAX_EFFECTS = 500
MAX_HOLDS = 500
MAX_PROMPTS = 500
MAX_LYING = 1000  # items on the map


def too_many(most: int, what: str) -> Refusal:
    return Refusal("too_many", f"A campaign holds {most:,} {what} at most.")


def require_room_on(sheet: Sheet, was: Sheet | None = None, field: str | None = None) -> None:
    """Before a sheet is stored. It is made from one that `was` stored, or else is new."""
    try:
        sheet_limits.vet(sheet, was)
    except sheet_limits.OverLimit as error:
        raise Refusal("too_many", str(error), field) from None
