"""`/ra Stealth-12` and `/qc 10 vs 12`: rolls against numbers that are typed."""

import re

from msgspec.structs import replace

from combat.engine.chat_commands import formulas, sheet_rolls
from combat.engine.chat_commands.comments import joined, split_comment
from combat.engine.chat_commands.names import Speaker, bad_line
from combat.engine.chat_commands.roll_markup import split_prices, unbracketed
from combat.engine.features.chat.commands import RollDice
from combat.engine.features.checks.commands import MakeCheck
from combat.engine.features.contests.commands import CallContest, ContestSide
from rules.core.message import msg

_LEVEL = rf"(?P<level>[0-9]{{1,5}})(?P<modifiers>{sheet_rolls.MODIFIERS})"
_APART = re.compile(r"(?:(?P<name>[^\W\d].*?)(?<![-+\s])(?:\s*-\s*|\s+))?" + _LEVEL)
_JOINED = re.compile(r"(?P<name>[^\W\d][^-+0-9]*)" + _LEVEL)
_VERSUS = re.compile(r"(?<=[0-9])\s*(?:versus|vs|v(?![a-z]))\.?", re.IGNORECASE)


def _side(text: str) -> ContestSide | None:
    found = _APART.fullmatch(text.strip()) or _JOINED.fullmatch(text.strip())
    if found is None:
        return None
    modifier = sheet_rolls.total_of(found["modifiers"])
    return ContestSide(None, found["name"] or "", int(found["level"]), modifier)


def against(speaker: Speaker, text: str) -> RollDice | MakeCheck | None:
    """A name without a level is looked up on the sheet."""
    text, prices = split_prices(text)
    roll = _against(speaker, text)
    return roll and formulas.priced(speaker, roll, prices)


def _against(speaker: Speaker, text: str) -> RollDice | MakeCheck | None:
    text, comment = split_comment(text, _side)
    text = unbracketed(text)
    side = _side(text)
    if side is None and text[:1].isalpha():
        check = sheet_rolls.read(speaker, text)
        return replace(check, reason=joined(check.reason, comment))
    if side is None:
        return None
    if side.name and (level := side.score or 0) < 3:
        meant = f"/r {side.name}-{level}"
        raise bad_line(msg("line.level_or_penalty", level=level, meant=meant))
    return RollDice(against=(side.score or 0) + side.modifier, label=joined(comment, side.name))


def contest(text: str, regular: bool) -> CallContest | None:
    sides = [_side(each) for each in _VERSUS.split(text)]
    match sides:
        case [ContestSide() as first, ContestSide() as second]:
            return CallContest(first, second, regular)
    return None
