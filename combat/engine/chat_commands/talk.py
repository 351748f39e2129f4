"""Tells a roll that has no slash from talk. What looks meant as one is never said aloud."""

import re

from combat.engine.chat_commands import damage_rolls, self_control, sheet_rolls
from combat.engine.chat_commands.formulas import AGAINST, LIKE_DICE, MODIFIER, OTHER_DICE
from combat.engine.chat_commands.names import Speaker, split_at, squashed
from combat.engine.chat_commands.roll_markup import (
    QUOTED,
    closing,
    opened,
    split_prices,
    unbracketed,
)

_NUMBERED = re.compile(r"([^\W\d][^-+=0-9]{1,60}?)\s*([-+=:]?)\s*([0-9]{1,2})(?![0-9a-z])", re.I)
_PURPOSE = re.compile(r"(to|vs|versus|against|for|roll|check)\b|:", re.IGNORECASE)
_PLAINLY_A_ROLL = re.compile(r"[0-9]+d[0-9]+([-+][0-9]+)?$|cr\s*:\s*[0-9]", re.IGNORECASE)
_BRACKETED = re.compile(r"\[[^\[\]]{1,100}\]")
_WITHOUT_ITS_SLASH = re.compile(r"(?:r|roll) (.{1,100})", re.IGNORECASE)
_BEFORE_A_PURPOSE = re.compile(r"(\S{0,20}[0-9]) (?:to|vs|versus|against|for)\b", re.IGNORECASE)
# Those that are often rolled at default, so that one who lacks them is told so.
_COMMON_SKILLS = re.compile(
    r"acrobatics|acting|brawling|camouflage|carousing|climbing|detect lies|diplomacy|driving|escape"
    r"|fast-talk|first aid|hiking|holdout|intimidation|jumping|lockpicking|merchant|navigation"
    r"|observation|occultism|pickpocket|research|riding|scrounging|search|shadowing|stealth"
    r"|streetwise|survival|swimming|tactics|throwing|tracking|traps|wrestling",
    re.IGNORECASE,
)


def is_roll(speaker: Speaker, text: str) -> bool:
    """It is one if all of it is, or if it opens with one in brackets."""
    text, prices = split_prices(text)
    unmarked = text.removeprefix("!").lstrip()
    if not unmarked.startswith("["):
        return _holds_a_roll(speaker, text if "[" in text else text.rstrip("]"), bool(prices))
    end = closing(text)
    first, rest = (text[:end], text[end:]) if end else (f"{text}]", "")
    if rest and not opened(first).blind:
        is_a_tag = speaker.is_someone(unbracketed(first))  # "[Will] I go left"
        if is_a_tag or re.search(r"^[^\[]*[^\W\d][^\[]*\[", rest):
            return False
    return _holds_a_roll(speaker, first, bracketed=True)


def roll_within(speaker: Speaker, text: str) -> str:
    """One among other words. He may mean to make it, or to ask another for it."""
    for each in dict.fromkeys(found[0] for found in _BRACKETED.finditer(text)):
        inner = unbracketed(each)
        # "[Will] I go left" names who speaks, and "Laziness [-10]" gives a point cost.
        is_other = speaker.is_someone(inner) or MODIFIER.match(inner)
        if not is_other and _holds_a_roll(speaker, each, bracketed=True):
            return each
    found = _WITHOUT_ITS_SLASH.fullmatch(text) or _BEFORE_A_PURPOSE.match(text)
    return found[1] if found and is_roll(speaker, found[1]) else ""


def _holds_a_roll(speaker: Speaker, text: str, bracketed: bool) -> bool:
    inner, blind, _ = opened(text)
    if not squashed(inner):
        return False
    if bracketed:
        return blind or any(_in_brackets(speaker, each.strip()) for each in inner.split("|"))
    choices = inner.split("|")[: sheet_rolls.MAX_CHOICES + 1]
    return all(_by_itself(speaker, each.strip(), blind) for each in choices)


def _in_brackets(speaker: Speaker, text: str) -> bool:
    if damage := damage_rolls.reading(text):
        return bool(damage.type is not None or damage.dice.number or LIKE_DICE.match(text))
    kind, name, _ = sheet_rolls.parts(text.removeprefix("?"))
    if kind or sheet_rolls.is_score(name) or self_control.FORM.match(text):
        return True
    if speaker.has_rating(text) or _COMMON_SKILLS.fullmatch(text):
        return True
    if LIKE_DICE.match(text) or MODIFIER.match(text) or (OTHER_DICE.match(text) and text[1:]):
        return True
    if found := _NUMBERED.match(text):
        name, sign, number = found.groups()
        is_modified = sign in ("-", "+") and len(number) == 1 and found.end() == len(text)
        if sheet_rolls.is_score(name) or speaker.has_rating(name) or is_modified:
            return True
    score, words = sheet_rolls.leading_score(text)
    return bool(score and (score in ("ST", "DX", "IQ", "HT") or _PURPOSE.match(words)))


def _by_itself(speaker: Speaker, text: str, blind: bool) -> bool:
    if damage := damage_rolls.reading(text):
        return damage.type is not None or bool(LIKE_DICE.match(text))
    kind, name, modifiers = sheet_rolls.parts(text)
    if kind:
        return blind or _is_lettered_roll(speaker, text, kind, name)
    if sheet_rolls.is_score(name):
        bare = "@" not in text and name.lower() in sheet_rolls.UNMISTAKABLE
        return bool(blind or modifiers or bare or speaker.is_someone(split_at(text)[1]))
    return bool(_PLAINLY_A_ROLL.match(text) or AGAINST.fullmatch(text))


def _is_lettered_roll(speaker: Speaker, text: str, kind: str, name: str) -> bool:
    """`A: yes` is an answer, unless the sheet has such an attack."""
    if not text.partition(":")[2][:1].isspace():
        return name[:1].isalnum() or bool(re.match(QUOTED, name))
    if (id := speaker.usual) is None or len(name) < 3:
        return False
    return bool(sheet_rolls.candidates(speaker.scene.sheet(id), kind, name))
