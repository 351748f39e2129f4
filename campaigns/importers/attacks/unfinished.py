"""Damage that a file leaves unfinished: dice with no type, or a type with no dice."""

import re

from campaigns.importers.attacks.mode import Mode
from rules.catalog import entries
from rules.catalog.names import entry_named
from rules.core.dice import Dice
from rules.damage.notation import Muscle, NotationError, read_roll
from rules.damage.types import ABBREVIATIONS

_KINDS = {
    "small pierc": "pi-", "large pierc": "pi+", "huge pierc": "pi++", "pierc": "pi", "burn": "burn",
    "cor": "cor", "crush": "cr", "cut": "cut", "fatigue": "fat", "imp": "imp", "tox": "tox",
}  # fmt: skip
_KIND = "(" + "|".join(_KINDS) + ")(?:t?ing|rosion|rosive|aling|ic)?"
_NAMED = re.compile(rf"Innate Attack \({_KIND}\)|{_KIND} (?:Attack|Striker)\b", re.I)
# B42-43, B91, B271
_NATURAL = {
    "Sharp Claws": "cut", "Sharp Teeth": "cut", "Teeth, Sharp": "cut", "Fangs": "imp",
    "Blunt Claws": "cr", "Hooves": "cr", "Natural Attacks": "cr", "Punch": "cr", "Kick": "cr",
}  # fmt: skip
_ANY_ST = Muscle(Dice(1), Dice(1))
_BLANK = re.compile(rf"-?|0d|{'|'.join(map(re.escape, ABBREVIATIONS))}|\([0-9]{{1,2}}\)")


def is_blank(damage: str) -> bool:
    """Whether it has neither dice nor a word of what is done instead."""
    return bool(_BLANK.fullmatch(damage))


def type_named_by(name: str) -> str | None:
    """Of an Innate Attack or a Striker."""
    found = _NAMED.match(name)
    return _KINDS[(found[1] or found[2]).lower()] if found else None


def finished_damage(mode: Mode) -> str:
    """A new weapon in GCS deals "cr", and that is often left on an Affliction or a Binding."""
    if mode.owner != "trait":
        return mode.damage
    if mode.damage not in ("", "-", "0d") and is_blank(mode.damage):
        needs_none = {"affliction": "aff", "binding": "binding"}
        return needs_none.get(entry_named(mode.name) or "", mode.damage)
    kind = type_named_by(mode.name) or _NATURAL.get(mode.name)
    return f"{mode.damage} {kind}" if kind and _lacks_a_type(mode.damage) else mode.damage


def _lacks_a_type(text: str) -> bool:
    try:
        damage = read_roll(text, _ANY_ST)
    except NotationError:
        return False
    return damage.type is None and not damage.fragments and damage.dice != Dice(0)


def is_no_attack(mode: Mode) -> bool:
    """Files list a weapon for its Parry or Block alone, or to show the notes of a sense."""
    if not is_blank(mode.damage):
        return False
    id = entry_named(mode.name) if mode.owner == "trait" and mode.level <= 0 else None
    entry = entries.traits()[id] if id else None
    is_a_note = entry is not None and not (entry.is_attack or entry.counted)
    return is_a_note or mode.usage.endswith(("Parry", "Block"))
