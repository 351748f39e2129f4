"""Text with remarks in brackets, whose punctuation is their own."""

import re

_LONGEST = 400  # past this, a bracket was left open by mistake


def spans(text: str) -> list[tuple[int, int]]:
    """Where each outermost pair begins and ends."""
    opens: list[int] = []
    found: list[tuple[int, int]] = []
    for bracket in re.finditer(r"[()\[\]]", text):
        if bracket[0] in "([":
            opens.append(bracket.start())
        elif opens and bracket.end() - (start := opens.pop()) <= _LONGEST:
            while found and found[-1][0] > start:
                found.pop()
            found.append((start, bracket.end()))
    return found


def outside(text: str) -> str:
    """Of the same length, with what is in brackets blanked out."""
    if ")" not in text and "]" not in text:
        return text
    letters = list(text)
    for start, end in spans(text):
        letters[start + 1 : end - 1] = "_" * (end - start - 2)
    return "".join(letters)


def pieces(text: str, separator: str) -> list[str]:
    """Split wherever that pattern is outside brackets."""
    cuts = [0, *(at for each in re.finditer(separator, outside(text)) for at in each.span())]
    return [text[start:end] for start, end in zip(cuts[::2], [*cuts[1::2], len(text)], strict=True)]
