"""Damage and the weapon table's columns, as they are written in a sentence."""

import re

from campaigns.importers.stat_block.vocabulary import (
    COLUMNS,
    DAMAGE_MODIFIERS,
    DAMAGE_TYPES,
    HARMS,
    MUSCLES,
    OR,
    Vocabulary,
)
from campaigns.importers.text import whole
from rules.damage.notation import readable
from rules.damage.types import TYPE_SPELLINGS, damage_text, sources_of
from rules.elements.facts import DamageSource

_SOURCES: Vocabulary[DamageSource] = Vocabulary({
    "fire": "fire, flame, heat, fogo",
    "cold": "cold, frost, frio",
    "electricity": "lightning, electric, electrical, electricity, eletricidade",
    "acid": "acid, ácido",
    "poison": "poison, venom, veneno",
})  # fmt: skip
_ADDS = r"(?:\s?[-+x×*]\s?[0-9]{1,4}(?![0-9]|d\b))"
_DICE = r"[0-9]{1,4}(?:[dD]6?| dice| die)"
_DIVISOR = r"(?:\s?\((?:[0-9]{0,3}[.,]?[0-9]{1,3}|∞)\))"
_FRAGMENTS = r"\s?\[[0-9][^\[\]]{0,20}\]"
_FOR = r"(?:\s(?i:points?|pts?|pontos?))?(?:\s(?i:of|de dano por|de|por))?"
_A_NAME = r"[A-Z][a-z]{2,20} (?!Point|Damage)[A-Z(]"  # as in "DR 2 Burning Touch (12)"
DAMAGE = re.compile(
    r"(?<![\w.])(?<![0-9]/)(?<![0-9][dD]/)"
    rf"(?P<dice>(?:(?P<rolled>{_DICE})|{MUSCLES.pattern}(?!\s?[0-9])|[0-9]{{1,4}}(?! {_A_NAME}))"
    rf"{_ADDS}{{0,4}}{_DIVISOR}?)(?P<early>{_FRAGMENTS})?{_FOR}(?!\n{_A_NAME})\s?"
    rf"(?:(?:(?P<source>{_SOURCES.pattern}) )?(?P<type>{DAMAGE_TYPES.pattern})"
    rf"|\((?P<boxed>{DAMAGE_TYPES.pattern})\)|(?(rolled)"
    rf"(?P<harm>{_SOURCES.pattern})(?! [A-Z][a-z]{{2,20}} \()|(?!)))"
    rf"(?P<modifiers>(?:,?\s{DAMAGE_MODIFIERS.pattern}){{0,4}})(?P<late>{_FRAGMENTS})?"
    r"(?:\s(?i:damage|dmg)\b)?"
)
DICE = re.compile(rf"(?<![\w./]){_DICE}{_ADDS}{{0,4}}(?!\w)")
_EITHER_TYPE = re.compile(
    rf"(?P<first>{DAMAGE.pattern})(?:/| {OR} )(?P<other>{DAMAGE_TYPES.pattern})(?! ?[0-9])"
)

_YARDS = r"[0-9]{1,3}(?:[,.][0-9]{3})+|[0-9]{1,6}(?:\.[0-9])?|[x×][0-9.]{1,4}"
_VALUES = {
    "reach": r"(?i:c|close|[0-9]{1,2})\b"
    r"(?:(?:-|\sto\s)[0-9]{1,2}\b|(?:,\s?|/)[0-9](?![\w/]|\s[a-z]{2,}\b)){0,4}\*?"
    r"(?![/\w]|\.[0-9]{3})",
    "range": rf"(?:{_YARDS})(?:(?:\s?/\s?|-)(?:{_YARDS}))?(?![\w/]|[.,][0-9]|\s(?:km|mi|miles?)\b)",
    "half": _YARDS,
    "max": _YARDS,
    "accuracy": r"\+?[0-9]{1,2}(?:\+[0-9]{1,2})?",
    "rate_of_fire": r"[0-9]{1,3}(?:[x×][0-9]{1,3})?!?",
    "shots": r"[0-9T][0-9+]{0,6}(?:\s?\([0-9]{1,3}i?\))?",
    "bulk": r"-?[0-9]{1,2}",
    "recoil": r"[0-9]{1,2}",
    "parry": r"[-+]?[0-9]{1,2}[FU]?|(?i:no)\b",
    "block": r"[0-9]{1,2}",
}
_PATTERNS = {column: re.compile(value) for column, value in _VALUES.items()}
_COLUMN = re.compile(rf"(?<![\w/])({COLUMNS.pattern})\.?[:=]?\s{{0,2}}")
UNIT = r"(?:yards?|yds?|hex(?:es)?|met(?:er|re|ro)s?|m|(?P<feet>feet|foot|ft|pés))\b"
_UNIT = re.compile(rf"\s{UNIT}|")
# After the damage, as in a weapon table's row.
_BARE_REACH = re.compile(
    r",? (C(?:[-,] ?[1-9]){0,3}|[1-9](?:[-,][1-9]){1,3}|[1-9](?=\*))(\*?)(?![\w/']| [a-z]| [FH]P)"
)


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
    word = found["type"] or found["boxed"] or found["harm"]
    return DAMAGE_TYPES.get(word) or HARMS.get(word) or "burn"


def sources_stated(found: re.Match[str]) -> tuple[DamageSource, ...]:
    """Unless it is the usual one for its type, as fire is for burning."""
    source = _SOURCES.get(found["source"] or found["harm"] or "")
    return (
        (source,) if source and source not in sources_of(TYPE_SPELLINGS[type_of(found)], ()) else ()
    )


def spelled_out(text: str) -> str:
    """ "1d cut or imp" as "1d cut or 1d imp"."""
    for _ in range(2):  # a third type follows the second
        text = _EITHER_TYPE.sub(r"\g<first> or \g<dice> \g<other>", text)
    return text


def in_yards(feet: str) -> str:
    return re.sub("[0-9][0-9,]*", lambda each: str(max(round(whole(each[0]) / 3), 1)), feet)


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
                written = _value(each, value[0])
                found.append(
                    (
                        label.start(),
                        unit.end(),
                        each,
                        in_yards(written) if unit["feet"] else written,
                    )
                )
                break
    reaches = (_BARE_REACH.match(text, each.end()) for each in DAMAGE.finditer(text))
    found += [(each.start(1), each.end(), "reach", each[1] + each[2]) for each in reaches if each]
    return sorted(found)


def _value(column: str, text: str) -> str:
    if column == "reach":
        return " ".join(text.upper().replace("CLOSE", "C").replace("/", ",").split()).replace(
            " TO ", "-"
        )
    if column == "range":
        text = re.sub(r"\.(?=[0-9]{3})", ",", text.replace("-", "/"))
    return "".join(text.split()).removeprefix("" if column == "parry" else "+")
