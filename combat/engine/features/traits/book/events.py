"""Changes to the GM's book. They would name hidden traits and spells, so they are his alone."""

from combat.engine.core.events import GameEvent
from rules.elements.kinds import Elements
from rules.magic.made import MadeSpell


class TraitDefined(GameEvent, frozen=True, tag="trait_defined"):
    name: str
    elements: Elements


class TraitBound(GameEvent, frozen=True, tag="trait_bound"):
    name: str
    means: str | None  # None for no bearing on a fight


class TraitForgotten(GameEvent, frozen=True, tag="trait_forgotten"):
    name: str


class SpellDefined(GameEvent, frozen=True, tag="spell_defined"):
    name: str
    spell: MadeSpell


class SpellBound(GameEvent, frozen=True, tag="spell_bound"):
    name: str
    means: str | None  # None for no bearing on a fight


class SpellForgotten(GameEvent, frozen=True, tag="spell_forgotten"):
    name: str


Meaning = TraitDefined | TraitBound | SpellDefined | SpellBound
BookEvent = Meaning | TraitForgotten | SpellForgotten
