"""A sheet as `fleshwound sheet` prints it."""

from typing import Any

import msgspec

from rules.character.sheet import Sheet
from wording.wire import worded


def sheet_summary(sheet: Sheet) -> dict[str, Any]:
    dr: dict[str, int] = {}
    for place in sheet.body.locations:
        dr.setdefault(place.kind, place.dr)
    stated = sheet.dodge - (sheet.source.uncounted_db if sheet.source else 0)
    return {**msgspec.to_builtins(worded(sheet)), "dodge": stated, "dr": dr}
