"""A sheet as `fleshwound sheet` prints it."""

from typing import Any

import msgspec

from campaigns.importers.armor import dr_by_kind
from rules.casting.played import support_of
from rules.catalog.reading import read
from rules.character.sheet import Sheet, Source
from wording.wire import worded


def sheet_summary(sheet: Sheet) -> dict[str, Any]:
    """Its `dodge`, `fp` and `dr` are as the file states them."""
    source = sheet.source or Source("", (), ())
    summary: dict[str, Any] = msgspec.to_builtins(worded(sheet)) | {
        "dodge": sheet.dodge - source.uncounted_db,
        "fp": source.unused_fp or sheet.fp,
        "dr": dr_by_kind(sheet.body) | source.stated_dr,
    }
    for row, trait in zip(summary["traits"], sheet.traits, strict=True):
        row["support"] = read(trait).support
    for row, spell in zip(summary["spells"], sheet.spells, strict=True):
        row["support"] = support_of(sheet, spell)
    return summary
