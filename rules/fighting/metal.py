"""Which armor is metal. No file says so, but its name does."""

import re

from rules.character.per_sheet import per_sheet
from rules.character.sheet import Sheet
from rules.damage.body import Location
from rules.gear.outfit import Coverage
from rules.magic.attack_spells import METAL_DR

_METAL = re.compile(
    r"(mail|plate)\b|\b(metal|steel|iron|bronze|brass|mithril|orichalcum|scale|chain|lorica"
    r"|segmented|banded|splint|brigandine|corselet|cuirass|gauntlets?|sollerets?|sabatons?"
    r"|greaves|(great|pot-?)?helm|bascinet|sallet|legionary|malha|placas|aço|ferro|elmo)\b",
    re.I,
)
_NOT_METAL = re.compile(
    r"\b(leather|cloth|hide|fur|horn|bone|wood|wooden|straw|dragon|ballistic|trauma|ceramic"
    r"|composite|plastic|couro)",
    re.I,
)


@per_sheet
def _metal_on(sheet: Sheet) -> Coverage:
    worn = (each for each in sheet.items if each.armor and each.is_working)
    return Coverage(it for it in worn if _METAL.search(it.name) and not _NOT_METAL.search(it.name))


def lost_to_lightning(sheet: Sheet, place: Location) -> int:
    """Of his DR there. Whatever he wears under the metal still counts."""
    metal = sum(layer.dr_against.get("burn", layer.dr) for layer, _ in _metal_on(sheet).at(place))
    return max(metal - METAL_DR, 0)
