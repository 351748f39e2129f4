"""A spell, from its first second to its upkeep."""

from typing import Literal

from combat.engine.core.events import Disguise, FightEvent, Numbers, Outline
from combat.engine.values.fighting import A_SPELL
from combat.engine.values.rolls import OutcomeName, Roll, Score
from combat.engine.values.spells import Casting
from rules.core.message import Words

Release = Literal["delivered", "dismissed", "dropped"]


class SpellBegun(FightEvent, frozen=True, tag="spell_begun"):
    """It takes more than a second, and goes on for as long as he concentrates."""

    version = 4

    character: Outline[int]
    spell: Outline[str]
    seconds: Numbers[int]
    casting: Casting


class SpellCast(FightEvent, frozen=True, tag="spell_cast"):
    """`cost` is what this roll comes to. `targets` leaves out any who are the GM's secret."""

    version = 3
    disguises = (Disguise("spell", "character", A_SPELL),)

    character: Outline[int]
    spell: Outline[Words]
    targets: Outline[tuple[int, ...]]
    energy: Numbers[int]
    cost: Numbers[int]
    score: Numbers[Score]
    roll: Numbers[Roll]
    outcome: Outline[OutcomeName]
    blocking: bool
    known_score: Score | None = None  # what players get as the `score`, if that holds a secret


class SpellHeld(FightEvent, frozen=True, tag="spell_held"):
    version = 4

    character: Outline[int]
    spell: Outline[str]
    casting: Casting


class SpellEnlarged(FightEvent, frozen=True, tag="spell_enlarged"):
    """The missile that he holds now has this much `energy`."""

    version = 3

    character: Outline[int]
    spell: Outline[str]
    energy: Numbers[int]
    casting: Casting


class SpellReleased(FightEvent, frozen=True, tag="spell_released"):
    """The one that he was holding or casting is gone."""

    character: Outline[int]
    spell: Outline[str]
    how: Outline[Release]


class SkillCapped(FightEvent, frozen=True, tag="skill_capped"):
    """The Rule of 16."""

    character: Outline[int]
    skill: Numbers[int]
    cap: Numbers[int]


class SpellKept(FightEvent, frozen=True, tag="spell_kept"):
    character: Outline[int]
    spell: Outline[str]
    cast: Numbers[int]
    kept: Numbers[bool]


class SpellMaintained(FightEvent, frozen=True, tag="spell_maintained"):
    """Its duration begins again."""

    character: Outline[int]
    spell: Outline[str]
    cast: Numbers[int]
