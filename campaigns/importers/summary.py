"""A sheet as `fleshwound sheet` prints it."""

from typing import Any

import msgspec

from campaigns.importers.armor import dr_by_kind
from rules.catalog.reading import Support, read
from rules.character.sheet import Sheet, Source, Spell
from rules.damage.notation import NotationError
from rules.magic.spell_text import damage_for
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
        row["support"] = _spell_support(sheet, spell)
    return summary


def _spell_support(sheet: Sheet, spell: Spell) -> Support:
    """Any spell can be cast and paid for. A file says what one does only by giving it an attack."""
    kind = spell.kind.lower()
    is_missile = "missile" in kind
    alike = (x for x in sheet.attacks if x.name == spell.name and x.is_ranged == is_missile)
    attack = next(alike, None) if is_missile or "melee" in kind else None
    try:
        return "automated" if attack and damage_for(attack.damage, 1) else "reminder"
    except NotationError:
        return "reminder"
