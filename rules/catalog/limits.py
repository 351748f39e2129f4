"""The words by which a file says that a trait does not always work."""

import re
from functools import cache

from rules.catalog.entries import tables
from rules.catalog.names import plain
from rules.catalog.subjects import UNFILLED

# Up to the end of its sentence, what follows is what the trait does not work against.
EXCEPTION = re.compile(
    r"\b(?:banes?|achilles['’]?s? he[ea]l|except(?:ing)?(?! that)|other than|but not|unless"
    r"|(?:not|no|useless|ineffective|cannot|\w{2,5}n['’]?t)"
    r"(?: \w+){0,3}? (?:vs|versus|against|from)"
    r"|(?:not|cannot|\w{2,5}n['’]?t) (?:heal|regenerate)"
    r"|only(?: \w+){0,2}? (?:killed|destroyed|slain) (?:by|with)"
    r"|(?:killed|destroyed|slain) only (?:by|with))\b(?P<of>(?:[^.;]|(?<=vs)\.)*)",
    re.I,
)
# In a plain clause. The library's own notes say "do not bleed" and "but not FP spent on spells".
_LIMIT = re.compile(
    r"^only \w|\w only$|^(?:but )?not (?!fp\b|[0-9])|^(?:costs?|requires|needs) \w"
    r"|\bonly (?:vs|versus|against|when|while|if|in|on|at|by|with|from|for|during|after|under|once"
    r"|works|applies|protects)\b|\b(?:except(?! that)|unless|while|no effect|useless)\b"
    r"|(?:not|nt) (?:work|apply|protect|function|help|heal|regenerate|stop)\b"
)
_PART = (
    "(?:torso|body|vitals|skull|head|face|neck|groin|tail|feet|(?:eye|arm|hand|leg|limb|wing)s?)"
)
# What a DR's Partial is called by those who do not know its name.
TO_A_PART = re.compile(
    rf"\blimited\W{{1,3}}(?:to )?(?:the )?{_PART}(?:(?:, |/| and ){_PART}){{0,9}}(?: only)?"
    r"(?= ?(?:[).;]|$))",
    re.I,
)
_BETWEEN_CLAUSES = re.compile(r"[,;:()\[\]\n]|(?<!\bvs)\.", re.I)


def clauses_in(text: str) -> list[str]:
    return [*filter(None, map(plain, _BETWEEN_CLAUSES.split(text)))]


def sets_a_limit(clause: str) -> bool:
    return bool(_LIMIT.search(clause)) or head_of(clause) in _modifiers("limiting")


def is_harmless(modifier: str) -> bool:
    """Whether it changes only what the trait costs."""
    return head_of(modifier) in _modifiers("harmless") and not UNFILLED.search(modifier)


def is_a_power(modifier: str) -> bool:
    """Such a word more often says where a trait comes from than what it is against."""
    return plain(modifier) in _modifiers("harmless", "power")


def head_of(modifier: str) -> str:
    return re.sub(r"(?: [0-9]+)+$", "", plain(re.split(r"[,:(/]", modifier)[0]))


@cache
def _modifiers(kind: str, only: str = "") -> set[str]:
    groups = tables("modifiers.toml")[kind]
    return {plain(name) for group in groups if only in ("", group) for name in groups[group]}
