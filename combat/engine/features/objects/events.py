"""An object that gives way."""

from combat.engine.core.events import FightEvent, Outline


class ObjectFailed(FightEvent, frozen=True, tag="object_failed"):
    """If it is not `destroyed`, it is disabled. Its conditions then say dead, or unconscious."""

    character: Outline[int]
    destroyed: Outline[bool]
