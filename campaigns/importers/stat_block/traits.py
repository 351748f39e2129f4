"""An entry among the traits: "Night Vision 4", "Bad Temper (9)", "DR 2 vs. fire"."""

import re

from msgspec.structs import replace

from campaigns.importers.draft import Draft
from campaigns.importers.stat_block.brackets import outside
from campaigns.importers.stat_block.lists import Entry, entries_in
from campaigns.importers.stat_block.report import not_understood
from campaigns.importers.stat_block.sections import Section
from campaigns.importers.stat_block.vocabulary import PORTUGUESE_TRAITS, as_a_name
from campaigns.importers.traits import is_known, listed
from rules.catalog.reading import read
from rules.catalog.trait import Trait
from rules.core.message import msg

_MOST_WORDS = 10
_SELF_CONTROL = re.compile(
    r"(?:(?<=[(\[])|[;,] ?)(?P<said>(?i:cr|sc|self-control(?: roll)?|autocontrole)[: ]{0,2})?"
    r"(?P<number>6|9|12|15)(?:-|(?i: or less| ou menos))?(?=[)\];,])"
)
# Without its brackets, the number would be a level. These have none, and matter in a fight.
_RESISTED = (
    "Bad Temper|Berserk|Bloodlust|Bully|Cowardice|Gluttony|Greed|Impulsiveness|Overconfidence"
    "|Sadism"
)
_UNBRACKETED = re.compile(rf"^({_RESISTED})[ -](6|9|12|15)$")
# The same numbers say how often these appear (B36).
_FREQUENT = re.compile(r"All(y|ies)|Contact|Dependent|Duty|Enem(y|ies)|Favor|Patron|Reputation")
_LEVELED = re.compile(
    r"Hard to|Extra Attack|Toughness|Night Vision|Acute|Magery|Fear(less|ful)ness|Enhanced Dodge"
    r"|Magic Resistance|Extra Arm|Telekinesis|Power Investiture|Energy Reserve"
    r"|DR\b|Damage Resistance|.{1,12} ST\b"
)
_DR = re.compile(r"(?i:(?:Damage Resistance|[DR]{2})[: ]{1,2}){1,2}([0-9]{1,4}) ?(.*)")


def add_traits(draft: Draft, section: Section) -> None:
    for entry in entries_in(section.text):
        trait = _trait(entry, is_advantage=section.kind == "advantages")
        if trait is None:
            not_understood(draft, entry.text)
            continue
        draft.traits.append(trait)
        if PORTUGUESE_TRAITS.match(section.title) and read(trait).entry is None:
            draft.warnings.append(msg("stat_block.trait_not_in_english", trait=trait.name))


def _trait(entry: Entry, is_advantage: bool) -> Trait | None:
    """None for a sentence, or a number, that has strayed into the list."""
    text, resists = entry.text.rstrip("*† "), None
    if found := _DR.fullmatch(text):
        limit = found[2] if found[2][:1] in ("", "(") else f"({found[2]})"
        return Trait(f"DR {limit}".strip(), int(found[1]), modifiers=())
    text = _with_its_remark_in_brackets(text)
    bare, bracket, remarks = text.partition(" (")
    if _is_prose(bare, entry):
        return None
    text = as_a_name(bare) + bracket + remarks
    text = _UNBRACKETED.sub(r"\1 (\2)", text)
    is_leveled = _LEVELED.match(text)
    if found := _SELF_CONTROL.search(text):
        is_other = is_advantage or is_leveled or _FREQUENT.match(text) or _is_never_resisted(text)
        if found["said"] or not is_other:
            resists, text = int(found["number"]), text[: found.start()] + text[found.end() :]
            text = re.sub(r" ?(?:\(\)|\[\])|(?<=\()[;,] ?", "", text)
    if is_leveled:
        text = re.sub(r"(?: ?[-+xX×] ?| \()([0-9]{1,2})(?:\)|(?= \(|$))", r" \1", text, count=1)
    return replace(listed(text), self_control=resists)


def _is_never_resisted(text: str) -> bool:
    """Then the number after it is its cost in points."""
    return read(listed(text)).support == "automated" and not re.match(_RESISTED, text)


def _with_its_remark_in_brackets(text: str) -> str:
    """ "Injury Tolerance: Unliving", or "Fit - +1 to HT rolls"."""
    found = re.search(r": | - |, (?=[0-9])|(?<=\w)(?=\()", outside(text))
    if found is None:
        return text
    name, remark = text[: found.start()], text[found.end() :]
    return f"{name} {remark}" if remark[:1] == "(" else f"{name} ({remark})"


def _is_prose(name: str, entry: Entry) -> bool:
    words = re.findall(r"[^\W\d][\w']*", name)
    if not words or len(words) > _MOST_WORDS:
        return True
    in_lower_case = any(len(word) > 3 and word.islower() for word in words)
    return entry.is_after_the_end and in_lower_case and not is_known(name)
