"""A rider who mounts, comes off, or fights for his seat."""

from typing import Literal

from combat.engine.core.events import FightEvent, Outline
from rules.fighting.riding import Tack
from rules.space.hexes import Hex

Unseating = Literal["dismounted", "thrown"]


class Mounted(FightEvent, frozen=True, tag="mounted"):
    character: Outline[int]
    mount: Outline[int]
    tack: Tack
    steers: bool


class Unseated(FightEvent, frozen=True, tag="unseated"):
    """On a map, he comes down in the hex `to`, at that `elevation`."""

    character: Outline[int]
    mount: Outline[int]
    how: Outline[Unseating]
    to: Hex | None = None
    elevation: int = 0


class RiderShaken(FightEvent, frozen=True, tag="rider_shaken"):
    """His stun has called for its Riding roll, or is over."""

    character: int
    shaken: bool


class MountSpooked(FightEvent, frozen=True, tag="mount_spooked"):
    """`run` is its rider's successes in a row, or below 0 his failures. None once it is calm."""

    character: Outline[int]
    mount: Outline[int]
    run: Outline[int | None]


class LanceSnapped(FightEvent, frozen=True, tag="lance_snapped"):
    character: Outline[int]
