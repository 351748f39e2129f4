"""What a trait's name, modifiers and notes say of it, for an entry's forms and blanks."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rules.catalog.entries import Form, tables
from rules.catalog.names import plain
from rules.catalog.subjects import facts_named
from rules.catalog.trait import Trait

_LONGEST = 400  # characters that are looked at in one text
_MOST_MODIFIERS = 40
# What follows one of these is what the trait does not work against.
_EXCEPTING = re.compile(
    r"\b(?:bane|achilles'?’? heel|except(?:ing)?|other than|but not|unless"
    r"|(?:not|no|useless|n['’]t)(?: \w+){0,3}? (?:vs|versus|against|from)"
    r"|(?:not|n['’]t|cannot) (?:heal|regenerate)"
    r"|only(?: \w+){0,2}? (?:killed|destroyed|slain) (?:by|with)"
    r"|(?:killed|destroyed|slain) only (?:by|with))\b",
    re.I,
)
_LIMITING = re.compile(r"\b(only|not|except|unless|vs|while)\b", re.I)
# A level or a self-control number.
_BARE_NUMBER = re.compile(r"[^\w+]*(?:(?:cr|self-control(?: roll)?)\W*)?(?:[0-9]+\W*)?", re.I)
# As a modifier, one of these more often says where a trait comes from than what it is against.
_POWERS = ("magical", "holy", "unholy", "psionic")
_FACTOR = re.compile(r"(?<![^\W\d])[x×]\s?([1-9][0-9]?)\b|\b([1-9])\s?[x×](?!\w)", re.I)
_NUMBER = re.compile(r"(?<![\w.-])\+?([0-9]{1,3})(?![\w%])")
_DICE = re.compile(r"\b[1-9][0-9]?d(?:[-+][0-9]{1,2})?(?!\w)")

Filling = int | str | tuple[str, ...]


class Qualifier(NamedTuple):
    """The trait's name, its notes, or one of its modifiers. Only a modifier has `notes`."""

    title: str
    notes: str = ""
    level: int | None = None

    @property
    def text(self) -> str:
        return f"{self.title}; {self.notes}"


class Qualifiers:
    """It keeps track of what has been understood, so that the GM can be told of the rest."""

    def __init__(self, trait: Trait) -> None:
        self.trait = trait
        head, *details = re.split(r"[()\[\];]", (trait.means or trait.name)[:_LONGEST])
        self.name = Qualifier(head)
        self.notes = Qualifier(trait.notes[:_LONGEST])
        self.modifiers = [Qualifier(each) for each in details if not _BARE_NUMBER.fullmatch(each)]
        self.modifiers += [
            Qualifier(each.name[:_LONGEST], each.notes[:_LONGEST], each.level)
            for each in (trait.modifiers or ())[:_MOST_MODIFIERS]
        ]
        self.every = [self.name, *self.modifiers, self.notes]
        self.understood: set[Qualifier] = set()
        self.misses_an_exception = False

    def forms_among(self, forms: dict[str, Form]) -> dict[str, Qualifier]:
        """Each that is named, and where. "Very Fast" is not "Fast" too.

        Notes are often prose, so a form counts there only as an item of a list.
        """
        names = sorted(
            ((plain(name), id) for id, form in forms.items() for name in form.names),
            key=lambda pair: -len(pair[0]),
        )
        found: dict[str, Qualifier] = {}
        for each in self.every:
            items = re.split(r"[,;:.()/]", each.title if each is self.notes else each.notes)
            listed = set(map(plain, items))
            left = "" if each is self.notes else f" {plain(each.title)} "
            prose = f" {plain(each.text)} "
            for name, id in names:
                if f" {name} " in (prose if forms[id].anywhere else left) or name in listed:
                    left, prose = (text.replace(f" {name} ", "  ") for text in (left, prose))
                    found.setdefault(id, each)
                    self.understood.add(each)
        return found

    def filling(self, blank: str, first: Qualifier | None) -> Filling | None:
        """A form's blank is looked for `first` where that form is named."""
        if blank == "level":
            return self.trait.level
        if blank == "places":
            return self.trait.places
        if blank == "except":
            return self._exceptions() or None
        if blank in ("divisor", "bonus"):  # at level 1, it was given none
            stated = self.filling("number", first) if self.trait.level == 1 else self.trait.level
            return None if stated == 1 else stated
        for tier in self._tiers(first):
            found = {each: value for each in tier if (value := _READERS[blank](each))}
            if found:
                self.understood.update(found)
                values = list(found.values())
                lists = [each for each in values if isinstance(each, tuple)]
                return tuple(sorted({name for each in lists for name in each})) or values[0]
        return None

    def _tiers(self, first: Qualifier | None) -> Iterator[list[Qualifier]]:
        if first:
            yield [first]
        yield [self.name, *(each for each in self.modifiers if plain(each.title) not in _POWERS)]
        yield self.modifiers
        yield [self.notes]

    def _exceptions(self) -> tuple[str, ...]:
        found: set[str] = set()
        for each in self.every:
            if clause := _EXCEPTING.search(each.text):
                named = facts_named(each.text[clause.end() :])
                # A modifier may be a bare "Bane", with the row's notes saying what it is.
                named = named or facts_named(self.notes.title if not each.notes else "")
                self.misses_an_exception |= not named
                self.understood.update([each] * bool(named))
                found.update(named)
        return tuple(sorted(found))

    def leaves_something(self) -> bool:
        """Whether a modifier, or a note that sets a limit, has not been understood."""
        left = [each for each in self.modifiers if _head(each) not in _harmless()]
        left += [self.notes] * bool(_LIMITING.search(self.notes.title))
        return self.misses_an_exception or not self.understood.issuperset(left)


def _head(modifier: Qualifier) -> str:
    return plain(re.split(r"[,:(]", modifier.title)[0])


@cache
def _harmless() -> set[str]:
    return {plain(name) for names in tables("harmless_modifiers.toml").values() for name in names}


def _subjects(qualifier: Qualifier) -> tuple[str, ...]:
    """Those of its title, or failing that of its notes. An exception is no subject."""
    title, notes = (_EXCEPTING.split(text)[0] for text in qualifier[:2])
    is_exception = bool(_EXCEPTING.search(qualifier.title))
    return facts_named(title) or (() if is_exception else facts_named(notes))


def _factor(qualifier: Qualifier) -> int | None:
    found = _FACTOR.search(qualifier.text)
    return int(found[1] or found[2]) if found else None


def _number(qualifier: Qualifier) -> int | None:
    found = _NUMBER.search(qualifier.title) or _NUMBER.match(qualifier.notes)
    return qualifier.level or (int(found[1]) if found else None)


def _dice(qualifier: Qualifier) -> str | None:
    found = _DICE.search(qualifier.text)
    return found[0] if found else None


_READERS = {"against": _subjects, "factor": _factor, "number": _number, "dice": _dice}
BLANKS = (*_READERS, "level", "places", "except", "divisor", "bonus")
