"""Notes that stand for a modifier: "5 second recharge", "3/day", "HT-2 to resist".

Only a whole clause counts, so that "ignores DR if it is wet" stays with the GM.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from campaigns.importers.attacks.mode import Modifier
from rules.damage.wordings import COUNT, ROLL, SPAN, UNIT

_YARDS = r"[1-9][0-9]{0,2}[- ](?:yards?|yds?)"
_TAKE = r"or (?:take|suffer) (?:the |additional |[a-z]{3,9} )?damage"
_REPEATS = rf"(?:every|per|each) (?:{SPAN}|{UNIT})"


class Phrase(NamedTuple):
    modifier: str
    pattern: str  # its groups are what the modifier is to say


_PHRASES = (
    Phrase("Emanation", r"emanation"),
    Phrase(
        "Emanation", rf"(?:(?:per|each|every) second )?to (?:everyone|anyone|all) within ({_YARDS})"
    ),
    Phrase(
        "Aura",
        r"aura|to (?:any|every)(?:one|body|thing) (?:who |that )?(?:touch|strik)(?:ing|es)"
        r"(?: or (?:is )?touched by)? (?:it|him|her|them)",
    ),
    Phrase("Malediction", r"malediction(?: [1-3])?"),
    Phrase("Cone", rf"({_YARDS})(?:[- ]wide)? cone"),
    Phrase("Area Effect", rf"(?:in an? )?({_YARDS}) radius|area(?: effect)?[:,]? ({_YARDS})"),
    Phrase(
        "Contact Agent",
        r"contact agent(?: emanated in an? \w{1,6}-yard radius)?"
        r"|ignores DR \(but (?:is )?stopped by sealed\)",
    ),
    Phrase("Respiratory Agent", r"respiratory agent"),
    Phrase("Blood Agent", r"blood agent"),
    Phrase(
        "Ignores DR",
        r"(?:this |it |damage |and |that |which )?(?:ignor(?:es?|ing)|bypass(?:es)?) (?:all )?"
        r"(?:DR|armor)|(?:no DR|DR (?:doesn't|does not|won't)) (?:protects?|appl(?:y|ies))"
        r"|DR has no effect",
    ),
    Phrase(
        "Cyclic",
        rf"(?:and,? )?({_REPEATS})(?: after)?, roll {ROLL} {_TAKE} (for {SPAN})(?: total)?"
        rf"|(?:cyclic,? |repeats )?({_REPEATS}) (for (?:{SPAN}|{COUNT} cycles))"
        rf"|cyclic[:,]? ({SPAN}, {COUNT} cycles)",
    ),
    Phrase(
        "Resistible",
        rf"(?:roll )?(?:vs\.? )?({ROLL})(?: roll)? (?:to (?:resist|avoid)|resists|negates|{_TAKE})"
        rf"|resist(?:ed|ible)?(?: by| with| at)?[,:]? ({ROLL})",
    ),
    Phrase(
        "Takes Recharge",
        rf"({SPAN}) recharge|takes ({SPAN}) to recharge|(?:usable )?once every ({SPAN})"
        rf"|(?:takes )?recharges?(?: time| in| after)?:? ({SPAN}|[1-9][0-9]{{0,2}})",
    ),
    Phrase(
        "Limited Use",
        rf"(?:usable |only )?({COUNT})(?:x| uses?| times?)?(?: ?/ ?day| (?:per|a) day| daily)",
    ),
    Phrase("Costs Fatigue", r"costs ([0-9]{1,3}) ?FP(?: per use)?"),
)
_PATTERNS = [
    re.compile(
        rf"(?:\A|(?<=[.,;] ))(?:{each.pattern})(?:[.,;] ?|\Z)|\((?:{each.pattern})\)[.,;]? ?", re.I
    )
    for each in _PHRASES
]
_MOST = 3  # of one kind
# The books spell this modifier out, and go on to say how long it lasts.
_SIDE_EFFECT = re.compile(
    r"\bHT(?: roll)?,? at -1 (?:per|for every|for each) (?:2|two) [a-z ]{0,30}"
    r"(?:damage|injury),? (?:or|to avoid) (?:be |become |suffer )?"
    r"(?:[a-z]{3,12} \()?([a-z ]{3,20}?)(?= for\b|[.,;()]|\Z)",
    re.I,
)


def phrases_in(notes: str) -> Iterator[tuple[Modifier, str]]:
    """Each modifier, with the words that are spent if it is played."""
    for phrase, pattern in zip(_PHRASES, _PATTERNS, strict=True):
        for _, found in zip(range(_MOST), pattern.finditer(notes), strict=False):
            said = " ".join(filter(None, found.groups()))
            said = re.sub(rf"^(?:every|per|each) (?={UNIT})", "1 ", said, flags=re.I)
            yield Modifier(phrase.modifier, notes=said), found[0]
    if spelled := _SIDE_EFFECT.search(notes):
        yield Modifier("Side Effect", notes=spelled[1]), ""
