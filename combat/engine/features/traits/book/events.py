"""Changes to the GM's book. They would name hidden traits, so they are his alone."""

from combat.engine.core.events import GameEvent
from rules.elements.kinds import Elements


class TraitDefined(GameEvent, frozen=True, tag="trait_defined"):
    name: str
    elements: Elements


class TraitBound(GameEvent, frozen=True, tag="trait_bound"):
    name: str
    means: str | None  # None for no bearing on a fight


class TraitForgotten(GameEvent, frozen=True, tag="trait_forgotten"):
    name: str


Meaning = TraitDefined | TraitBound
BookEvent = Meaning | TraitForgotten
