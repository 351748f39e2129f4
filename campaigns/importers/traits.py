"""Traits as files write them. What each does is the catalog's to say."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from campaigns.importers.text import one_line
from campaigns.importers.workload import shortened
from rules.catalog import entries
from rules.catalog.names import entry_named, plain
from rules.catalog.reading import read
from rules.catalog.trait import Trait, TraitModifier
from rules.character.sheet_limits import LONGEST_NOTES
from rules.elements.kinds import BonusElement, FlagElement

MOST_DETAILS = 50  # modifiers of one trait, and situations
LONGEST_LABEL = 100  # a page, or what a trait is a part of
ALTERNATIVE = TraitModifier("Alternative Ability")  # B61

_SELF_CONTROL = re.compile(
    r"\b(?:cr|self-control(?: roll)?):? ?\(?(6|9|12|15)\b|resist on a roll of (6|9|12|15)\b", re.I
)
_REMARK = re.compile(r"(?:\([^()]{0,400}\)|[^;\[\]])+")
_NO_MODIFIER = re.compile(r"[-+]?[0-9.]*\*?")  # a cost in points
_WITH_NOTES = re.compile(r"([^(]*[^( ]) ?\((.*)\)")
# Their level counts, however it is written: "Magery 3", "Energy Reserve 8 (Magical)".
_LEVELED = ("magery", "power_investiture", "energy_reserve")
_ONE_SPELLING = ("Combat Reflexes", "360° Vision")  # whatever else the catalog calls them
# Any other keeps its file's spelling, which `fleshwound sheet` prints.
_RESPELLED = (
    *_ONE_SPELLING, "Very Fit", "Rapid Healing", "Very Rapid Healing", "High Pain Threshold",
    "Low Pain Threshold", "Extraordinary Luck", "Ridiculous Luck", "Trained by a Master",
    "Hard to Kill", "Hard to Subdue", "Extra Arms", "Extra Attack", "Homogenous",
)  # fmt: skip
_HEADINGS = re.compile(
    r"(?:(?:(?:dis)?advantage|(?:dis)?ad|perk|quirk|language|feature|trait|attribute|talent|power"
    r"|characteristic|cultural familiaritie|culture|primary|secondary|racial|and)s? ?)+"
)


def listed(text: str, notes: str = "") -> Trait:
    """From "Hard to Kill 2", "Extra Attack 1 (Multi-Strike)" or "Honesty [CR: 12]"."""
    name, _, remarks = text.partition("[")
    found = re.fullmatch(r"([^(]*\S) ([0-9]{1,3})( \(.*)?|(.*\)) ([0-9]{1,3})", name.strip())
    if found:
        name = (found[1] or found[4]) + (found[3] or "")
    if notes.startswith("[") and "]" in notes:
        more, _, notes = notes.partition("]")
        remarks += more
    written = map(str.strip, _REMARK.findall(remarks))
    kept = [each for each in dict.fromkeys(written) if not _NO_MODIFIER.fullmatch(each)]
    return Trait(
        name.strip(),
        int(found[2] or found[5]) if found else 1,
        modifiers=tuple(map(_modifier, kept[:MOST_DETAILS])),
        notes=notes.strip(),
    )


def _modifier(text: str) -> TraitModifier:
    found = _WITH_NOTES.fullmatch(text)
    return TraitModifier(found[1], notes=found[2]) if found else TraitModifier(text)


def modified(trait: Trait, *modifiers: TraitModifier) -> Trait:
    return replace(trait, modifiers=(*modifiers, *(trait.modifiers or ())))


def wording_of(trait: Trait) -> str:
    """Without its modifiers' notes, which are often a rule in prose."""
    return "; ".join([trait.name, trait.notes, *(each.name for each in trait.modifiers or ())])


def is_a_heading(name: str) -> bool:
    return bool(_HEADINGS.fullmatch(plain(name[:LONGEST_LABEL])))


def is_known(text: str) -> bool:
    """Whether it is the whole name of one trait in the catalog, with any level or remark."""
    return _catalog_name(listed(text).name.partition(" (")[0]) is not None


def is_per_level(trait: Trait) -> bool:
    elements = (row.element for row in read(trait).rows)
    return any(isinstance(each, BonusElement) and each.per_level for each in elements)


@lru_cache(maxsize=1024)
def _catalog_name(name: str) -> str | None:
    """Its entry's first, if it is only a letter away from that: "Extra Attacks"."""
    id = entry_named(name)
    names = entries.traits()[id].names if id else ()
    spellings = plain(name), plain(" ".join(reversed(name.split(",", 1))))
    found = next((each for each in names if plain(each) in spellings), None)
    if found is None:
        return None
    short, long = sorted((plain(found), plain(names[0])), key=len)
    is_variant = any(long[:nth] + long[nth + 1 :] == short for nth in range(len(long)))
    return names[0] if is_variant or names[0] in _ONE_SPELLING else found


def traits_from(rows: Sequence[Trait]) -> tuple[Trait, ...]:
    traits = [_tidied(leveled(each)) for each in rows]
    names = {each.name for each in traits}
    every = []
    for trait in traits:
        parts = [each for each in _parts_of(trait) if each not in names]
        names.update(parts)
        within = shortened(trait.name, LONGEST_LABEL)
        every += [trait, *(Trait(each, modifiers=(), within=within) for each in parts)]
    return tuple(every)


def leveled(trait: Trait) -> Trait:
    """With the level that is written into its name, as in "Magery 3", if levels count for it."""
    written = listed(trait.name)
    if written.name == trait.name.strip() or "[" in trait.name:
        return trait
    is_unset = trait.level == 1 and is_per_level(Trait(written.name, modifiers=()))
    if is_unset or entry_named(written.name) in _LEVELED:
        return replace(trait, name=written.name, level=written.level)
    return trait


def _tidied(trait: Trait) -> Trait:
    bare, bracket, details = trait.name.partition(" (")
    stated = _SELF_CONTROL.search(wording_of(trait))
    resists = trait.self_control or (int(stated[1] or stated[2]) if stated else 0)
    usual = _catalog_name(bare) or bare
    return replace(
        trait,
        name=(usual if usual in _RESPELLED else bare) + bracket + details,
        self_control=resists if 3 <= resists <= 18 else None,
        modifiers=tuple(x for x in trait.modifiers or () if not _SELF_CONTROL.search(x.name)),
        page=shortened(one_line(trait.page), LONGEST_LABEL),
        within=shortened(one_line(trait.within), LONGEST_LABEL),
    )


def _parts_of(trait: Trait) -> Iterator[str]:
    """Each kind of Injury Tolerance has a row of its own, as has what a better trait includes."""
    id, catalog = entry_named(trait.name), entries.traits()
    if id == "enhanced_time_sense":
        yield from (catalog[each].names[0] for each in catalog[id].includes)
    kinds = [each for form in catalog["injury_tolerance"].forms.values() for each in form.includes]
    if id in ("injury_tolerance", *kinds):
        wording = f" {plain(wording_of(trait))} "
        for names in (catalog[each].names for each in kinds if each != id):
            if any(f" {plain(each)} " in wording for each in names) and _needs_no_words(names[0]):
                yield names[0]


def _needs_no_words(name: str) -> bool:
    rows = read(Trait(name, modifiers=())).rows
    return bool(rows) and all(isinstance(row.element, FlagElement) for row in rows)


def abridged(trait: Trait, most: int = LONGEST_NOTES) -> Trait:
    """With no text but its name longer than that."""
    modifiers = (
        replace(each, name=shortened(each.name, most), notes=shortened(each.notes, most))
        for each in trait.modifiers or ()
    )
    return replace(
        trait,
        modifiers=tuple(modifiers),
        notes=shortened(trait.notes, most),
        situations=tuple(shortened(each, most) for each in trait.situations),
    )
