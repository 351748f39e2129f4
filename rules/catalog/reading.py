"""From a trait on a sheet to its elements, and to how far the rules can play it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from rules.catalog import entries
from rules.catalog.entries import Blanks, Form, Template, TraitEntry
from rules.catalog.names import entry_named
from rules.catalog.qualifiers import BLANKS, Qualifier, Qualifiers
from rules.catalog.trait import Trait
from rules.elements.fold import Row, row_of
from rules.elements.hooks import KNOWN_AT, Moment
from rules.elements.kinds import BonusElement, Element, ReminderElement, key_of
from rules.elements.makeup import Makeup

# A `reminder` bears on a fight, and the GM is told of it. One with `none` does not.
Support = Literal["automated", "reminder", "none"]
_LONGEST_REMINDER = 1000
# Nobody can say when an unknown trait matters, so it comes up at the first of each of these.
_ANY_TIME: tuple[Moment, ...] = ("turn", "wounded")


class Reading(NamedTuple):
    entry: str | None  # None for a name that is not known, or a trait of the GM's own
    support: Support
    rows: tuple[Row, ...]
    is_partial: bool = False  # its file says more than is played, and the GM is told that too
    wants_reimport: bool = False  # it was stored without modifiers, which might change all this


class _UnfilledError(Exception):
    pass


@lru_cache(maxsize=8192)
def read(trait: Trait) -> Reading:
    reading = _read(trait)
    if trait.modifiers is not None or trait.elements:
        return reading
    is_open = reading.entry is None or reading.is_partial or entries.traits()[reading.entry].forms
    return reading._replace(wants_reimport=bool(is_open))


def _read(trait: Trait) -> Reading:
    if trait.elements:
        return _reading(trait, None, [("", each) for each in trait.elements])
    id = entry_named(trait.means or trait.name)
    if id is None:
        unknown = [("", ReminderElement(on=moment, once=True)) for moment in _ANY_TIME]
        return _reading(trait, None, unknown)
    entry, reader = entries.traits()[id], _Reader(trait)
    found = list(reader.elements(id))
    played = [each for _, each in found if not isinstance(each, ReminderElement)]
    is_counted = entry.counted and not reader.is_missing
    if reader.is_missing or (played and reader.words.leaves_something()):
        if not any(isinstance(each, ReminderElement) for _, each in found):
            found.append((id, _reminder_for(entry, played)))
        return _reading(trait, id, found, is_counted)._replace(is_partial=True)
    return _reading(trait, id, found, is_counted)


def _reading(
    trait: Trait, id: str | None, found: Sequence[tuple[str, Element]], is_counted: bool = False
) -> Reading:
    rows = [
        row_of(_as_he_has_it(each, trait, id), _label(trait, each), of, trait.self_control)
        for of, each in found
    ]
    is_played = is_counted or any(not isinstance(each, ReminderElement) for _, each in found)
    return Reading(id, "automated" if is_played else "reminder" if rows else "none", tuple(rows))


def _label(trait: Trait, element: Element) -> str:
    """A sum has the figure beside the name. A reminder has none, so it gives the level."""
    if not isinstance(element, ReminderElement):
        return trait.name
    leveled = trait.name if trait.level == 1 else f"{trait.name} {trait.level}"
    return f"{leveled} ({trait.self_control})" if trait.self_control else leveled


def _as_he_has_it(element: Element, trait: Trait, id: str | None) -> Element:
    if isinstance(element, BonusElement) and element.per_level:
        return replace(element, value=element.value * trait.level)
    if isinstance(element, ReminderElement):
        page = trait.page or (entries.traits()[id].page if id else "")
        text = element.text or own_words(trait)[:_LONGEST_REMINDER]
        return replace(element, text=text, page=page[:100])
    return element


def own_words(trait: Trait) -> str:
    """All that its file says of it, after its name."""
    modifiers = (
        " ".join(filter(None, [each.name, str(each.level or ""), each.notes and f"({each.notes})"]))
        for each in trait.modifiers or ()
    )
    return "; ".join(filter(None, [*modifiers, trait.notes, *trait.situations]))


def _reminder_for(entry: TraitEntry, found: Sequence[Element]) -> ReminderElement:
    """What is left of a trait matters where the rest of it does."""
    templates = (
        *entry.elements,
        *(each for form in entry.forms.values() for each in form.elements),
    )
    keys = [*map(key_of, found), *(each.get("at") or each.get("flag") for each in templates)]
    if any("damage" in KNOWN_AT.get(key, ()) for key in keys if key):
        return ReminderElement(on="wounded")
    return ReminderElement(on="turn", once=True)


class _Reader:
    def __init__(self, trait: Trait) -> None:
        self.trait, self.words = trait, Qualifiers(trait)
        self.is_missing = False  # something that its entry cannot do without

    def elements(self, id: str) -> Iterator[tuple[str, Element]]:
        """Each with the entry that it comes from."""
        entry = entries.traits()[id]
        named = self.words.forms_among(entry.forms)
        forms = [(form, named[name]) for name, form in entry.forms.items() if name in named]
        self.is_missing |= entry.needs_form and not forms
        if self.trait.modifiers is None and any(form.apart for form, _ in forms):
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
        """A blank with a ? may stay empty. "$limited.against" is read only if that form is."""

        def fill(value: Any) -> Any:
            if isinstance(value, dict):
                return {key: fill(each) for key, each in value.items()}
            if isinstance(value, list):
                return [fact for each in value for fact in _as_list(fill(each))]
            if not (isinstance(value, str) and value.startswith("$")):
                return value
            form, _, blank = value.strip("$?").rpartition(".")
            is_read = blank in BLANKS and (not form or form in named)
            filling = self.words.filling(blank, named.get(form, where)) if is_read else None
            if filling is None and blank not in blanks and not value.endswith("?"):
                raise _UnfilledError
            return blanks.get(blank, ()) if filling is None else filling

        for template in templates:
            try:
                element: Element = msgspec.convert(fill(template), Element)
            except (_UnfilledError, msgspec.ValidationError):  # as for a level of 0 or a million
                self.is_missing = True
            else:
                yield element


def _as_list(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


def automated_names() -> tuple[str, ...]:
    """Of the traits that the rules play, though some need more than a name."""
    named = ((entry, entry.names[0]) for entry in entries.traits().values())
    played = (
        name for entry, name in named if entry.forms or read(Trait(name)).support == "automated"
    )
    return tuple(sorted(played))


@lru_cache(maxsize=512)
def makeup_of(traits: tuple[Trait, ...]) -> Makeup:
    return Makeup(_rows_of(traits))


def _rows_of(traits: Iterable[Trait]) -> Iterator[Row]:
    """Levels add up. Anything else counts once, though two traits give it."""
    seen = set()
    for row in (row for trait in traits for row in read(trait).rows):
        element = row.element
        is_own = not row.entry or isinstance(element, ReminderElement)
        key = (row.label if is_own else row.entry, element)
        if key not in seen or (isinstance(element, BonusElement) and element.per_level):
            yield row
        seen.add(key)
