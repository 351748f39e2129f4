"""A typed DR or Block stands for gear that nobody has listed. Once it is listed, it counts once."""

from msgspec.structs import replace

from rules.character.items import Item
from rules.character.sheet import Attack, Sheet
from rules.core.scores import dodge_score, parry_score
from rules.damage.body import Location
from rules.elements.facts import DODGE

STAT_BLOCK = "Stat block"


def is_typed(sheet: Sheet) -> bool:
    return sheet.source is None or sheet.source.format == STAT_BLOCK


def own_dr(sheet: Sheet, place: Location) -> int:
    """What no armor could account for. A beast's DR is its hide."""
    if not (is_typed(sheet) and sheet.body.find("hand")):
        return max([place.dr, *place.dr_against.values()])
    return place.natural_dr + max(place.hide_dr, sheet.makeup.counted("dr"))


def nameless_shield(sheet: Sheet) -> Attack | None:
    """The attack that holds a typed Block."""
    weighed = {each.name for each in sheet.items if each.pounds}
    found = (
        each
        for each in sheet.attacks
        if each.block and not each.skill and each.source and each.source not in weighed
    )
    return next(found, None) if is_typed(sheet) else None


def as_shield(attack: Attack, shield: Item) -> Attack:
    return replace(attack, name=shield.name, title="", item=shield.name, skill="Shield")


def with_db_once(typed: Sheet, sheet: Sheet) -> Sheet:
    """`sheet` has had a DB added. A typed Block had it already, as has any score with room."""
    db = 0 if typed.db else sheet.db
    enhanced = sheet.makeup.counted("defense", DODGE) - sheet.makeup.counted("defense")
    bare = dodge_score(sheet.basic_speed) + enhanced

    def once(score: int, bare: int) -> int:
        return score - db * (score - db >= bare + sheet.defense_bonus)

    def guarded(attack: Attack) -> Attack:
        parry = attack.parry and once(attack.parry, parry_score(attack.level))
        if attack.block is None:
            return replace(attack, parry=parry)
        block = attack.block - db
        level = min(attack.level, 2 * (block - sheet.defense_bonus - parry_score(0)) + 1)
        return replace(attack, level=max(level, 1), parry=parry, block=block)

    attacks = tuple(map(guarded, sheet.attacks))
    return replace(sheet, dodge=once(sheet.dodge, bare), attacks=attacks) if db else sheet
