"""A sheet as it is shown: with what the rules make of its traits and spells. None is stored."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from rules.casting.played import support_of
from rules.catalog import entries
from rules.catalog.describing import describe, fact_name
from rules.catalog.reading import Support, own_words, read
from rules.catalog.trait import Trait
from rules.character.sheet import Sheet, Spell
from rules.character.switches import switches_of
from rules.core.message import Words, listed, msg
from rules.damage.body import Location
from rules.damage.effects import Effect
from rules.elements.facts import FACTS, facts
from rules.elements.fold import fold
from rules.elements.kinds import Element, ReminderElement
from rules.fighting.exposure import rows_at

_OF_A_BLOW = [each for each in FACTS if each.startswith(("damage:", "source:"))]


class ShownTrait(Trait, frozen=True, kw_only=True):
    """Its `support` is `automated`, a `reminder` for the GM, or `none` if no fight needs it.

    `does` says in sentences what is played. One that is `partial` leaves some of its file's words
    to the GM. `entry` is what the catalog takes it for, at `rules_page`; a name that neither the
    catalog nor the GM has explained is not `recognized`. With `wants_reimport`, it was stored
    without details that its file may have. `switch` is its name for `switch_trait`, if it has one.
    """

    support: Support
    does: tuple[Words, ...] = ()
    partial: bool = False
    recognized: bool = True
    entry: str | None = None
    rules_page: str = ""
    wants_reimport: bool = False
    switch: str | None = None


class ShownSpell(Spell, frozen=True, kw_only=True):
    """Its `support` is as a trait's."""

    support: Support


class ShownSheet(Sheet, frozen=True, kw_only=True):
    """`dr_with_traits` is by location, where traits make the DR differ: "22 vs fire"."""

    spells: tuple[ShownSpell, ...] = ()
    traits: tuple[ShownTrait, ...] = ()
    dr_with_traits: dict[str, tuple[Words, ...]] = {}


def shown(sheet: Sheet) -> ShownSheet:
    switches = switches_of(sheet)
    traits = tuple(_shown(each, switches.get(each), sheet) for each in sheet.traits)
    spells = tuple(ShownSpell(**asdict(it), support=support_of(sheet, it)) for it in sheet.spells)
    places = sheet.body.locations if "dr" in sheet.makeup.filed else ()
    armor = {each.id: told for each in places if (told := tuple(_other_dr(sheet, each)))}
    return ShownSheet(**asdict(replace(sheet, traits=traits, spells=spells)), dr_with_traits=armor)


def _shown(trait: Trait, switch: Effect | None, sheet: Sheet) -> ShownTrait:
    reading = read(trait)
    is_recognized = reading.entry is not None or bool(trait.elements)
    return ShownTrait(
        **asdict(trait),
        support=reading.support,
        does=tuple(dict.fromkeys(_sentence(row.element, trait) for row in reading.rows)),
        partial=reading.is_partial,
        recognized=is_recognized,
        entry=reading.entry,
        rules_page=entries.traits()[reading.entry].page if reading.entry else "",
        wants_reimport=reading.wants_reimport and sheet.source is not None,
        switch=switch.trait if switch else None,
    )


def _sentence(element: Element, trait: Trait) -> Words:
    """A reminder's text is given if the GM wrote it. The file's words are in the trait already."""
    is_own = isinstance(element, ReminderElement) and not own_words(trait).startswith(element.text)
    return describe(element, as_written=is_own)


def _other_dr(sheet: Sheet, place: Location) -> Iterator[Words]:
    """Against any blow, and then against each source or damage type that meets another figure."""

    def met(*true: str) -> int:
        rows = rows_at(sheet.makeup.rows, "dr", place, facts(f"part:{place.wounded_as}", *true))
        return fold(rows)

    usual, others = met(), dict[int, list[Words]]()
    if usual:
        yield msg("sheets.dr_in_all", dr=max(place.dr + usual, 0))
    named = 0
    for row in sheet.makeup.filed["dr"]:
        named |= row.all | row.any | row.none
    for fact in _OF_A_BLOW:
        if named & facts(fact) and (added := met(fact)) != usual:
            worn = place.dr_against.get(fact.removeprefix("damage:"), place.dr)
            others.setdefault(max(worn + added, 0), []).append(fact_name(fact))
    for dr, names in others.items():
        yield msg("sheets.dr_versus", dr=dr, what=listed(names))
