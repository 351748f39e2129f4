"""The catalog of each language, which is a `.po` file whose ids are Messages' keys.

English is written beside the code that uses it, in each folder's `en.po`. Any other language
is one file in `languages/`, named by its code, such as `pt_BR.po`.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import c2py
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import read_po

ENGLISH = "en"
TRANSLATIONS = Path(__file__).parent / "languages"
_PACKAGES = ("rules", "campaigns", "combat", "deploy")

language = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = language.set(code)
    try:
        yield
    finally:
        language.reset(token)


@cache
def languages() -> tuple[str, ...]:
    return ENGLISH, *sorted(path.stem for path in TRANSLATIONS.glob("*.po"))


class Phrasebook(NamedTuple):
    locale: Locale
    plural: Callable[[int], int]
    forms: dict[tuple[str, str | None], tuple[str, ...]]  # by key and gender

    def template(self, key: str, count: int, gender: str | None) -> str | None:
        forms = self.forms.get((key, gender)) or self.forms.get((key, None))
        if forms is None:
            return None
        return forms[0] if len(forms) == 1 else forms[min(self.plural(count), len(forms) - 1)]


def english_files() -> list[Path]:
    root = Path(__file__).parents[1]
    return sorted(path for package in _PACKAGES for path in (root / package).rglob("en.po"))


def catalog_of(code: str) -> Catalog:
    if code != ENGLISH:
        return _read([TRANSLATIONS / f"{code}.po"], code)
    # International English, which has no comma before a list's "and".
    return _read(english_files(), "en_001")


def _read(files: Iterable[Path], locale: str) -> Catalog:
    joined = BytesIO(b"\n".join(map(Path.read_bytes, files)))
    return read_po(joined, locale, abort_invalid=True)


def forms_of(entry: Entry) -> tuple[str, ...]:
    return (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ())


@cache
def phrasebook(code: str) -> Phrasebook:
    catalog = catalog_of(code)
    forms = {}
    for entry in catalog:
        key = entry.id if isinstance(entry.id, str) else entry.id[0]
        if key and (texts := forms_of(entry)) and all(texts) and not entry.fuzzy:
            forms[key, entry.context] = texts
    return Phrasebook(Locale.parse(catalog.locale), c2py(catalog.plural_expr), forms)
