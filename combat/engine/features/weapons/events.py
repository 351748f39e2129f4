"""Where a weapon is, and what is in it."""

from typing import Literal

from combat.engine.core.events import FightEvent, Numbers, Outline
from combat.engine.values.fighting import Lodging, Magazine, Readiness


class WeaponChanged(FightEvent, frozen=True, tag="weapon_changed"):
    character: Outline[int]
    weapon: Outline[str]
    state: Outline[Readiness]


Loading = Literal["fired", "loading", "loaded", "gathered", "given", "set"]


class MagazineChanged(FightEvent, frozen=True, tag="magazine_changed"):
    character: Outline[int]
    weapon: Outline[str]
    change: Outline[Loading]
    key: Numbers[str]
    magazine: Numbers[Magazine]


class WeaponLodged(FightEvent, frozen=True, tag="weapon_lodged"):
    character: int
    weapon: str
    lodging: Lodging


class WeaponJammed(FightEvent, frozen=True, tag="weapon_jammed"):
    """A fumbled pull leaves a pick stuck until the fight ends (B405)."""

    character: Outline[int]
    weapon: Outline[str]
