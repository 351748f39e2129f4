"""What a potion or a scroll does, and the list that the GM hands them out from."""

from typing import Literal

from msgspec import Struct

from rules.character.items import Item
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


class Listed(Struct, frozen=True):
    name: str
    use: UseView


class Consumables(Struct, frozen=True):
    """Any of these names works as an item's `name`, or as its `works_as`."""

    potions: list[Listed]
    scrolls: list[Listed]


def effect_of(it: Potion | Scroll) -> Words:
    if consumables.support_of(it) == "reminder":
        return msg("potions.does.ask_the_gm")
    if isinstance(it, Scroll):
        return msg(
            "potions.does.charged" if it.charged else "potions.does.uncharged",
            spell=it.spell,
            skill=it.skill,
        )
    assert it.entry
    use, dice = it.entry.use or SpellUse(), it.entry.dice
    if use.heals:
        return msg("potions.does.hp" if use.restores == "hp" else "potions.does.fp", dice=dice)
    if use.effect:
        what = use.effect.name
        return what if dice == "1" else msg("potions.does.rolled", what=what, dice=dice)
    return msg("potions.does.ends_poison" if use.cure else "potions.does.ends_potions")


def _view(it: Potion | Scroll) -> UseView:
    support, does = consumables.support_of(it), effect_of(it)
    if isinstance(it, Potion):
        return UseView("potion", support, does, it.entry.page if it.entry else "")
    spell = grimoire.entry_named(it.spell)
    is_area = bool(spell and "area" in spell.kind.lower())
    return UseView("scroll", support, does, spell.page if spell else "", is_area)


def use_of(item: Item) -> UseView | None:
    it = consumables.consumable(item)
    return _view(it) if it else None


def listed() -> Consumables:
    potions = (each.names[0] for each in consumables.potions().values())
    scrolls = (f"Scroll of {each.names[0]}" for each in grimoire.spells().values())
    return Consumables(
        *(
            [Listed(name, use) for name in sorted(names) if (use := use_of(Item(name)))]
            for names in (potions, scrolls)
        )
    )
