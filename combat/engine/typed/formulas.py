"""Rolls that are written without a slash, and how they are told from talk."""

import re

from msgspec.structs import replace

from combat.engine.commands.party import MakeCheck
from combat.engine.commands.talk import RollDice
from combat.engine.typed import damage_rolls, sheet_rolls
from combat.engine.typed.comments import split_comment
from combat.engine.typed.names import Speaker, bad_line, split_at, squashed
from combat.engine.values import Secrecy

Formula = RollDice | MakeCheck

_LOOKALIKES = str.maketrans("−–—\N{NO-BREAK SPACE}", "--- ")
_LIKE_DICE = re.compile(
    r"[0-9]+\s*d6?(?![a-z])|(sw|swing|thr|thrust)\s*[-+]\s*[0-9]", re.IGNORECASE
)
_OTHER_DICE = re.compile(r"[0-9]*\s*d(?!6(?![0-9]))[0-9%]|d6?(?!\w)", re.IGNORECASE)
BEGUN_BLIND = re.compile(r"(!\s*\[|\[\s*!)\s*\w[^\]]*\]")
_LIKE_A_SCORE = re.compile(r"([a-z ]+?)\s*[-+]\s*[0-9]", re.IGNORECASE)
_WITH_A_LEVEL = re.compile(r"([a-z]+)\s*([0-9]{1,2})", re.IGNORECASE)


def plain(text: str) -> str:
    return text.translate(_LOOKALIKES).strip()


def unbracketed(text: str) -> str:
    """Without a pair of brackets that holds all of it."""
    if not (text.startswith("[") and text.endswith("]")):
        return text
    depth = 0
    for character in text[:-1]:
        depth += (character == "[") - (character == "]")
        if depth == 0:
            return text
    return text[1:-1].strip()


def _opened(text: str) -> tuple[str, bool]:
    """What is inside, and whether it is marked blind, on either side of the bracket."""
    inner = unbracketed(plain(text))
    return unbracketed(inner.removeprefix("!").strip()), inner.startswith("!")


def read(speaker: Speaker, text: str, secrecy: Secrecy = "open") -> Formula:
    """Text that is known to be a roll."""
    whole, marked = _opened(text)
    roll, comment = split_comment(whole, _is_whole_roll)
    inner, marked_within = _opened(roll)
    marked |= marked_within
    if _OTHER_DICE.match(inner):
        raise bad_line("Dice have six sides, and their number comes first: 1d, or 3d6.")
    blind, private = marked or secrecy == "blind", secrecy == "private" and not marked
    if not inner or inner[0].isdigit() or _LIKE_DICE.match(inner) or damage_rolls.reading(inner):
        dice = damage_rolls.roll(speaker, inner or "3d")
        return replace(dice, blind=blind, to="gm" if private else None, label=comment)
    return replace(sheet_rolls.read(speaker, inner), blind=blind, private=private, reason=comment)


def _is_whole_roll(text: str) -> bool:
    """Dice, or a score that everyone has. Where another name ends, only a mark can tell."""
    kind, name, _ = sheet_rolls.parts(text)
    is_score = not kind and sheet_rolls.is_score(name)
    return "#" not in text and (is_score or bool(damage_rolls.reading(text)))


def among_talk(speaker: Speaker, text: str) -> Formula | None:
    """None if it is talk. What looks meant as a roll is refused, and never said aloud."""
    (inner, blind), unmarked = _opened(text), text.removeprefix("!").strip()
    bracketed = unbracketed(unmarked) != unmarked
    if not squashed(inner):
        return None
    kind, name, modifiers = sheet_rolls.parts(inner)
    damage, scored = damage_rolls.reading(inner), _LIKE_A_SCORE.match(inner)
    if damage:
        has_dice = damage.dice.number and not (inner.isalpha() and not bracketed)
        is_roll = bool(has_dice or damage.type is not None)
    elif kind:
        is_roll = bracketed or blind or _is_lettered_roll(speaker, inner, kind, name)
    elif sheet_rolls.is_score(name):
        bare = "@" not in inner and name.lower() in sheet_rolls.UNMISTAKABLE
        is_roll = bool(bracketed or blind or modifiers or bare or _names_someone(speaker, inner))
    elif bracketed and scored and sheet_rolls.is_score(scored[1]):
        raise bad_line(f'Cannot read "{inner}". Write it as [{scored[1]}-1], with nothing after.')
    elif bracketed and (given := _WITH_A_LEVEL.fullmatch(inner)) and sheet_rolls.is_score(given[1]):
        name, level = given.groups()
        raise bad_line(f"Write [{name}] for the sheet's number, or /ra {name}-{level} for {level}.")
    else:
        is_roll = bracketed and (blind or bool(_LIKE_DICE.match(inner)))
    return read(speaker, text) if is_roll else None


def _names_someone(speaker: Speaker, text: str) -> bool:
    name = squashed(split_at(text)[1])
    return bool(name) and any(name in ("target", squashed(each)) for each, _ in speaker.known)


def _is_lettered_roll(speaker: Speaker, text: str, kind: str, name: str) -> bool:
    """`A: yes` is an answer, unless the sheet has such an attack."""
    if not text.partition(":")[2][:1].isspace():
        return name[:1].isalnum()
    if (id := speaker.usual) is None or len(name) < 3:
        return False
    return bool(sheet_rolls.candidates(speaker.scene.sheet(id), kind, name))
