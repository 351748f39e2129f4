"""A potion on its way down, and a scroll that is read."""

from combat.engine.core.events import FightEvent, Numbers, Outline


class PotionReadied(FightEvent, frozen=True, tag="potion_readied"):
    """He has spent so many `readies` on it, of those `needed`."""

    character: Outline[int]
    item: Numbers[str]
    readies: Numbers[int]
    needed: Numbers[int]


class PotionDrunk(FightEvent, frozen=True, tag="potion_drunk"):
    """By himself, unless it is given `to` another."""

    character: Outline[int]
    item: Numbers[str]
    count: Numbers[int]
    to: Outline[int | None] = None


class ScrollRead(FightEvent, frozen=True, tag="scroll_read"):
    character: Outline[int]
    item: Numbers[str]
