"""Matching text in any case. SQLite's LIKE folds only ASCII, and so may PostgreSQL's locale."""

import re

from django.db.models import CharField, Q, TextField
from django.db.models.lookups import Regex

_LONGEST = 200  # of a search's word: PostgreSQL refuses a pattern that is too complex


def in_any_case(text: str) -> str:
    """A pattern that Python and PostgreSQL read alike."""
    return "".join(map(_cases, text))


def _cases(letter: str) -> str:
    forms = {letter, letter.lower(), letter.upper(), letter.upper().lower()}
    cases = sorted(each for each in forms if len(each) == 1)
    return f"[{''.join(cases)}]" if len(cases) > 1 else re.escape(letter)


class Caseless(Regex):
    """`name__caseless="ÉLISE"` finds a name with Élise in it."""

    def get_prep_lookup(self) -> str:
        return in_any_case(self.rhs[:_LONGEST])


CharField.register_lookup(Caseless, "caseless")
TextField.register_lookup(Caseless, "caseless")


def searched(*fields: str) -> list[str]:
    """For an admin's `search_fields`."""
    return [f"{field}__caseless" for field in fields]


def containing(field: str, word: str) -> Q:
    """For a great many rows: LIKE is far quicker, where it will do."""
    return Q((f"{field}__{'icontains' if word.isascii() else 'caseless'}", word))
