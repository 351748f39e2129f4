"""The arithmetic of one beam against another."""

from combat.engine.features.beams.events import BeamWeakened, ForceRolled
from combat.engine.narration.story import Story
from combat.engine.narration.workings import HOUSE_RULE, Working, dice_roll
from combat.engine.secrecy.visibility import Seen
from rules.core.message import commas, msg


def force_rolled(seen: Seen[ForceRolled], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    rolled = seen.event
    text = commas([rolled.label, rolled.dice])
    return [dice_roll(msg("beams.working.force"), text, str(rolled.force), "P167", rolled.roll)]


def beam_weakened(seen: Seen[BeamWeakened], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    beam = seen.event
    less = f"− {beam.stopped}" if beam.parried else f"× {beam.share}"
    source = "P167" if beam.parried else HOUSE_RULE
    return [Working(msg("beams.working.through"), f"{beam.rolled} {less}", str(beam.left), source)]
