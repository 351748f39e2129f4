"""What is left to do about a hazard."""

from combat.engine.core.steps import OnCharacter


class HitGround(OnCharacter, frozen=True, tag="hit_ground"):
    yards: int
    hard: bool = True
    diving: bool = False
    controlled: bool = True


class Throttle(OnCharacter, frozen=True, tag="throttle"):
    """A choke suffocates him if it has left him with less than these `hp`."""

    holder: int
    hp: int
