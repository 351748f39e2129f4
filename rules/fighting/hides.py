"""Which of his DR is his own, and whether he wears anything at all."""

from rules.character.per_sheet import per_sheet
from rules.character.sheet import Sheet
from rules.damage.body import Location
from rules.elements.facts import facts
from rules.fighting.riding import ANIMAL_IQ
from rules.gear.outfit import Coverage

_HANDLESS = facts("has:no_grip")


@per_sheet
def _armor_on(sheet: Sheet) -> Coverage:
    return Coverage(each for each in sheet.items if each.armor and each.is_working)


@per_sheet
def is_unclothed(sheet: Sheet) -> bool:
    """No sheet lists a shirt, so this is a beast, or one with no hands, who has no armor."""
    has_hands = sheet.body.find("arm") is not None and not sheet.makeup.flags & _HANDLESS
    is_a_person = has_hands and sheet.iq > ANIMAL_IQ
    return not (is_a_person or any(each.armor and each.is_working for each in sheet.items))


def worn_dr(sheet: Sheet, place: Location) -> int:
    """A person's DR is armor, unless a trait accounts for it."""
    if is_unclothed(sheet):
        return 0
    listed = sum(layer.dr for layer, _ in _armor_on(sheet).at(place))
    own = max(place.hide_dr, sheet.makeup.counted("dr", facts(f"part:{place.wounded_as}")))
    return max(place.dr - place.natural_dr - own, min(listed, place.dr), 0)
