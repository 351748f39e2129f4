"""Mending a weapon or a shield."""

from combat.engine.core.commands import BaseCommand, RealDice, Text


class MendItem(BaseCommand, frozen=True, tag="mend_item"):
    """A weapon or a shield is mended or replaced, and is as good as new. A player must be out of
    the fight.

    A gun with a mechanical problem takes an Armoury roll instead, for an hour's work.
    """

    character: int
    item: Text
    dice: RealDice = ()
