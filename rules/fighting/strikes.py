"""The attacks that techniques give: a Back Kick, an Elbow Strike, a Sweep (B230-232)."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.catalog.names import plain
from rules.catalog.techniques import Strike, techniques
from rules.character.per_sheet import per_sheet
from rules.character.sheet import Attack, Sheet
from rules.fighting.techniques import Learned, is_for, kicks_with, learned

TECHNIQUE = "technique:"  # before its entry's id, and which of his rows for that it is
_ORDINARY = Strike(name="", reach="")
# For each die of damage, +1 at each of these levels above DX (B182, B203).
_PER_DIE_AT = {"karate": (0, 1), "brawling": (2,)}


def strike_of(attack_id: str | None) -> Strike:
    """For any other attack, one with nothing special about it."""
    if not (attack_id and attack_id.startswith(TECHNIQUE)):
        return _ORDINARY
    entry = techniques().get(attack_id.split(":")[1])
    return (entry and entry.strike) or _ORDINARY


@per_sheet
def strikes_of(sheet: Sheet) -> tuple[Attack, ...]:
    return tuple(_strikes(sheet))


def _strikes(sheet: Sheet) -> Iterator[Attack]:
    for id, entry in techniques().items():
        for number, each in enumerate(learned(sheet, id), 1):
            if entry.strike and not _is_listed(sheet, id, entry.strike, each):
                yield _attack(sheet, f"{TECHNIQUE}{id}:{number}", entry.strike, each)


def _is_listed(sheet: Sheet, id: str, strike: Strike, technique: Learned) -> bool:
    if id == "kicking":
        kicks = (each for each in sheet.attacks if "kick" in each.tags)
        return any(kicks_with(technique, it) or it.level >= technique.row.level for it in kicks)
    names = (name for each in sheet.attacks if each.offered for name in (each.name, each.usage))
    return not strike.sweeps and plain(strike.name) in (plain(name or "") for name in names)


def _attack(sheet: Sheet, id: str, strike: Strike, technique: Learned) -> Attack:
    level, adds = technique.row.level, strike.adds + _for_skill(sheet, technique)
    held = (each for each in sheet.attacks if each.hands and not each.is_ranged)
    if strike.sweeps and (pole := next((it for it in held if is_for(technique, it)), None)):
        bare = replace(pole, damage="", riders=(), parry=None, block=None, notes="")
        return replace(bare, id=id, usage=strike.name, level=level)
    return Attack(
        id=id,
        name=strike.name,
        usage=technique.skill or None,
        level=level,
        damage="" if strike.sweeps else f"thr{adds:+} cr" if adds else "thr cr",
        skill=technique.skill,
        unarmed=True,
        stats={"reach": strike.reach},
        tags=("kick",) if strike.kick else (),
        reach_sm=0,
    )


def _for_skill(sheet: Sheet, technique: Learned) -> int:
    if technique.skill_level is None:
        return 0
    steps = _PER_DIE_AT.get(plain(technique.skill), ())
    per_die = sum(technique.skill_level - sheet.dx >= each for each in steps)
    return per_die and per_die * sheet.muscle().thrust.number
