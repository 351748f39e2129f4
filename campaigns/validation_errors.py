"""msgspec's complaints about an input, as a person would put them."""

import re
from collections.abc import Callable

import msgspec

from rules.core.message import Message, Words, msg

_NUMBER = "Expected `(?:int|float)`"
_LIMIT = r"(\S+?)(?:\.0)?"
_LIST = "Expected `(?:array|object)` of length"

# The first pattern that fits, with a function of its groups.
_WORDINGS: dict[str, Callable[..., Message]] = {
    r".*matching regex.*": lambda: msg("invalid.characters"),
    f"{_NUMBER} >= {_LIMIT}": lambda n: msg("invalid.at_least", limit=n),
    f"{_NUMBER} <= {_LIMIT}": lambda n: msg("invalid.at_most", limit=n),
    f"{_NUMBER} > {_LIMIT}": lambda n: msg("invalid.more_than", limit=n),
    f"{_NUMBER} < {_LIMIT}": lambda n: msg("invalid.less_than", limit=n),
    f"{_NUMBER} that's a multiple of {_LIMIT}": lambda n: msg("invalid.steps", step=n),
    r"Expected `[^`]*`, got `null`": lambda: msg("invalid.empty"),
    r"Expected `int(?: \| null)?`, got `\w+`": lambda: msg("invalid.not_whole"),
    r"Expected `(?:int \| )?float(?: \| null)?`, got `\w+`": lambda: msg("invalid.not_a_number"),
    r"Expected `str(?: \| null)?`, got `\w+`": lambda: msg("invalid.not_text"),
    r"Expected `bool(?: \| null)?`, got `\w+`": lambda: msg("invalid.not_true_or_false"),
    r"Expected `array(?: \| null)?`, got `\w+`": lambda: msg("invalid.not_a_list"),
    r"Expected `object(?: \| null)?`, got `\w+`": lambda: msg("invalid.not_an_object"),
    r"Expected `[^`]*`, got `\w+`": lambda: msg("invalid.wrong_kind"),
    r"(?:Number|Integer value) out of range": lambda: msg("invalid.too_large"),
    r"Invalid (?:enum )?value (.*)": lambda value: msg("invalid.no_choice", value=value),
    r"Object missing required field .*": lambda: msg("invalid.missing"),
    r"Object contains unknown field .*": lambda: msg("invalid.unknown_field"),
    r"Expected `(?:str|array|object)` of length >= 1": lambda: msg("invalid.empty"),
    r"Expected `str` of length <= (\d+)": lambda n: msg("invalid.long_text", count=int(n)),
    r"Expected `str` of length >= (\d+)": lambda n: msg("invalid.short_text", count=int(n)),
    rf"{_LIST} <= (\d+)": lambda n: msg("invalid.long_list", count=int(n)),
    rf"{_LIST} >= (\d+)": lambda n: msg("invalid.short_list", count=int(n)),
    rf"{_LIST} (\d+)(?:, got \d+)?": lambda n: msg("invalid.list_length", count=int(n)),
}


def described(error: msgspec.ValidationError) -> tuple[Message, str | None]:
    """A sentence, and the path of the field at fault."""
    complaint, _, place = str(error).partition(" - at `$")
    named = re.search(r"field `(.*)`", complaint)
    field = ".".join(filter(None, [place.strip(".`"), named and named[1]]))
    if field:
        return msg("invalid.field", field=field, fault=_reworded(complaint)), field
    return msg("invalid.input", fault=_reworded(complaint)), None


def _reworded(complaint: str) -> Words:
    for pattern, wording in _WORDINGS.items():
        if found := re.fullmatch(pattern, complaint, re.DOTALL):
            return wording(*found.groups())
    return complaint
