"""An entry's elements as one trait has them: with its forms, and with its blanks filled in."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from rules.catalog import entries
from rules.catalog.entries import Blanks, Form, Template, TraitEntry
from rules.catalog.figures import Qualifier
from rules.catalog.qualifiers import BLANKS, NoBearingError, Qualifiers, UnclearError
from rules.catalog.trait import Trait
from rules.elements.kinds import Element


class Filler:
    def __init__(self, trait: Trait) -> None:
        self.trait, self.words = trait, Qualifiers(trait)
        self.is_missing = False  # something that its entry cannot do without
        self.is_open = False  # a modifier or a note might change what is played

    @property
    def wants_words(self) -> bool:
        return self.is_missing or self.is_open or self.words.has_read_exceptions

    def elements(self, id: str) -> Iterator[tuple[str, Element]]:
        """Each with the entry that it comes from."""
        entry = entries.traits()[id]
        named = self.words.forms_among(entry.forms)
        forms = [(form, named[name]) for name, form in entry.forms.items() if name in named]
        self.is_open |= not forms and any(
            form.apart or form.blanks for form in entry.forms.values()
        )
        self.is_missing |= (entry.needs_form and not forms) or any(it.unplayed for it, _ in forms)
        if self.trait.modifiers is not None:
            self.is_missing |= any(form.needs_places for form, _ in forms) and not self.trait.places
        elif any(form.apart for form, _ in forms):
            self.is_missing = True
            return
        blanks = entry.blanks.copy()
        for form, _ in forms:
            blanks |= form.blanks
        parts: list[tuple[TraitEntry | Form, Qualifier | None]] = [*forms]
        if not any(form.instead for form, _ in forms):
            parts.insert(0, (entry, None))
        for part, where in parts:
            yield from ((id, each) for each in self._filled(part.elements, blanks, where, named))
            for other in part.includes:
                yield from self.elements(other)

    def _filled(
        self,
        templates: Iterable[Template],
        blanks: Blanks,
        where: Qualifier | None,
        named: dict[str, Qualifier],
    ) -> Iterator[Element]:
        """A blank with a ? may stay empty. "$limited.against?" may, unless that form is named."""

        def fill(value: Any) -> Any:
            if isinstance(value, dict):
                return {key: fill(each) for key, each in value.items()}
            if isinstance(value, list):
                return [fact for each in value for fact in _as_list(fill(each)) if fact]
            if not (isinstance(value, str) and value.startswith("$")):
                return value
            form, _, blank = value.strip("$?").rpartition(".")
            filling = None
            if blank in BLANKS and (not form or form in named):
                filling = self.words.filling(blank, named.get(form, where), only_there=bool(form))
            may_be_empty = value.endswith("?") and form not in named
            if filling is None and blank not in blanks and not may_be_empty:
                raise UnclearError
            return blanks.get(blank, ()) if filling is None else filling

        for template in templates:
            try:
                element: Element = msgspec.convert(fill(template), Element)
            except NoBearingError:
                continue
            except (UnclearError, msgspec.ValidationError):  # as for a level of 0 or a million
                self.is_missing |= template["kind"] != "reminder"
            else:
                yield element


def _as_list(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)
