"""Reads old events as new ones. What is stored is never rewritten.

To change a released event, raise its class's `version` and add a step here from the old one.
"""

from collections.abc import Callable
from typing import Any

Fields = dict[str, Any]

# The next version of each only has more fields, whose defaults mean what the old one did.
_EXTENDED = (
    ("beast_saved", 1),
    ("character_added", 1),
    ("contest_began", 1),
    ("effect_began", 1),
    ("hold_changed", 1),
    ("maneuver_taken", 1),
    ("map_laid", 1),
    ("map_painted", 1),
    ("outfitted", 1),
    ("prompt_opened", 1),
    ("resource_changed", 1),
    ("sheet_recorded", 1),
    ("spell_begun", 1),
    ("spell_held", 1),
    ("token_placed", 1),
    ("wound_taken", 1),
)

# (type, old version) -> the event's fields, one version later
UPCASTERS: dict[tuple[str, int], Callable[[Fields], Fields]] = dict.fromkeys(_EXTENDED, dict)


def upcast(entry: Fields) -> Fields:
    while step := UPCASTERS.get((entry["event"]["type"], entry["version"])):
        entry = entry | {"version": entry["version"] + 1, "event": step(entry["event"])}
    return entry
