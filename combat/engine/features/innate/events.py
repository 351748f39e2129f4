"""A limited attack that is used, an aura that is touched, and a swarm that scatters."""

from combat.engine.core.events import FightEvent, Outline
from combat.engine.values.rolls import Roll


class AttackSpent(FightEvent, frozen=True, tag="attack_spent"):
    """`attack` is its label. So many of its latest uses are `counted` against it."""

    character: int
    attack: str
    counted: int


class AuraFelt(FightEvent, frozen=True, tag="aura_felt"):
    """For this turn, he has had all that the `bearer`'s auras can do."""

    character: int
    bearer: int


class WeaponExposed(FightEvent, frozen=True, tag="weapon_exposed"):
    """His `weapon` has met an aura. What so many `points` do to it is left to the GM."""

    character: int
    weapon: str
    aura: str
    damage: str
    roll: Roll
    points: int


class Dispersed(FightEvent, frozen=True, tag="dispersed"):
    character: Outline[int]


class Crept(FightEvent, frozen=True, tag="crept"):
    """A swarm has been on its `target` each second `since` that one."""

    character: int
    target: int
    since: int
