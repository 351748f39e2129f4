"""The spells that are known by name. docs/catalog.md describes their entries."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.catalog import entries
from rules.catalog.names import plain
from rules.character.sheet import Spell
from rules.damage.conditions import condition
from rules.magic import spell_text
from rules.magic.made import COLUMNS, MadeSpell
from rules.magic.spells import SpellUse

_LONGEST = 400  # characters of a name that are looked at
_MARKS = re.compile(r"^spell | (?:vh|h|tl ?[0-9]*|spell)$")


class SpellEntry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Its columns are written as a sheet's are, and count where the sheet's own do not tell.

    With a `condition`, the effect of its `use` is that entry of conditions.toml.
    """

    names: tuple[str, ...]
    page: str
    kind: str = "Regular"
    cost: str = ""
    upkeep: str = ""
    time: str = "1 sec"
    duration: str = "Instant"
    condition: str = ""
    use: SpellUse = SpellUse()


@cache
def spells() -> dict[str, SpellEntry]:
    read = msgspec.convert(entries.tables("spells"), dict[str, SpellEntry])
    return {id: _with_its_condition(entry) for id, entry in read.items()}


def _with_its_condition(entry: SpellEntry) -> SpellEntry:
    """What the entry gives of an effect is added to the condition's."""
    if not entry.condition:
        return entry
    effect = replace(condition(entry.condition), seconds=None)
    if own := entry.use.effect:
        elements, sources = effect.elements + own.elements, effect.sources + own.sources
        effect = replace(effect, name=own.name, elements=elements, sources=sources)
    return replace(entry, use=replace(entry.use, effect=effect))


@cache
def without_bearing() -> tuple[str, ...]:
    """The names of common spells that no fight needs."""
    colleges = entries.tables("peaceful_spells.toml").values()
    return tuple(name for names in colleges for name in names)


@cache
def _index() -> dict[str, SpellEntry]:
    return {plain(name): entry for entry in spells().values() for name in entry.names}


@cache
def _peaceful() -> frozenset[str]:
    return frozenset(map(plain, without_bearing()))


def _spellings(name: str) -> Iterator[str]:
    """Whole names only, with or without a bracket: Resist Fire is not Fire."""
    name = name[:_LONGEST]
    for text in (name, re.split(r"[(\[]", name)[0]):
        yield plain(text)
        yield _MARKS.sub("", plain(text))


@lru_cache(maxsize=4096)
def entry_named(name: str) -> SpellEntry | None:
    return next(filter(None, map(_index().get, _spellings(name))), None)


def is_the_same(one: str, other: str) -> bool:
    """Two sheets may spell one spell differently."""
    entry = entry_named(one)
    return entry is entry_named(other) if entry else one.casefold() == other.casefold()


def entry_for(spell: Spell) -> SpellEntry | None:
    """A Ward that its sheet calls Regular is someone's own spell, and not the Blocking one."""
    if spell.made:
        return SpellEntry(names=(spell.name,), page="", **asdict(spell.made))
    if spell.means:
        return entry_named(spell.means)
    entry = entry_named(spell.name)
    is_another = entry and entry.use.blocks and spell_text.is_a_class(spell.kind)
    return None if is_another and not spell_text.is_blocking(spell.kind, True) else entry


def as_made(entry: SpellEntry) -> MadeSpell:
    return MadeSpell(**{name: getattr(entry, name) for name in (*COLUMNS, "use")})


def has_no_bearing(name: str) -> bool:
    return not _peaceful().isdisjoint(_spellings(name))


def as_played(spell: Spell) -> Spell:
    """With the catalog's columns where its own are blank, or are words that cannot be read.

    One that is set up keeps them all: its owner may have made quite another spell of it.
    """
    entry = entry_for(spell)
    if entry is None:
        return spell
    if spell.use:
        return replace(spell, page=spell.page or entry.page)
    if spell.made:  # the GM's word comes before a file's
        return replace(spell, **{name: it for name, it in spell.made.columns.items() if it.strip()})
    keeps_its_class = spell_text.is_a_class(spell.kind) and not (spell.means and entry.use.blocks)
    return replace(
        spell,
        kind=spell.kind if keeps_its_class else entry.kind,
        cost=spell.cost if _tells_the_cost(spell, entry) else entry.cost,
        upkeep=spell.upkeep if _tells_the_upkeep(spell) else entry.upkeep,
        time=spell.time if spell_text.read_seconds(spell.time) else entry.time,
        duration=spell.duration if _tells_how_long(spell) else entry.duration,
        page=spell.page or entry.page,
    )


def _tells_the_cost(spell: Spell, entry: SpellEntry) -> bool:
    """Some files cut "2/4/6" and "1/pt" at the stroke, or leave the rest to a footnote."""
    own, usual = spell_text.read_cost(spell.cost), spell_text.read_cost(entry.cost)
    if own is None or usual is None:
        return own is not None
    if own.upkeep.isdigit():  # "1/10" may be Stop Bleeding's two costs
        return (own.least, int(own.upkeep)) != spell_text.read_choices(entry.cost)
    return not (own.least == own.most == usual.least != usual.most and not own.upkeep)


def _tells_the_upkeep(spell: Spell) -> bool:
    """A dash says that it cannot be maintained. An empty column says nothing."""
    text = spell.upkeep.strip()
    return bool(text) and (spell_text.is_blank(text) or spell_text.read_upkeep(text, 1) is not None)


def _tells_how_long(spell: Spell) -> bool:
    """Lists call Sleep instant, though its subject sleeps on."""
    text = spell.duration
    return bool(spell_text.read_seconds(text)) or spell_text.is_permanent(text)
