"""What is left to do about a hazard."""

from combat.engine.core.steps import OnCharacter


class HitGround(OnCharacter, frozen=True, tag="hit_ground"):
    yards: int
    hard: bool = True
    diving: bool = False
    controlled: bool = True
