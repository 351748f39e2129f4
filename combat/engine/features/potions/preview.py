"""What a potion or a scroll does, and the list that the GM hands them out from."""

from collections.abc import Callable
from functools import cache, partial
from typing import Literal

from msgspec import Struct

from combat.engine.core.scene import Scene
from combat.engine.features.traits.book.events import SpellDefined
from combat.engine.features.traits.book.projection import Book, book_of, on_a_scroll, spells_in
from rules.casting.columns import entry_for
from rules.casting.played import is_played
from rules.character.items import Item
from rules.character.sheet import Spell
from rules.core.message import Words, msg
from rules.gear import consumables
from rules.gear.consumables import Potion, Scroll
from rules.magic import grimoire
from rules.magic.spells import SpellUse


class UseView(Struct, frozen=True):
    """With the `support` "reminder", it is used up, and what it does is left to the GM."""

    kind: Literal["potion", "scroll"]
    support: Literal["automated", "reminder"]
    does: Words
    page: str
    area: bool = False
    heals: bool = False  # HP, so that the worst hurt is its likeliest subject


class Listed(Struct, frozen=True):
    name: str
    use: UseView


class Consumables(Struct, frozen=True):
    """Any of these names works as an item's `name`, or as its `works_as`."""

    potions: list[Listed]
    scrolls: list[Listed]


def effect_of(it: Potion) -> Words:
    if consumables.support_of(it) == "reminder":
        return msg("potions.does.ask_the_gm")
    assert it.entry
    use, dice = it.entry.use or SpellUse(), it.entry.dice
    if use.heals:
        return msg("potions.does.hp" if use.restores == "hp" else "potions.does.fp", dice=dice)
    if use.effect:
        what = use.effect.name
        return what if dice == "1" else msg("potions.does.rolled", what=what, dice=dice)
    return msg("potions.does.ends_poison" if use.cure else "potions.does.ends_potions")


def _heals(use: SpellUse | None) -> bool:
    return bool(use and use.heals and use.restores == "hp")


def _scroll(it: Scroll, book: Book) -> UseView:
    spell = on_a_scroll(book, it.spell) or Spell(it.spell, it.skill)
    entry = entry_for(spell)
    page, is_area = (entry.page, "area" in entry.kind.lower()) if entry else ("", False)
    if entry is None or not is_played(entry.use):
        return UseView("scroll", "reminder", msg("potions.does.ask_the_gm"), page, is_area)
    does = msg(
        "potions.does.charged" if it.charged else "potions.does.uncharged",
        spell=spell.name,
        skill=it.skill,
    )
    return UseView("scroll", "automated", does, page, is_area, _heals(entry.use))


def use_of(item: Item, book: Callable[[], Book] = dict) -> UseView | None:
    """The GM's `book` is read only for a scroll."""
    it = consumables.consumable(item)
    if isinstance(it, Potion):
        page = it.entry.page if it.entry else ""
        heals = _heals(it.entry.use if it.entry else None)
        return UseView("potion", consumables.support_of(it), effect_of(it), page, heals=heals)
    return _scroll(it, book()) if it else None


def book_at_hand(scene: Scene) -> Callable[[], Book]:
    return cache(partial(book_of, scene.archive))


def listed(book: Book | None = None) -> Consumables:
    """With the spells that the GM has made, if it is given his `book`."""
    potions = (each.names[0] for each in consumables.potions().values())
    own = (each.name for each in spells_in(book or {}) if isinstance(each, SpellDefined))
    spells = {*own, *(each.names[0] for each in grimoire.spells().values())}
    return Consumables(
        *(
            [
                Listed(name, use)
                for name in sorted(names)
                if (use := use_of(Item(name), lambda: book or {}))
            ]
            for names in (potions, (f"Scroll of {each}" for each in spells))
        )
    )
