"""msgspec's complaints about an input, as a person would put them."""

import re

import msgspec

_WORDINGS = {
    r".*matching regex.*": "It is blank, or has a character that is not allowed",
    r"Expected `(?:int|float)` >= (\S+)": r"It must be at least \1",
    r"Expected `(?:int|float)` <= (\S+)": r"It must be at most \1",
    r"Expected `(?:int|float)` > (\S+)": r"It must be more than \1",
    r"Expected `(?:int|float)` < (\S+)": r"It must be less than \1",
    r"Expected `(?:int|float)` that's a multiple of (\S+)": r"It must go in steps of \1",
    r"Expected `[^`]*`, got `null`": "It cannot be empty",
    r"Expected `int(?: \| null)?`, got `\w+`": "It must be a whole number",
    r"Expected `(?:int \| )?float(?: \| null)?`, got `\w+`": "It must be a number",
    r"Expected `str(?: \| null)?`, got `\w+`": "It must be text",
    r"Expected `bool(?: \| null)?`, got `\w+`": "It must be true or false",
    r"Expected `array(?: \| null)?`, got `\w+`": "It must be a list",
    r"Expected `object(?: \| null)?`, got `\w+`": "It must be an object",
    r"Expected `[^`]*`, got `\w+`": "It is the wrong kind of value",
    r"(?:Number|Integer value) out of range": "That number is too large",
    r"Invalid (?:enum )?value (.*)": r"\1 is not one of the choices",
    r"Object missing required field .*": "It is needed",
    r"Object contains unknown field .*": "There is no such field",
    r"Expected `(?:str|array|object)` of length >= 1": "It cannot be empty",
    r"Expected `str` of length <= (\d+)": r"It can have \1 characters at most",
    r"Expected `(?:array|object)` of length <= (\d+)": r"It can have \1 items at most",
    r"Expected `str` of length >= (\d+)": r"It needs \1 characters at least",
    r"Expected `(?:array|object)` of length >= (\d+)": r"It needs \1 items at least",
    r"Expected `array` of length (\d+)(?:, got \d+)?": r"It must have \1 items",
}


def described(error: msgspec.ValidationError) -> tuple[str, str | None]:
    """A sentence, and the path of the field at fault."""
    message, _, place = str(error).partition(" - at `$")
    named = re.search(r"field `(.*)`", message)
    field = ".".join(filter(None, [place.strip(".`"), named and named[1]]))
    for pattern, wording in _WORDINGS.items():
        if found := re.fullmatch(pattern, message, re.DOTALL):
            message = found.expand(wording).removesuffix(".0")
            break
    return f"{field}: {message}." if field else f"{message}.", field or None
