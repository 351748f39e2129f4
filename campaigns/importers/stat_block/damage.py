"""Damage and the weapon table's columns, as they are written in a sentence."""

import re

from campaigns.importers.stat_block.words import COLUMNS, DAMAGE_MODIFIERS, DAMAGE_TYPES, MUSCLES
from rules.damage import damage_text
from rules.notation import readable

_ADDS = r"(?:\s?[-+x×*]\s?[0-9]{1,4}(?![0-9]|d\b))"
_DICE = r"[0-9]{1,4}(?:[dD]6?| dice| die)"
_DIVISOR = r"(?:\s?\((?:[0-9]{0,3}[.,]?[0-9]{1,3}|∞)\))"
_FRAGMENTS = r"\s?\[[0-9][^\[\]]{0,20}\]"
_FOR = r"(?:\s(?i:points?|pts?|pontos?))?(?:\s(?i:of|de|por))?"
DAMAGE = re.compile(
    rf"(?<![\w./])(?P<dice>(?:{_DICE}|{MUSCLES.pattern}(?!\s?[0-9])|[0-9]{{1,4}}){_ADDS}{{0,4}}"
    rf"{_DIVISOR}?)(?P<early>{_FRAGMENTS})?{_FOR}\s?"
    rf"(?:(?P<type>{DAMAGE_TYPES.pattern})|\((?P<boxed>{DAMAGE_TYPES.pattern})\))"
    rf"(?P<modifiers>(?:,?\s{DAMAGE_MODIFIERS.pattern}){{0,4}})(?P<late>{_FRAGMENTS})?"
    r"(?:\s(?i:damage|dmg)\b)?"
)
DICE = re.compile(rf"(?<![\w./]){_DICE}{_ADDS}{{0,4}}(?!\w)")

_YARDS = r"[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,6}(?:\.[0-9])?|[x×][0-9.]{1,4}"
_VALUES = {
    "reach": r"(?i:c|close|[0-9]{1,2})\b"
    r"(?:(?:-|,\s?|/)[0-9](?![\w/]|\s[a-z]{2,}\b)){0,4}\*?(?![/\w])",
    "range": rf"(?:{_YARDS})(?:\s?/\s?(?:{_YARDS}))?(?![\w/])",
    "half": _YARDS,
    "max": _YARDS,
    "accuracy": r"\+?[0-9]{1,2}(?:\+[0-9]{1,2})?",
    "rate_of_fire": r"[0-9]{1,3}(?:[x×][0-9]{1,3})?!?",
    "shots": r"[0-9T][0-9+]{0,6}(?:\s?\([0-9]{1,3}i?\))?",
    "bulk": r"-?[0-9]{1,2}",
    "recoil": r"[0-9]{1,2}",
    "parry": r"[0-9]{1,2}[FU]?|(?i:no)\b",
    "block": r"[0-9]{1,2}",
}
_PATTERNS = {column: re.compile(value) for column, value in _VALUES.items()}
_COLUMN = re.compile(rf"(?<![\w/])({COLUMNS.pattern})\.?[:=]?\s{{0,2}}")
_UNIT = re.compile(r"\s(?:yards?|yds?|metros?|m)\b|")


def notation(found: re.Match[str]) -> str:
    """What `DAMAGE` has found, as the notation writes it."""
    dice = re.sub(r"\s", "", re.sub(" di[ce]+", "d", found["dice"])).lower()
    dice = re.sub(MUSCLES.pattern, lambda word: MUSCLES.get(word[0]) or "", dice)
    words = re.findall(DAMAGE_MODIFIERS.pattern, found["modifiers"])
    fragments = (found["early"] or found["late"] or "").strip()
    text = " ".join(
        filter(None, (dice, type_of(found), *map(DAMAGE_MODIFIERS.get, words), fragments))
    )
    return damage_text(read) if (read := readable(text)) else text


def type_of(found: re.Match[str]) -> str:
    return DAMAGE_TYPES.get(found["type"] or found["boxed"]) or ""


def columns_in(text: str) -> list[tuple[int, int, str, str]]:
    """Where each begins and ends, which it is, and its value."""
    found = []
    for label in _COLUMN.finditer(text):
        column = COLUMNS.get(label[1]) or ""
        # Portuguese has "Alcance" for them both.
        for each in (column, "range") if column == "reach" else (column,):
            if value := _PATTERNS[each].match(text, label.end()):
                unit = _UNIT.match(text, value.end())
                assert unit
                found.append((label.start(), unit.end(), each, _value(each, value[0])))
                break
    return found


def _value(column: str, text: str) -> str:
    if column == "reach":
        return " ".join(text.upper().replace("CLOSE", "C").replace("/", ",").split())
    return "".join(text.split()).removeprefix("+")
