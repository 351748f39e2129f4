"""A contest's arithmetic, round by round."""

from combat.engine.features.contests.events import ContestRolled, RoundFought
from combat.engine.features.contests.progress import terms_of
from combat.engine.narration.phrases import labeled
from combat.engine.narration.story import Story
from combat.engine.narration.workings import Working, dice_roll, sums_of
from combat.engine.secrecy.visibility import Seen, known
from combat.engine.values.rolls import outcome_name
from rules.core.contests import tamed_scores
from rules.core.message import Words, msg


def contest_rolled(seen: Seen[ContestRolled], story: Story) -> list[Working]:
    sums = _tamed(seen, story) if seen.has_numbers else sums_of(None)
    text = labeled(seen.who, sums) if seen.event.character else sums
    return [
        dice_roll(
            msg("contests.working.contest"),
            text,
            outcome_name(seen.event.outcome),
            "B348",
            seen.roll,
        )
    ]


def _tamed(seen: Seen[ContestRolled], story: Story) -> Words:
    """What Extreme Scores make of his score would tell of the other's (B349)."""
    terms, own, sums = terms_of(seen, story), seen.event.score.total, sums_of(seen.event.score)
    if not (terms and terms.extreme):
        return sums
    if not (scores := known(terms.scores)):
        may_change = tamed_scores(own, own) != (own, own)
        return msg("contests.working.before_extreme", sums=sums) if may_change else sums
    against = scores[seen.event.side]
    return sums if against == own else msg("contests.working.by_extreme", sums=sums, score=against)


def round_fought(seen: Seen[RoundFought], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    fought = seen.event
    text = msg("contests.working.scores", first=fought.scores[0], second=fought.scores[1])
    return [
        Working(msg("contests.working.round", round=fought.round), text, f"{fought.lead:+}", "B349")
    ]
