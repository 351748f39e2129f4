"""`/r 3d for the door`: the words after a roll that say what it is for."""

import re
from collections.abc import Callable

from rules.damage.types import TYPE_SPELLINGS

_AFTER_BRACKETS = re.compile(
    r"(!?\s*\[(?:[^\[\]]|\[[^\[\]]*\])*\])[\s,:-]*(?!x\s*[0-9])([^\W\d].*|\(.*)"
)
# One word alone may be a misspelt damage type, and so it needs the #.
_BEFORE_WORDS = re.compile(r"\s+(?=[^\W\d]{2}\S*\s+\S)")


def split_comment(text: str, is_roll: Callable[[str], object]) -> tuple[str, str]:
    """The roll and its comment. With no mark between them, the roll is as long as it can be."""
    if is_roll(text):
        return text, ""
    # A name may hold a #, as in @Orc #2.
    if found := re.fullmatch(r"(.*?)\s#\s*([^\W\d].*)", text) or _AFTER_BRACKETS.fullmatch(text):
        return found[1].strip(), found[2]
    gaps = reversed(list(_BEFORE_WORDS.finditer(text)))
    splits = ((text[: gap.start()], text[gap.end() :]) for gap in gaps)
    return next((each for each in splits if is_roll(each[0]) and _is_comment(each[1])), (text, ""))


def _is_comment(words: str) -> bool:
    """In `2d cut, 1d burn`, the words are more of a roll, which must not be lost in a comment."""
    first = re.split("[^a-z]", words.lower())[0]
    return first not in TYPE_SPELLINGS and not re.search(r"[|@]|[0-9]\s*d6?\b", words)


def joined(*remarks: str) -> str:
    return ", ".join(filter(None, remarks))
