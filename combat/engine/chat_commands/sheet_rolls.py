"""`HT-1`, `S:Stealth +3`, `P:Broadsword`: rolls against a number on the sheet."""

import re
from typing import NamedTuple

from combat.engine.chat_commands.names import Speaker, bad_line, matches, only, split_at, squashed
from combat.engine.chat_commands.roll_markup import QUOTED
from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.checks.commands import MakeCheck
from combat.engine.features.checks.ratings import score_of
from rules.character.ratings import Rating, defense_rating_name, find_rating, ratings_of
from rules.character.sheet import Sheet
from rules.core.message import Message, msg

MAX_CHOICES = 10
MODIFIERS = r"(?:\s*[-+]\s*[0-9]{1,4})*"

# What needs no letter and colon. The first few are a roll even without their brackets.
UNMISTAKABLE = ("st", "dx", "iq", "ht", "will", "per", "dodge")
_SCORES = {word: word for word in (*UNMISTAKABLE, "perception", "vision", "hearing", "touch")}
_SCORES |= {"taste": "taste", "smell": "smell", "tastesmell": "taste", "tasteandsmell": "taste"}
_SCORES |= {"fright": "fright", "frightcheck": "fright"}
_KINDS = {"s": "skill", "sk": "skill", "sp": "spell", "a": "attack", "p": "parry", "b": "block"}
_KINDS |= {"m": "attack", "r": "attack"}  # melee and ranged, as Foundry's players write them
_KINDS |= {"d": "damage", "dmg": "damage", "melee": "attack", "ranged": "attack"}
_KINDS |= {kind: kind for kind in _KINDS.values()}
_FORM = re.compile(
    rf"(?:(?P<letter>{'|'.join(_KINDS)})\s*:)?(?P<name>.*?)(?P<modifiers>{MODIFIERS})",
    re.IGNORECASE | re.ASCII | re.DOTALL,
)
_BEFORE_WORDS = re.compile(
    rf"(.*?[-+]\s*[0-9]{{1,4}}{MODIFIERS}|[a-z]+\s*:\s*{QUOTED})\s+([^-+\s].*)", re.I | re.DOTALL
)
_WITH_A_LEVEL = re.compile(r"[\"']?([^\W\d][^=:0-9]*?)\s*[=:]?\s*([0-9]{1,2})\b.*", re.DOTALL)
_LEAST_LEVEL = 10  # from here up, Stealth-12 is likelier a level than a penalty


class Parts(NamedTuple):
    kind: str  # of roll, if it has a letter
    name: str
    modifiers: str


def total_of(modifiers: str) -> int:
    return sum(map(int, re.findall("[-+][0-9]+", "".join(modifiers.split()))))


def parts(text: str) -> Parts:
    found = _FORM.fullmatch(split_at(text)[0])
    assert found
    kind = _KINDS.get((found["letter"] or "").lower(), "")
    return Parts(kind, found["name"].strip(), found["modifiers"])


def is_score(name: str) -> bool:
    word = re.sub(r"[\s/]", "", name.lower())
    return word in _SCORES or word in ("parry", "block")


def leading_score(text: str) -> tuple[str, str]:
    """The score that it begins with, if any, and the words after."""
    ends = (word.end() for word in reversed(list(re.finditer(r"\w+", text))[:3]))
    end = next((end for end in ends if is_score(text[:end])), 0)
    return text[:end], text[end:].strip()


def read(speaker: Speaker, text: str) -> MakeCheck:
    """Of several with | between them, it is the best that he has."""
    text, who = split_at(text)
    if text.count("|") >= MAX_CHOICES:
        raise bad_line(msg("line.too_many_choices", most=MAX_CHOICES))
    id, rolls, lacks = speaker.character(who), [], []
    for each in text.split("|"):
        try:
            rolls.append(_read_one(speaker.scene, id, each.strip()))
        except Refusal as refusal:
            if refusal.code != "unknown_name":
                raise
            lacks.append(refusal)
    if not rolls:
        raise lacks[0]
    return max(rolls, key=lambda each: each[0])[1]


def _read_one(scene: Scene, id: int, text: str) -> tuple[int, MakeCheck]:
    """With the score that it comes to. A name with no letter may be anything on the sheet."""
    sheet = scene.sheet(id)
    (kind, name, modifiers), reason = _described(sheet, text)
    # The 12 of a Mk-12 is no modifier.
    if modifiers and any(_is_called(each, name + modifiers) for each in ratings_of(sheet)):
        name, modifiers = name + modifiers, ""
    if not kind and squashed(name) in ("parry", "block"):
        kind, name = squashed(name), ""
    if kind == "damage":
        raise bad_line(msg("line.damage_alone"))
    found, modifier = candidates(sheet, kind, name), total_of(modifiers)
    given = None if found else _WITH_A_LEVEL.fullmatch(name)
    if given and ("=" in name or is_score(given[1]) or candidates(sheet, kind, given[1])):
        raise _two_ways(*given.groups())
    if found and modifier <= -_LEAST_LEVEL and not (kind or is_score(name)):
        raise _two_ways(name, str(-modifier))
    rating = only(name or kind, found, _lacking(kind, scene[id].name, name or kind))
    check = MakeCheck(id, rating.name, modifier, group=rating.group, reason=reason)
    return score_of(scene, id, rating, modifier).total, check


def _lacking(kind: str, name: str, typed: str) -> Message:
    by_kind = {
        "": msg("line.no_score", name=name, typed=typed),
        "skill": msg("line.no_skill", name=name, typed=typed),
        "spell": msg("line.no_spell", name=name, typed=typed),
        "attack": msg("line.no_attack", name=name, typed=typed),
        "parry": msg("line.no_parry", name=name, typed=typed),
        "block": msg("line.no_block", name=name, typed=typed),
    }
    return by_kind[kind]


def _two_ways(name: str, level: str) -> Refusal:
    own = name if is_score(name) else f"S:{name}"
    return bad_line(msg("line.two_ways", own=own, other=f"{name}-{level}", level=level))


def _described(sheet: Sheet, text: str) -> tuple[Parts, str]:
    """Words may follow where it is clear that the name has ended: `HT-1 poison`."""
    whole = parts(text)
    if is_score(whole.name) or candidates(sheet, whole.kind, whole.name):
        return whole, ""
    score, words = leading_score(text)
    if found := _BEFORE_WORDS.fullmatch(text):
        roll, words = found.groups()
    elif score and words[:1].isalpha():
        roll = score
    else:
        return whole, ""
    if re.search(r"(^|\s)[-+]\s*[0-9]", words):
        raise bad_line(msg("line.modifiers_first"))
    return parts(roll), words


def _is_called(rating: Rating, text: str) -> bool:
    return rating.name.partition(" (")[0].casefold() == text.casefold()


def candidates(sheet: Sheet, kind: str, name: str) -> dict[Rating, str]:
    if kind in ("parry", "block"):
        return _defenses(sheet, kind, name)
    if not kind and (exact := find_rating(sheet, _SCORES.get(squashed(name), name))):
        return {exact: exact.name}
    groups = {"skill": ("Skills", "Spells"), "spell": ("Spells",)}.get(kind, ("Attacks",))
    ratings = (each for each in ratings_of(sheet) if not kind or each.group in groups)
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
    able = [(each, best.get(defense_rating_name(kind, each.weapon))) for each in sheet.attacks]
    by_weapon = matches(name, ((each.weapon, rating) for each, rating in able if rating))
    others = (
        (word, rating) for each, rating in able if rating for word in (each.label, each.skill)
    )
    return {each: each.name for each in by_weapon or matches(name, others)}
