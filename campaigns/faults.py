"""msgspec's complaints about an input, as a person would put them."""

import re

import msgspec

_WORDINGS = {
    r".*matching regex.*": "It is blank, or has a character that is not allowed",
    r"Expected `(?:int|float)` >= (\S+)": r"It must be at least \1",
    r"Expected `(?:int|float)` <= (\S+)": r"It must be at most \1",
    r"Expected `(?:int|float)` > (\S+)": r"It must be more than \1",
    r"Expected `(?:int|float)` < (\S+)": r"It must be less than \1",
    r"Expected `int(?: \| null)?`, got `\w+`": "It must be a whole number",
    r"Expected `(?:str|array)` of length >= 1": "It cannot be empty",
    r"Expected `str` of length <= (\d+)": r"It can have \1 characters at most",
    r"Expected `array` of length <= (\d+)": r"It can have \1 items at most",
}


def described(error: msgspec.ValidationError) -> tuple[str, str | None]:
    """A sentence, and the path of the field at fault."""
    message, _, place = str(error).partition(" - at `$")
    named = re.search(r"field `(.*)`", message)
    field = ".".join(filter(None, [place.strip(".`"), named and named[1]]))
    for pattern, wording in _WORDINGS.items():
        if found := re.fullmatch(pattern, message, re.DOTALL):
            message = found.expand(wording)
    return f"{field}: {message}." if field else f"{message}.", field or None
