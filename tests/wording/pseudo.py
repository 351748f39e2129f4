"""A language that is English in wide letters. What is in narrow ones was not translated."""

import io
from functools import cache
from string import ascii_letters

from babel import Locale
from babel.messages.pofile import write_po

from wording.__main__ import template_for
from wording.catalog import ENGLISH, phrasebook
from wording.text import placeholders

CODE = "el"  # it has English's plurals, and its "and" is not in our alphabet

_WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}


def wide(text):
    return text.translate(_WIDE)


def _translated(template):
    return "".join(
        wide(literal).replace("{", "{{").replace("}", "}}") + f"{{{name}:{style}}}" * bool(name)
        for literal, name, style in placeholders(template)
    )


@cache
def pseudo_language():
    """Filled in from the translators' template."""
    catalog, file = template_for(Locale(CODE)), io.BytesIO()
    for entry in catalog:
        if key := entry.id[0] if entry.pluralizable else entry.id:
            forms = tuple(map(_translated, phrasebook(ENGLISH).forms[key, entry.context]))
            entry.string = forms if entry.pluralizable else forms[0]
    write_po(file, catalog, width=0)
    return file.getvalue().decode()
