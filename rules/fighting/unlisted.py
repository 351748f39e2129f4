"""The attacks that a character has though his sheet does not list them."""

from rules.character.sheet import Attack, Sheet
from rules.fighting.grappling import GRAPPLING_SKILLS
from rules.fighting.strikes import TECHNIQUE, strikes_of

_UNLISTED = ("grapple", "slam", "telekinesis")
_TELEKINESIS_YARDS = 10  # B92


def is_unlisted(attack_id: str) -> bool:
    return attack_id in _UNLISTED or attack_id.startswith(TECHNIQUE)


def unlisted_attacks(sheet: Sheet) -> tuple[Attack, ...]:
    """Those that he is offered."""
    lacks_limbs = sheet.makeup.has("no_grapple")
    return tuple(it for it in every_unlisted(sheet) if not (lacks_limbs and "grapple" in it.tags))


def every_unlisted(sheet: Sheet) -> tuple[Attack, ...]:
    grip, rush = sheet.dx_or(*GRAPPLING_SKILLS), sheet.dx_or("Brawling", "Sumo Wrestling")
    found = (
        Attack(id="grapple", name="Grapple", level=grip.level, damage="", skill=grip.name,
               unarmed=True, tags=("grapple",)),
        Attack(id="slam", name="Slam", level=rush.level, damage="", skill=rush.name,
               unarmed=True, tags=("slam",)),
        *strikes_of(sheet),
    )  # fmt: skip
    st = sheet.makeup.amount("telekinesis")
    if not st or any("telekinesis" in each.tags for each in sheet.attacks):
        return found
    mind = Attack(
        id="telekinesis",
        name="Telekinesis",
        level=sheet.dx,
        damage="",
        delivery="shot",
        max_yards=_TELEKINESIS_YARDS,
        tags=("telekinesis",),
        beam=True,
        levels=st,
    )
    return (*found, mind)


def thrust_of(sheet: Sheet) -> Attack:
    """Bare strength, with which a brick can push back a beam."""
    return Attack(id="thrust", name="Thrust", level=sheet.dx, damage="thr cr", unarmed=True)
