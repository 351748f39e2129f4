"""What stands around a roll: brackets, a "label", the ! of a blind one, and a *Costs."""

import re
from typing import NamedTuple

from combat.engine.chat_commands.names import Speaker, bad_line
from combat.engine.values.rolls import Cost
from rules.core.message import msg

QUOTED = r"""(?:"[^"]*"|“[^”]*”|'[^']*'|\u2018[^\u2019]*\u2019)"""

_LOOKALIKES = str.maketrans("−–—", "---")
_LABEL = re.compile(rf"({QUOTED})\s*(?=\S)")
# The * of 6d*2 is no cost, and nor is one in a label.
_COST = re.compile(
    r'"[^"]*"|\*\s*(?=(?:costs?|per)(?![a-z])|[0-9]+\s*(?:[fh]p\b|tr\())(?P<price>[^*|#@\[\]]*)',
    re.IGNORECASE,
)
_PRICE = re.compile(
    r"(?:costs?|per)?[\s:]*(?P<amount>[0-9]{1,9})\s*"
    r"(?:(?P<vital>[fh]p)\b|tr\((?P<tracker>[^()]+)\)|(?P<counter>[^\W\d][^,&+]*$))(?P<rest>.*)",
    re.IGNORECASE | re.DOTALL,
)


class Opened(NamedTuple):
    text: str
    blind: bool = False
    label: str = ""


def plain(text: str) -> str:
    return " ".join(text.translate(_LOOKALIKES).split())


def closing(text: str) -> int:
    """Just past the bracket that closes the first one. 0 if none does."""
    depth = 0
    for at, character in enumerate(text, 1):
        depth += (character == "[") - (character == "]")
        if character == "]" and depth == 0:
            return at
    return 0


def unbracketed(text: str) -> str:
    """Without a pair of brackets that holds all of it."""
    return text[1:-1].strip() if text.startswith("[") and closing(text) == len(text) else text


def opened(text: str) -> Opened:
    """What is inside. The ! and the label may be on either side of a bracket."""
    blind, label = False, ""
    for _ in range(2):
        text = unbracketed(text)
        for _ in range(2):
            if text.startswith("!"):
                text, blind = text[1:].lstrip(), True
            if not label and (found := _LABEL.match(text)):
                text, label = text[found.end() :], found[1][1:-1].strip()
    return Opened(unbracketed(text), blind, label)


def split_prices(text: str) -> tuple[str, list[str]]:
    """The roll without its costs, and each as it was typed."""
    prices = []

    def taken(found: re.Match[str]) -> str:
        if found["price"] is None:
            return found[0]
        prices.append(found["price"].strip())
        return " "

    return _COST.sub(taken, text).strip(), prices


def cost_of(speaker: Speaker, id: int, price: str) -> Cost:
    found = _PRICE.fullmatch(price)
    if found is None or found["rest"]:
        raise bad_line(msg("line.unreadable_cost", price=price))
    if found["vital"]:
        return Cost(int(found["amount"]), found["vital"].upper())
    return Cost(int(found["amount"]), speaker.resource(id, found["tracker"] or found["counter"]))
