"""A sheet's spell, filled in from its entry in the grimoire."""

from msgspec.structs import asdict, replace

from rules.character.sheet import Spell
from rules.magic import spell_text
from rules.magic.grimoire import SpellEntry, entry_named


def entry_for(spell: Spell) -> SpellEntry | None:
    """A Ward that its sheet calls Regular is someone's own spell, and not the Blocking one."""
    if spell.made:
        return SpellEntry(names=(spell.name,), page="", **asdict(spell.made))
    if spell.means:
        return entry_named(spell.means)
    entry = entry_named(spell.name)
    is_another = entry and entry.use.blocks and spell_text.is_a_class(spell.kind)
    return None if is_another and not spell_text.is_blocking(spell.kind, True) else entry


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
