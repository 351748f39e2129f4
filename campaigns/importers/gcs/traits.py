"""GCS's tree of traits as a list, each with what its containers say of it."""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from campaigns.importers.gcs.rows import Character, Row, enabled
from campaigns.importers.own_dr import with_its_limit
from campaigns.importers.traits import (
    ALTERNATIVE,
    LONGEST_LABEL,
    MOST_DETAILS,
    is_a_heading,
    is_per_level,
    leveled,
)
from campaigns.importers.workload import shortened
from rules.catalog.names import entry_named, plain
from rules.catalog.trait import Trait, TraitModifier
from rules.character.sheet_limits import LONGEST_NAME, MAX_TRAITS, vet_amounts
from rules.core.message import Message, msg

_WHOLES = ("meta trait", "ancestry", "race")
_META_TRAIT = re.compile(r"meta-? ?trait\b", re.I)
_MOST_INHERITED = 5  # modifiers, which are read again for each trait
_MOST_NAMED = 20  # in a warning


def traits_in(file: Character, warnings: list[Message]) -> list[tuple[Row, Trait]]:
    rows = list(enabled(file.traits))
    vet_amounts({"traits": sum(each.children is None for each in rows)})
    found = _within(file.traits, "", (), warnings)
    if len(rows) > MAX_TRAITS:  # its containers are no reason to refuse it
        found = (each for each in found if each[0].children is None)
    return [(row, with_its_limit(leveled(trait))) for row, trait in found]


def _within(
    rows: list[Row], whole: str, inherited: tuple[TraitModifier, ...], warnings: list[Message]
) -> Iterator[tuple[Row, Trait]]:
    """A container's modifiers are those of all that is in it."""
    for row in (each for each in rows if not each.disabled):
        own = (*_half_level(row), *islice(modifiers_of(row), MOST_DETAILS))
        modifiers, kind = (*own, *inherited[:_MOST_INHERITED]), plain(str(row.container_type))
        if _is_a_trait(row, bool(own)):
            yield row, replace(_trait(row), modifiers=modifiers, within=whole)
        parts = [each for each in row.children or () if not each.disabled]
        if kind == "alternative abilities" and len(parts) > 1:
            names = tuple(shortened(each.title, LONGEST_LABEL) for each in parts[:_MOST_NAMED])
            warnings.append(msg("report.alternatives", traits=names))
            modifiers = (ALTERNATIVE, *modifiers)
        if parts:
            is_whole = kind in _WHOLES or _META_TRAIT.match(row.title)
            yield from _within(parts, row.title if is_whole else whole, modifiers, warnings)


def _half_level(row: Row) -> tuple[TraitModifier, ...]:
    """Only whole levels are played, so the GM is told of Enhanced Move 1.5."""
    is_lost = row.levels % 1 and is_per_level(Trait(row.title, modifiers=()))
    return (TraitModifier(f"Level {row.levels:g}"),) if is_lost else ()


def _is_a_trait(row: Row, has_modifiers: bool) -> bool:
    """A container with nothing in it stands for its parts."""
    if not row.children:
        return not (row.is_container and is_a_heading(row.title))
    entry = entry_named(row.title)
    if entry and any(entry_named(each.title) == entry for each in row.children):
        return False  # its levels would count twice
    return has_modifiers or (entry is not None and not is_a_heading(row.title))


def _trait(row: Row) -> Trait:
    situations = (
        f"{amount:+g} {feature.situation}"
        for feature, amount in row.bonuses("conditional_modifier")
        if amount and feature.situation
    )
    return Trait(
        row.title if row.children is None else shortened(row.title, LONGEST_NAME),
        row.level,
        int(row.cr) or None,
        notes=row.remarks.strip(),
        page=str(row.reference),
        situations=tuple(islice(situations, MOST_DETAILS)),
    )


def modifiers_of(row: Row) -> Iterator[TraitModifier]:
    for each in enabled(row.modifiers):
        if not each.is_container and (each.title or each.remarks):
            level = row.level if each.use_level_from_trait else each.level * each.has_levels
            notes = row.filled(each.remarks).strip()
            yield TraitModifier(row.filled(each.title).strip(), level or None, notes)
