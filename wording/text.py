"""One Message as text. A template's `{name:style}` is filled from its arguments."""

from collections.abc import Callable
from functools import cache, lru_cache
from string import Formatter

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from rules.core.message import Argument, Message, Words
from wording.catalog import ENGLISH, language, phrasebook

_VAST = 10**20  # Babel would fail on such a number, or write out its 300 digits
_LONG_LIST = 50

_NUMBER_STYLES: dict[str, Callable[[float, Locale], str]] = {
    "": lambda number, _: str(number),
    "+": lambda number, _: f"{number:+}",
    ",": lambda number, locale: format_decimal(number, locale=locale),
    "%": lambda number, locale: format_percent(round(number * 100) / 100, locale=locale),
}
_TEXT_STYLES: dict[str, Callable[[str], str]] = {
    "capital": lambda text: text[:1].upper() + text[1:],
    "lower": str.lower,
    "unstopped": lambda text: text.rstrip("."),  # the template has a full stop of its own
}
_LIST_STYLES: dict[str, Callable[[list[str], Locale], str]] = {
    "": lambda parts, _: ", ".join(parts),
    "and": lambda parts, locale: format_list(_few(parts), locale=locale),
    "or": lambda parts, locale: format_list(_few(parts), "or", locale),
    "semicolons": lambda parts, _: "; ".join(parts),
    "lines": lambda parts, _: "\n".join(parts),
    "sentences": lambda parts, _: " ".join(parts),
}
STYLES = {*_NUMBER_STYLES, *_TEXT_STYLES, *_LIST_STYLES}


def text(words: Words) -> str:
    """In the reader's language, or where that lacks it, in English."""
    return words if isinstance(words, str) else _text(words, language.get())


def english(words: Words) -> str:
    """For what is the same to every reader."""
    return words if isinstance(words, str) else _text(words, ENGLISH)


def _text(message: Message, code: str) -> str:
    """An imported log may hold any Message, so none fails."""
    args = message.args
    template = _template(message, code) or _template(message, ENGLISH)
    if template is None:
        return message.key
    pieces = []
    for literal, name, style in placeholders(template):
        pieces.append(literal)
        if name and name in args:
            pieces.append(_filled(args[name], style, code))
    return "".join(pieces)


def _template(message: Message, code: str) -> str | None:
    count, gender = message.args.get("count"), message.args.get("gender")
    return phrasebook(code).template(
        message.key,
        abs(count) if isinstance(count, int) else 2,
        gender if isinstance(gender, str) else None,
    )


@cache
def placeholders(template: str) -> tuple[tuple[str, str, str], ...]:
    """Each stretch of plain text, with the name and the style of what follows it."""
    parsed = Formatter().parse(template)
    return tuple((literal, name or "", style or "") for literal, name, style, _ in parsed)


def _filled(value: Argument, style: str, code: str) -> str:
    if isinstance(value, str):
        # A right-to-left override in a name would turn a later 12 into 21.
        filled = value.replace("\u202e", "")
    elif isinstance(value, int | float):
        return _number(value, style, code) if style and abs(value) < _VAST else str(value)
    elif isinstance(value, tuple):
        parts = [_filled(each, "", code) for each in value]
        filled = _LIST_STYLES.get(style, _LIST_STYLES[""])(parts, phrasebook(code).locale)
    else:
        filled = _text(value, code)
    return _TEXT_STYLES[style](filled) if style in _TEXT_STYLES else filled


def _few(parts: list[str]) -> list[str]:
    """Babel copies all that it has so far for each part that it adds."""
    return [", ".join(parts[:-2]), *parts[-2:]] if len(parts) > _LONG_LIST else parts


@lru_cache(maxsize=4096, typed=True)
def _number(number: float, style: str, code: str) -> str:
    return _NUMBER_STYLES.get(style, _NUMBER_STYLES[""])(number, phrasebook(code).locale)
