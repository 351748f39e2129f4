"""`HT-1`, `S:Stealth +3`, `P:Broadsword`: rolls against a number on the sheet."""

import re

from combat.engine.commands.party import MakeCheck
from combat.engine.typed.names import Speaker, matches, only, split_at, squashed
from rules.ratings import Rating, defense_name, find_rating, ratings_of
from rules.sheet import Sheet

MODIFIERS = r"(?:\s*[-+]\s*[0-9]{1,4})*"

# What needs no letter and colon. The first few are a roll even without their brackets.
UNMISTAKABLE = ("st", "dx", "iq", "ht", "will", "per", "dodge")
_SCORES = {word: word for word in (*UNMISTAKABLE, "perception", "vision", "hearing", "touch")}
_SCORES |= {"taste": "taste", "smell": "smell", "tastesmell": "taste", "tasteandsmell": "taste"}
_SCORES |= {"fright": "fright", "frightcheck": "fright"}
_KINDS = {"s": "skill", "sk": "skill", "sp": "spell", "a": "attack", "p": "parry", "b": "block"}
_KINDS |= {"m": "attack", "r": "attack"}  # melee and ranged, as Foundry's players write them
_FORM = re.compile(
    rf"(?:(?P<letter>{'|'.join(_KINDS)})\s*:)?(?P<name>.*?)(?P<modifiers>{MODIFIERS})",
    re.IGNORECASE | re.ASCII | re.DOTALL,
)


def total_of(modifiers: str) -> int:
    return sum(map(int, re.findall("[-+][0-9]+", "".join(modifiers.split()))))


def parts(text: str) -> tuple[str, str, str]:
    """The kind of roll, if it has a letter; the name; and the modifiers."""
    found = _FORM.fullmatch(split_at(text)[0])
    assert found
    return (
        _KINDS.get((found["letter"] or "").lower(), ""),
        found["name"].strip(),
        found["modifiers"],
    )


def is_score(name: str) -> bool:
    word = re.sub(r"[\s/]", "", name.lower())
    return word in _SCORES or word in ("parry", "block")


def read(speaker: Speaker, text: str) -> MakeCheck:
    """A name with no letter may be anything on the sheet."""
    id, (kind, name, modifiers) = speaker.character(split_at(text)[1]), parts(text)
    sheet = speaker.scene.sheet(id)
    # The 12 of a Mk-12 is no modifier.
    whole = [each for each in ratings_of(sheet) if _is_called(each, name + modifiers)]
    if whole and modifiers:
        name, modifiers = name + modifiers, ""
    if not kind and squashed(name) in ("parry", "block"):
        kind, name = squashed(name), ""
    lacking = f"{speaker.scene[id].name} has no {kind or 'score'}"
    found = candidates(sheet, kind, name)
    rating = only(name or kind, found, f"{lacking} called")
    return MakeCheck(id, rating.name, total_of(modifiers), group=rating.group)


def _is_called(rating: Rating, text: str) -> bool:
    return rating.name.partition(" (")[0].casefold() == text.casefold()


def candidates(sheet: Sheet, kind: str, name: str) -> dict[Rating, str]:
    if kind in ("parry", "block"):
        return _defenses(sheet, kind, name)
    if not kind and (exact := find_rating(sheet, _SCORES.get(squashed(name), name))):
        return {exact: exact.name}
    groups = {"skill": ("Skills", "Spells"), "spell": ("Spells",), "attack": ("Attacks",)}
    ratings = (each for each in ratings_of(sheet) if not kind or each.group in groups[kind])
    found = matches(name, ((each.name, each) for each in ratings))
    # A weapon's swing and its thrust are the same roll.
    distinct: dict[tuple[str, int], Rating] = {}
    for each in found:
        called = each.name.partition(" (")[0] if each.group == "Attacks" else each.name
        distinct.setdefault((called, each.level), each)
    return {each: each.name for each in distinct.values()}


def _defenses(sheet: Sheet, kind: str, name: str) -> dict[Rating, str]:
    """By the weapon, one of its usages or its skill. With no name, the best."""
    best: dict[str, Rating] = {}
    for each in sorted(ratings_of(sheet), key=lambda each: -each.level):
        if each.group == "Defenses" and each.name.lower().startswith(kind):
            best.setdefault(each.name, each)
    if not name:
        return {each: each.name for each in list(best.values())[:1]}
    able = [(each, best.get(defense_name(kind, each.weapon))) for each in sheet.attacks]
    by_weapon = matches(name, ((each.weapon, rating) for each, rating in able if rating))
    others = (
        (word, rating) for each, rating in able if rating for word in (each.label, each.skill)
    )
    return {each: each.name for each in by_weapon or matches(name, others)}
