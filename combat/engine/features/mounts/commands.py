"""Getting on a mount and off it, and a mount that takes fright."""

from combat.engine.core.commands import BaseCommand, RealDice, Unspent
from rules.fighting.riding import Tack


class Mount(BaseCommand, frozen=True, tag="mount"):
    """Get on another character. In a fight, send it on two turns in a row, or once with `leap`.

    He steers it, unless he is a `passenger` or it is another player's. The GM's own mount is
    given to the rider's player. `tack` is a saddle by default, or a war saddle if either has one.
    Only the GM may give `at_once`, which takes no turn.
    """

    character: int
    mount: int
    leap: bool = False
    passenger: bool = False
    tack: Tack | None = None
    at_once: bool = False
    dice: RealDice = ()
    turn: Unspent = None


class Dismount(BaseCommand, frozen=True, tag="dismount"):
    """In a fight, it is a Change Posture. Only the GM may give `at_once`, which takes no turn."""

    character: int
    at_once: bool = False
    turn: Unspent = None


class CalmMount(BaseCommand, frozen=True, tag="calm_mount"):
    """A Ready and a Riding roll, by the rider of a spooked mount."""

    character: int
    dice: RealDice = ()
    turn: Unspent = None


class SpookMount(BaseCommand, frozen=True, tag="spook_mount"):
    """GM only. This rider's mount takes fright, or with `spooked` false, is calm again."""

    character: int
    spooked: bool = True
