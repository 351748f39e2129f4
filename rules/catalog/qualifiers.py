"""What a trait's name, modifiers and notes say of it, for an entry's forms and blanks."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate

from rules.catalog import figures, limits
from rules.catalog.entries import Form
from rules.catalog.figures import Qualifier
from rules.catalog.names import naming_of, plain
from rules.catalog.subjects import UNFILLED, Subjects, subjects_in
from rules.catalog.trait import Trait
from rules.catalog.weapons import weapons_named

BLANKS = (
    "level", "places", "against", "except", "factor", "divisor", "bonus", "number", "dice",
    "lapse", "weapons", "drain",
)  # fmt: skip
_LONGEST = 1000  # characters that are looked at in its notes
_MOST_MODIFIERS = 40
_MOST_IN_ALL = 3000  # characters in its modifiers
_PROSE = 60  # characters, from which notes are no list of weapons
# A level or a self-control number.
_BARE_NUMBER = re.compile(
    r"[^\w+]*(?:(?:cr|self-control(?: roll)?|you resist on a roll of)\W*)?"
    r"(?:[0-9]+(?: or less)?\W*)?",
    re.I,
)
_COST = re.compile(r",? ?[-+−–][0-9]{1,3} ?%")
_AIMED = re.compile(r"\b(?:vs|versus|against|only)\b", re.I)
_AGAINST = re.compile(r"\b(?:vs|versus|against)\b(.*)")
_AMOUNT = re.compile(r"\b(?:[0-9]+|x[0-9]|double|triple|quadruple)\b", re.I)
_HALF_LEVEL = re.compile(r" (?:[0-9]{0,2}[.,]5|1/2|½)(?= ?\(|$)")
_BREADTH = re.compile(r"(?:one|two|small|medium|large) [\w ]{0,40}; ", re.I)  # of a Weapon Master
_FACTORS = range(2, 5)  # B161

Filling = int | str | tuple[str, ...]


class UnclearError(Exception):
    """The file gives no value for a blank, or more than one."""


class NoBearingError(Exception):
    """All that the trait is against, such as seasickness, stays out of a fight."""


class Qualifiers:
    """It keeps track of what has been understood, so that the GM can be told of the rest."""

    def __init__(self, trait: Trait) -> None:
        self.trait = trait
        naming = naming_of(trait.means or trait.name)
        # Notes may hold modifiers, each with its cost: "Hardened 1 +20%".
        pieces = [each.strip() for each in trait.notes[:_LONGEST].split(";")]
        priced = [each for each in pieces if _is_a_modifier(each)]
        listed = [Qualifier(each) for each in (*naming.details, *priced)]
        listed += [Qualifier(each.name, each.notes, each.level) for each in trait.modifiers or ()]
        sizes = accumulate(len(each.title) + len(each.notes) for each in listed[:_MOST_MODIFIERS])
        kept = listed[: sum(size <= _MOST_IN_ALL for size in sizes)]
        self.name = Qualifier(naming.head)
        self.notes = Qualifier("; ".join(each for each in pieces if each not in priced))
        self.modifiers = [
            _as_partial(Qualifier(_COST.sub("", title).strip(), notes, level))
            for title, notes, level in kept
        ]
        self.every = [self.name, *self.modifiers, self.notes]
        self.understood = {each for each in self.modifiers if _BARE_NUMBER.fullmatch(each.title)}
        self.form_names: set[str] = set()  # that were found
        self.strays: list[str] = []  # among its subjects
        self.facts: set[str] = set()  # of those that are known
        self.has_read_exceptions = self.has_read_subjects = self.has_read_weapons = False
        self.misses_something = len(listed) > len(kept) or len(trait.notes) > _LONGEST
        self.misses_something |= bool(_HALF_LEVEL.search(trait.name[:_LONGEST]))

    def forms_among(self, forms: dict[str, Form]) -> dict[str, Qualifier]:
        """Each that is named, and where. "Very Fast" is not "Fast" too.

        Notes are often prose, so a form counts there only as an item of a list.
        """
        names = sorted(
            ((plain(name), id) for id, form in forms.items() for name in form.names),
            key=lambda pair: -len(pair[0]),
        )
        found: dict[str, Qualifier] = {}
        for each in self.every if forms else ():
            title, notes = (UNFILLED.sub(";", text) for text in each[:2])
            items = re.split(r"[,;:.()/]", title if each is self.notes else notes)
            listed = {re.sub(r" [0-9]+$", "", plain(item)) for item in items} | {*map(plain, items)}
            left = "" if each is self.notes else f" {plain(title)} "
            prose = f" {plain(title)} {plain(notes)} "
            for name, id in names:
                if f" {name} " in (prose if forms[id].anywhere else left) or name in listed:
                    left, prose = (text.replace(f" {name} ", "  ") for text in (left, prose))
                    found.setdefault(id, each)
                    self.understood.add(each)
                    self.form_names.add(name)
            for id in (id for id, form in forms.items() if form.aimed and self._aims(title)):
                found.setdefault(id, each)
        return found

    def _aims(self, text: str) -> bool:
        """All of the trait, which "only 2 against impaling" does not."""
        return _is_aimed(text) and not self._has_another_amount(text)

    def _has_another_amount(self, text: str) -> bool:
        return any(each != str(self.trait.level) for each in _AMOUNT.findall(text))

    def filling(self, blank: str, first: Qualifier | None, only_there: bool) -> Filling | None:
        """A form's blank is looked for `first` where that form is named."""
        trait, level = self.trait, self.trait.level if self.trait.level > 1 else None
        places = [first] * bool(first) + self.every
        match blank:
            case "level":
                return trait.level
            case "places":
                return trait.places
            case "lapse":  # from -1 at a self-control number of 15 to -4 at 6 (B129)
                return min((trait.self_control or 12) // 3 - 6, -1)
            case "except":
                return self._exceptions() or None
            case "against":
                return self._subjects(first)
            case "weapons":
                return self._weapons() or None
            case "drain":  # GCS counts only the levels after the first
                return max(trait.level, figures.drain(self.notes) or 1)
            case "factor" | "divisor" if any(map(figures.has_a_fraction, self.every)):
                raise UnclearError
            case "factor":
                return self._factor() or (level if level in _FACTORS else None)
            case "divisor":
                return self._first(figures.divisor, places[:-1]) or level
            case "bonus":  # GCA's level is the rarity, so a stated bonus comes before it
                in_words = map(Qualifier, trait.situations[:1])
                stated = self._first(figures.bonus, places) or level
                stated = stated or figures.number(Qualifier(trait.name[:_LONGEST]))
                return stated or next(map(figures.bonus, in_words), None)
        reader = figures.dice if blank == "dice" else figures.number
        return self._first(reader, places[:1] if only_there else places)

    def _first(
        self, reader: Callable[[Qualifier], Filling | None], places: list[Qualifier | None]
    ) -> Filling | None:
        for each in filter(None, places):
            if value := reader(each):
                self.understood.add(each)
                return value
        return None

    def _weapons(self) -> tuple[str, ...]:
        for tier in (self.modifiers, [self.notes] * (len(self.notes.title) < _PROSE)):
            named = ((each, limits.EXCEPTION.sub("", each.text)) for each in tier)
            found = {each: kinds for each, text in named if (kinds := weapons_named(text))}
            if found:
                self.understood.update(found)
                self.understood.update(x for x in self.modifiers if _BREADTH.fullmatch(x.text))
                self.has_read_weapons = True
                return tuple(sorted({kind for kinds in found.values() for kind in kinds}))
        return ()

    def _factor(self) -> int | None:
        for tier in ([self.name, *self.modifiers], [self.notes]):
            found = {each: stated for each in tier if (stated := figures.factors(each))}
            factor, *others = set[int]().union(*found.values()) or {0}
            if others:
                raise UnclearError
            if factor:
                self.understood.update(each for each in found if not _listed(each).strays)
                return factor
        return None

    def _subjects(self, first: Qualifier | None) -> tuple[str, ...] | None:
        for tier in self._tiers(first):
            found = {each: listed for each in tier if (listed := _listed(each)).names_any}
            if found:
                self.has_read_subjects = True
                self.understood.update(found)
                self.strays += [stray for each in found.values() for stray in each.strays]
                facts = {fact for each in found.values() for fact in each.facts}
                self.facts |= facts
                if not facts and not self.leaves_a_subject():
                    raise NoBearingError
                return tuple(sorted(facts)) or None
        return None

    def _tiers(self, first: Qualifier | None) -> Iterator[list[Qualifier]]:
        if first:
            kind = limits.head_of(first.title)
            yield [first, *(x for x in self.modifiers if limits.head_of(x.title) == kind)]
        others = [each for each in self.modifiers if not limits.is_a_power(each.title)]
        yield [self.name, *others]
        yield [self.notes]
        if not self.leaves_a_subject():
            yield self.modifiers

    def leaves_a_subject(self) -> bool:
        """Whether a modifier may name one that is not known."""
        return any(self._are_unknown(_listed(each).strays) for each in self.modifiers)

    def _are_unknown(self, strays: tuple[str, ...] | list[str]) -> bool:
        return any(
            self._without_forms(each) == each and not limits.is_harmless(each) for each in strays
        )

    def _exceptions(self) -> tuple[str, ...]:
        found: set[str] = set()
        self.has_read_exceptions = True
        for each in self.every:
            for clause in limits.EXCEPTION.finditer(each.text):
                listed = subjects_in(clause["of"])
                # A bare "Bane" leaves it to its own notes, or to the row's, to say what it is.
                if not (listed.names_any or listed.strays):
                    listed = subjects_in(each.notes or self.notes.title)
                self.misses_something |= not listed.names_any
                self.strays += listed.strays
                self.understood.add(each)
                found.update(listed.facts)
        return tuple(sorted(found))

    def leaves_something(self, in_free_words: bool = False) -> bool:
        """Whether a limit has not been understood, or a modifier, unless those are free words."""
        if self.misses_something or any(map(self._is_a_limit, [*self.modifiers, self.notes])):
            return True
        left = (each.title for each in self.modifiers if each not in self.understood)
        is_left = self._are_unknown(self.strays) or not all(map(limits.is_harmless, left))
        return is_left and not in_free_words

    def _is_a_limit(self, qualifier: Qualifier) -> bool:
        text = qualifier.title
        text = limits.EXCEPTION.sub("", text) if self.has_read_exceptions else text
        return any(map(self._is_against_more, limits.clauses_in(text))) or any(
            limits.sets_a_limit(self._without_forms(clause))
            and not (self.has_read_subjects and _is_aimed(clause))
            and not (self.has_read_weapons and clause.endswith(" only") and weapons_named(clause))
            for clause in limits.clauses_in(text)
        )

    def _is_against_more(self, clause: str) -> bool:
        """Than has been read, as "doubled against fire" is."""
        found = _AGAINST.search(clause)
        return bool(found and not self.facts.issuperset(subjects_in(found[1]).facts))

    def _without_forms(self, words: str) -> str:
        words = f" {words} "
        for name in sorted(self.form_names, key=lambda name: (-len(name), name)):
            words = words.replace(f" {name} ", " ")
        return words.strip()


def _is_a_modifier(note: str) -> bool:
    return bool((note.endswith("%") and _COST.search(note)) or limits.TO_A_PART.match(note))


def _as_partial(modifier: Qualifier) -> Qualifier:
    text = f"{modifier.title} {modifier.notes}".strip()
    return (
        Qualifier("Partial", text[len("Limited") :]) if limits.TO_A_PART.match(text) else modifier
    )


def _listed(qualifier: Qualifier) -> Subjects:
    """Those of its title, or if that has only padding, of its notes. An exception is none."""
    title, notes = (subjects_in(limits.EXCEPTION.sub("", text)) for text in qualifier[:2])
    is_padding = not (title.names_any or title.strays or limits.EXCEPTION.search(qualifier.title))
    return notes if is_padding else title


def _is_aimed(text: str) -> bool:
    """As "vs. fire" is, and "Cold only"."""
    if not _AIMED.search(text):
        return False
    listed = subjects_in(text)
    return listed.names_any and not listed.strays
