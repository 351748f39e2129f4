"""A roll as Foundry's GURPS Game Aid writes it: `["Sneak" S:Stealth +2 *Costs 1FP]`."""

import re

from msgspec.structs import replace

from combat.engine.chat_commands import damage_rolls, self_control, sheet_rolls
from combat.engine.chat_commands.comments import joined, split_comment
from combat.engine.chat_commands.names import Speaker, bad_line
from combat.engine.chat_commands.roll_markup import cost_of, opened, split_prices
from combat.engine.features.chat.commands import RollDice, RollTitled
from combat.engine.features.checks.commands import MakeCheck
from combat.engine.values.rolls import Secrecy
from rules.core.message import commas, msg

Formula = RollDice | MakeCheck

LIKE_DICE = re.compile(
    r"[0-9]+\s*(d6?(?![a-z])|(dmg|injury)\b)|(sw|swing|thr|thrust)\s*[-+]\s*[0-9]|(sw|thr)\s+\w",
    re.IGNORECASE,
)
OTHER_DICE = re.compile(r"[0-9]*\s*d(?!6(?![0-9]))[0-9%]|d6(?!\w)|d$", re.IGNORECASE)
MODIFIER = re.compile(r"[-+]\s*([0-9]|@margin|sw\b|thr\b)", re.IGNORECASE)
AGAINST = re.compile(r"3\s*d6?\s*(?:vs\.?|against|<=)\s*([0-9]{1,5})", re.IGNORECASE)
_ONE_ROLL = msg("line.one_roll")
# What the Game Aid takes and this table does not, each with the way to write it here.
_OTHER_WAYS = {
    OTHER_DICE: msg("line.six_sides"),
    MODIFIER: msg("line.bare_modifier"),
    re.compile(r".*\]\W*\["): _ONE_ROLL,
    re.compile(r"[^|]*\|\s*$|\|"): msg("line.empty_choice"),
    re.compile(r".*\(\s*b(ased?)?\s*:", re.I): msg("line.based_on"),
    re.compile(r'\?|.*\?\s*"'): msg("line.no_conditions"),
}


def read(speaker: Speaker, text: str, secrecy: Secrecy = "open") -> Formula:
    """Text that is known to be a roll."""
    text, prices = split_prices(text)
    whole = opened(text)
    roll, comment = split_comment(whole.text, _is_whole_roll)
    inner = opened(roll)
    if any(LIKE_DICE.match(each) for each in comment.split("[")[1:]):
        raise bad_line(_ONE_ROLL)
    if roll.count("[") > roll.count("]"):
        raise bad_line(msg("line.open_bracket"))
    for pattern, way in _OTHER_WAYS.items():
        if pattern.match(inner.text):
            raise bad_line(way)
    formula = priced(speaker, _bare(speaker, inner.text), prices)
    marked, label = whole.blind or inner.blind, whole.label or inner.label
    blind, private = marked or secrecy == "blind", secrecy == "private" and not marked
    if isinstance(formula, MakeCheck):
        reason = joined(label, formula.reason, comment)
        return replace(formula, blind=blind, private=private, reason=reason)
    formula = replace(formula, blind=blind, to="gm" if private else None)
    if isinstance(formula, RollTitled):
        return replace(formula, title=commas(filter(None, (label, formula.title, comment))))
    return replace(formula, label=joined(label, comment))


def _bare(speaker: Speaker, text: str) -> Formula:
    if found := AGAINST.fullmatch(text):
        return RollDice(against=int(found[1]))
    if not text or text[0].isdigit() or LIKE_DICE.match(text) or damage_rolls.reading(text):
        return damage_rolls.roll(speaker, text or "3d")
    if self_control.FORM.match(text):
        return self_control.read(speaker, text)
    if sheet_rolls.parts(text).kind == "damage":
        return damage_rolls.of_weapon(speaker, text)
    return sheet_rolls.read(speaker, text)


def priced(speaker: Speaker, formula: Formula, prices: list[str]) -> Formula:
    if not prices:
        return formula
    id = formula.character or speaker.character()
    return replace(formula, character=id, costs=tuple(cost_of(speaker, id, x) for x in prices))


def _is_whole_roll(text: str) -> bool:
    return "#" not in text and bool(damage_rolls.reading(text) or AGAINST.fullmatch(text))
