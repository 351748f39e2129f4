"""The arithmetic of a scatter, a dive and fragments."""

from combat.engine.features.blasts.events import Dived, FragmentsRolled, Scattered
from combat.engine.narration.story import Story
from combat.engine.narration.workings import Working, dice_roll, sums_of
from combat.engine.secrecy.visibility import Seen, known
from combat.engine.values.rolls import outcome_name
from rules.core.message import msg, yards

_SCATTERS = (
    msg("blasts.working.long"),
    msg("blasts.working.long_right"),
    msg("blasts.working.short_right"),
    msg("blasts.working.short"),
    msg("blasts.working.short_left"),
    msg("blasts.working.long_left"),
)


def scattered(seen: Seen[Scattered], story: Story) -> list[Working]:
    scatter = seen.event
    direction = _SCATTERS[scatter.roll.total - 1]
    return [
        dice_roll(
            msg("blasts.working.scatter"), direction, yards(scatter.yards), "B414", scatter.roll
        )
    ]


def dived(seen: Seen[Dived], story: Story) -> list[Working]:
    dive = seen.event
    if dive.result not in ("made", "failed"):
        return []
    outcome = outcome_name("success" if dive.result == "made" else "failure")
    return [
        dice_roll(
            msg("blasts.working.dive"), sums_of(known(dive.score)), outcome, "B377", seen.roll
        )
    ]


def fragments_rolled(seen: Seen[FragmentsRolled], story: Story) -> list[Working]:
    sums, hits = (
        sums_of(known(seen.event.score)),
        msg("blasts.working.fragments_hit", count=seen.event.hits),
    )
    return [dice_roll(msg("blasts.working.fragments"), sums, hits, "B414", seen.roll)]
