"""Bleeding, treatment, and failing to wake."""

from typing import Literal

from combat.engine.core.events import FightEvent, Outline


class BleedingChanged(FightEvent, frozen=True, tag="bleeding_changed"):
    character: Outline[int]
    clotting: Outline[int | None]  # successes in a row; None once it has stopped


class Treated(FightEvent, frozen=True, tag="treated"):
    character: Outline[int]
    healer: Outline[int]
    treatment: Outline[Literal["bandage", "first_aid"]]
    minutes: Outline[int]


class TouchedToHeal(FightEvent, frozen=True, tag="touched_to_heal"):
    character: Outline[int]
    healer: Outline[int]
    worked: Outline[bool]


class WakingMissed(FightEvent, frozen=True, tag="waking_missed"):
    """He has had his one chance, or a treatment has failed him (B423)."""

    character: Outline[int]
