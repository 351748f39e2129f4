"""A spell, from its first second to its upkeep."""

from typing import Literal

from combat.engine.casting import Casting
from combat.engine.events.base import GameEvent
from combat.engine.values import OutcomeName, Roll, Score

Release = Literal["delivered", "dismissed", "dropped"]


class SpellBegun(GameEvent, frozen=True, tag="spell_begun"):
    """It takes more than a second, and goes on for as long as he concentrates."""

    version = 2

    character: int
    spell: str
    seconds: int
    casting: Casting


class SpellCast(GameEvent, frozen=True, tag="spell_cast"):
    """`cost` is what this roll comes to. `targets` leaves out any who are the GM's secret."""

    character: int
    spell: str
    targets: tuple[int, ...]
    energy: int
    cost: int
    score: Score
    roll: Roll
    outcome: OutcomeName
    blocking: bool


class SpellHeld(GameEvent, frozen=True, tag="spell_held"):
    version = 2

    character: int
    spell: str
    casting: Casting


class SpellEnlarged(GameEvent, frozen=True, tag="spell_enlarged"):
    """The missile that he holds now has this much `energy`."""

    character: int
    spell: str
    energy: int
    casting: Casting


class SpellReleased(GameEvent, frozen=True, tag="spell_released"):
    """The one that he was holding or casting is gone."""

    character: int
    spell: str
    how: Release


class SkillCapped(GameEvent, frozen=True, tag="skill_capped"):
    """The Rule of 16."""

    character: int
    skill: int
    cap: int


class SpellKept(GameEvent, frozen=True, tag="spell_kept"):
    character: int
    spell: str
    cast: int
    kept: bool


class SpellMaintained(GameEvent, frozen=True, tag="spell_maintained"):
    """Its duration begins again."""

    character: int
    spell: str
    cast: int


SpellEvent = (
    SpellBegun
    | SpellCast
    | SpellHeld
    | SpellEnlarged
    | SpellReleased
    | SkillCapped
    | SpellKept
    | SpellMaintained
)
