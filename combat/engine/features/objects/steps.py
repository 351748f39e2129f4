"""A damaged object's roll against HT."""

from combat.engine.core.steps import OnCharacter


class RollIntegrity(OnCharacter, frozen=True, tag="roll_integrity"):
    destroys: bool  # if it fails; or else it is disabled
