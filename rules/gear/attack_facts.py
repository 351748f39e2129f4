"""What is true of an attack, for the elements that ask."""

import re

from rules.character.per_sheet import per_sheet
from rules.character.sheet import Attack, Sheet
from rules.elements.facts import Facts, family
from rules.gear.typed_gear import STAT_BLOCK
from rules.gear.weapon_kinds import weapon_facts

_FROM_ST = re.compile(r"\s*(sw|thr)", re.I)
_GLASSES = re.compile(r"\b((eye)?glasses|spectacles|contact lenses|óculos)\b", re.I)


def facts_of(attack: Attack, sheet: Sheet | None = None) -> Facts:
    """With the `sheet` of whoever makes it, what is true of it in his hands too."""
    true: dict[str, bool] = {
        "ranged" if attack.is_ranged else "melee": True,
        "grapple": "grapple" in attack.tags,
        "kick": "kick" in attack.tags,
        "bite": "bite" in attack.tags,
        "held": attack.hands > 0 and not attack.unarmed,
        "two_handed": attack.hands > 1,
        "deadly": _is_deadly(attack),
        "from_st": bool(_FROM_ST.match(attack.damage)),
    }
    if sheet:
        true |= {
            "practiced": attack.level > sheet.dx,
            "expert": attack.level > sheet.dx + 1,
            "imported": sheet.source is not None,
            "printed": sheet.source is not None and sheet.source.format == STAT_BLOCK,
            "with_glasses": _wears_glasses(sheet),
        }
    return family("attack", filter(true.get, true)) | weapon_facts(attack)


def _is_deadly(attack: Attack) -> bool:
    """A fist is not, and a claw is."""
    words = set(attack.damage.split())
    return bool(words) and not (words & {"fat", "aff"} or (attack.unarmed and "cr" in words))


@per_sheet
def _wears_glasses(sheet: Sheet) -> bool:
    return any(each.is_on_him and _GLASSES.search(each.name) for each in sheet.items)


@per_sheet
def facts_of_target(sheet: Sheet) -> Facts:
    """Files give many a beast a man's hit locations, but not his hands."""
    is_a_person = sheet.targets.find("hand") is not None and not sheet.makeup.has("no_grip")
    return family("attack", ["at_a_person"] * is_a_person)
