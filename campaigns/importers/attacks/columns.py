"""The columns of a weapon table, as files write them."""

import re

from rules.core.scores import parry_score
from rules.gear.weapon_kinds import kind_named


def guess_skill(name: str, usage: str) -> str:
    """For a ranged weapon in a format that does not name its skill."""
    words = f"{name} {usage}"
    if re.search(
        r"\bthrow|grenade(?! launcher)|molotov|javelin|shuriken|arremess|granada", words, re.I
    ):
        return "Throwing"
    return kind_named(words).skill


def range_for(text: str, st: int) -> str:
    """ "150/200" from "x15/x20", at ST 10."""
    return re.sub(
        r"(?:ST)?[x×]\s?([0-9]{0,4}\.?[0-9]{1,4})", lambda each: str(int(float(each[1]) * st)), text
    )


def with_gain(defense: str, level: int, gain: int) -> str:
    """A Parry or a Block, such as "10F", once the skill at this level has gained so much."""
    more = parry_score(level + gain) - parry_score(level)
    return re.sub("^[1-9][0-9]{0,2}", lambda score: str(int(score[0]) + more), defense)


def score_in(text: str) -> int | None:
    """11 from "11U". "No", and a bare modifier such as "0" or "-1", are no score."""
    found = re.match(r"[1-9][0-9]{0,2}", text)
    return int(found[0]) if found else None


def yards_in(text: str) -> tuple[int | None, int | None]:
    """1/2D and Max from "1,000/4,200", "40" or "5.5/17 mi"."""
    number = r"([0-9]{1,9}(?:\.[0-9]+)?)"
    found = re.fullmatch(rf"(?:{number}/)?{number}\s*(mi)?", text.replace(",", "").strip())
    if not found:
        return None, None
    unit = 1760 if found[3] else 1
    return int(float(found[1] or 0) * unit) or None, int(float(found[2]) * unit) or None
