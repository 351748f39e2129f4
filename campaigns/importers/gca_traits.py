"""GCA's advantages, disadvantages and templates."""

import re
from collections.abc import Iterator
from itertools import islice
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from campaigns.importers.documents import text_at
from campaigns.importers.own_dr import with_its_limit
from campaigns.importers.text import number_in, whole
from campaigns.importers.traits import (
    LONGEST_LABEL,
    MOST_DETAILS,
    is_a_heading,
    is_per_level,
    leveled,
    modified,
)
from rules.catalog.reading import read
from rules.catalog.trait import Trait, TraitModifier
from rules.core.message import Message, msg

_ALTERNATIVE = re.compile("Alternat(?:e|ive) A(?:ttack|bilit)", re.I)
_MOST_NAMED = 20  # in a warning


def title_of(row: Element) -> str:
    name, extension = text_at(row, "name"), text_at(row, "nameext")
    return f"{name} ({extension})" if extension else name


def traits_in(rows: list[Element], warnings: list[Message]) -> list[Trait]:
    """A row names its parent, and a template what it has added."""
    titles = {f"k{row.get('idkey')}": title_of(row) for row in rows}
    owners = {key: title_of(row) for row in rows for key in text_at(row, "ref/pkids").split(", ")}
    traits = []
    for row in rows:
        outer = titles.get(text_at(row, "parentkey")) or owners.get(row.get("idkey") or "-", "")
        traits.append(with_its_limit(leveled(_trait(row, "" if is_a_heading(outer) else outer))))
    alternatives = [
        trait.name[:LONGEST_LABEL]
        for trait in traits
        if any(_ALTERNATIVE.match(each.name) for each in trait.modifiers or ())
    ]
    if alternatives:
        warnings.append(
            msg("report.alternatives_to_another", traits=tuple(alternatives[:_MOST_NAMED]))
        )
    return traits


def _trait(row: Element, within: str) -> Trait:
    trait = Trait(
        title_of(row),
        whole(text_at(row, "level")),
        modifiers=tuple(map(_modifier, row.findall("modifiers/modifier")[:MOST_DETAILS])),
        notes=text_at(row, "usernotes"),
        page=text_at(row, "ref/page", "page"),
        within=within,
        situations=tuple(islice(_situations(row), MOST_DETAILS)),
    )
    names = [each.strip(' "') for each in text_at(row, "calcs/levelnames", "levelnames").split(",")]
    return _graded(trait, names) if 0 < trait.level <= len(names) else trait


def _graded(trait: Trait, names: list[str]) -> Trait:
    """GCA names levels: Very Fit is the second of Fit, and Fast the third of Regeneration."""
    grade, is_luck = names[trait.level - 1], trait.name == "Luck"
    if grade and trait.level > 1 and (is_luck or not names[0]):
        name = f"{grade} Luck" if is_luck and "Luck" not in grade else grade
        return replace(trait, name=name, level=1)
    if not grade or is_luck or is_per_level(trait):
        return trait
    if figure := re.fullmatch(r"\W?([0-9]{1,3})", grade):
        return replace(trait, level=int(figure[1]))
    trait = modified(trait, TraitModifier(grade))
    is_misread = _figures(trait) != _figures(replace(trait, level=1))
    return replace(trait, level=1) if is_misread else trait


def _figures(trait: Trait) -> list[object]:
    return [row.element for row in read(trait).rows]


def _modifier(row: Element) -> TraitModifier:
    """Every modifier has a level of 1 at least. Its short name may be that of its level."""
    name, short, level = (
        text_at(row, "name"),
        text_at(row, "shortname"),
        whole(text_at(row, "level")),
    )
    notes = [text_at(row, "nameext"), "" if short in title_of(row) else short]
    return TraitModifier(name, level if level > 1 else None, ", ".join(filter(None, notes)))


def _situations(row: Element) -> Iterator[str]:
    """From '+1 to ST:Vision when "in the dark"', whose `value` is for all its levels."""
    for each in row.iterfind("conditionals/bonus"):
        _, _, words = text_at(each, "fullbonustext").partition(" ")
        if words and (amount := number_in(text_at(each, "value"))):
            yield f"{amount:+g} " + re.sub(r'\b[A-Z]{2}:|"', "", words)
