"""What the GM may look up: his book, the names that nothing explains, and a binding's result."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from combat.engine.core.scene import Scene
from combat.engine.features.bestiary.catalog import bestiary_of
from combat.engine.features.traits.book.commands import Meant, TraitName
from combat.engine.features.traits.book.decide import require_in_catalog
from combat.engine.features.traits.book.events import TraitBound, TraitDefined
from combat.engine.features.traits.book.projection import book_of, key_for, meaning
from combat.engine.secrecy.guards import require_gm
from rules.catalog.describing import describe
from rules.catalog.reading import Reading, Support, own_words, read
from rules.catalog.suggestions import likely_entries
from rules.catalog.trait import Trait
from rules.character.sheet import Sheet
from rules.core.message import Words
from rules.elements.kinds import BonusElement, Element

MOST_LISTED = 500  # names that are not recognized
_MOST_HOLDERS = 8
_LONGEST_WORDS = 1000


class TraitHolder(Struct, frozen=True):
    """One with no `character` is in the bestiary."""

    name: str
    character: int | None


class TraitInUse(Struct, frozen=True, kw_only=True):
    """The first of its `holders` are listed, and `more` have it too."""

    name: str
    holders: tuple[TraitHolder, ...]
    more: int


class BoundTrait(TraitInUse, frozen=True, kw_only=True):
    means: str | None
    support: Support
    does: tuple[Words, ...]


class OwnTrait(TraitInUse, frozen=True, kw_only=True):
    elements: tuple[Element, ...]
    does: tuple[Words, ...]


class TraitBook(Struct, frozen=True):
    """The commonest `unrecognized` names come first. So many are `unlisted`."""

    unrecognized: tuple[TraitInUse, ...]
    unlisted: int
    bound: tuple[BoundTrait, ...]
    own: tuple[OwnTrait, ...]


class TraitQuery(Struct, frozen=True):
    name: TraitName
    means: Annotated[Meant, Meta(description="Left out, the name is read by itself.")] | None = None


class TraitMeaning(Struct, frozen=True):
    """What the first holder's trait would do. `words` and `page` are his file's.

    `likely` are ids in the catalog. One that is `partial` leaves something to the GM. One that
    `adds_dr` does so on top of the sheet's own.
    """

    words: str
    page: str
    likely: tuple[str, ...]
    entry: str | None
    support: Support
    does: tuple[Words, ...]
    partial: bool
    adds_dr: bool


class _Use(NamedTuple):
    holder: TraitHolder
    trait: Trait


def sheets_in(scene: Scene) -> Iterator[tuple[TraitHolder, Sheet]]:
    for id in scene.game.characters:
        yield TraitHolder(scene[id].name, id), scene.sheet(id)
    shelf = bestiary_of(scene.archive)
    for name in shelf.saved:
        yield TraitHolder(name, None), shelf.as_kept(name).sheet


def first_of(holders: list[TraitHolder]) -> dict[str, Any]:
    """As the fields of a `TraitInUse`."""
    return {"holders": tuple(holders[:_MOST_HOLDERS]), "more": len(holders[_MOST_HOLDERS:])}


def _uses(scene: Scene) -> Iterator[tuple[str, _Use]]:
    for holder, sheet in sheets_in(scene):
        for key, trait in {key_for(each.name): each for each in reversed(sheet.traits)}.items():
            yield key, _Use(holder, trait)


def _does(reading: Reading) -> tuple[Words, ...]:
    return tuple(dict.fromkeys(describe(row.element) for row in reading.rows))


def trait_book(scene: Scene) -> TraitBook:
    require_gm(scene)
    book, uses = book_of(scene.archive), defaultdict[str, list[_Use]](list)
    for key, use in _uses(scene):
        uses[key].append(use)

    def held(key: str) -> dict[str, Any]:
        return first_of([each.holder for each in uses[key]])

    unknown = [key for key in uses if key not in book and read(uses[key][0].trait).entry is None]
    unknown.sort(key=lambda key: (-len(uses[key]), key))
    listed = tuple(
        TraitInUse(name=uses[key][0].trait.name, **held(key)) for key in unknown[:MOST_LISTED]
    )
    bound, own = [], []
    for key, it in sorted(book.items()):
        in_use: dict[str, Any] = held(key) | {"name": it.name}
        if isinstance(it, TraitDefined):
            does: tuple[Words, ...] = tuple(describe(each, as_written=True) for each in it.elements)
            own.append(OwnTrait(**in_use, elements=it.elements, does=does))
        elif isinstance(it, TraitBound):
            reading = read(meaning(uses[key][0].trait if uses[key] else _bare(it.name), it))
            does = _does(reading)
            bound.append(BoundTrait(**in_use, means=it.means, support=reading.support, does=does))
    return TraitBook(listed, len(unknown) - len(listed), tuple(bound), tuple(own))


def _bare(name: str) -> Trait:
    return Trait(name, modifiers=())


def trait_meaning(scene: Scene, query: TraitQuery) -> TraitMeaning:
    require_gm(scene)
    require_in_catalog(query.means)
    wanted = key_for(query.name)
    his = next((use.trait for key, use in _uses(scene) if key == wanted), _bare(query.name))
    reading = read(meaning(his, TraitBound(his.name, query.means) if query.means else None))
    bonuses = (row.element for row in reading.rows if isinstance(row.element, BonusElement))
    return TraitMeaning(
        words=own_words(his)[:_LONGEST_WORDS],
        page=his.page,
        likely=likely_entries(meaning(his, None)),
        entry=reading.entry,
        support=reading.support,
        does=_does(reading),
        partial=reading.is_partial,
        adds_dr=any(it.at == "dr" and it.value > 0 and not it.in_sheet for it in bonuses),
    )
