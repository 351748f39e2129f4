"""A contest's progress, which its card draws as a tug of war."""

from msgspec import Struct

from combat.engine.features.contests.events import (
    ContestBegan,
    ContestDecided,
    ContestEntered,
    ContestRolled,
    RoundFought,
)
from combat.engine.narration.phrases import has_succeeded
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import AnySeen, Seen, known
from rules.core.message import Words, msg
from rules.core.odds import ContestOdds, contest_odds

_FULL_LEAD = 16  # an undecided round moves the rope a little, for each point of margin


class Pull(Struct, frozen=True):
    """One side's roll in one round."""

    total: int | None
    success: bool


class ProgressSide(Struct, frozen=True):
    """`score` is what he rolls against. If it `is_plain`, the `derivation` adds nothing to it."""

    name: Words
    label: Words
    score: int | None
    derivation: Words
    pulls: list[Pull]
    is_plain: bool


class ContestProgress(Struct, frozen=True):
    """`lead` runs from 1, where the first side has won, to -1.

    The `odds` are those at the start. They are for a viewer who may know both scores.
    """

    regular: bool
    first: ProgressSide
    second: ProgressSide
    odds: ContestOdds | None
    lead: float


def terms_of(rolled: AnySeen, story: Story) -> ContestBegan | None:
    """Of the contest that this roll is in."""
    starts = story.before(rolled.seq, ContestBegan)
    return starts[-1].event if starts else None


def side_name(seen: Seen[ContestEntered]) -> Words:
    side = seen.event
    if side.character:
        return seen.who
    label = side.score.label if seen.has_numbers else None
    return label or msg("contests.card.second_side" if side.side else "contests.card.first_side")


def progress_of(story: Story) -> ContestProgress | None:
    if not (contest := story.from_last(ContestBegan)):
        return None
    began = contest.all(ContestBegan)[0].event
    first, second = (_side(contest, began, each) for each in contest.all(ContestEntered))
    odds = contest_odds(scores, began.regular) if (scores := known(began.scores)) else None
    return ContestProgress(began.regular, first, second, odds, _lead(contest))


def _side(contest: Story, began: ContestBegan, seen: Seen[ContestEntered]) -> ProgressSide:
    entered, scores = seen.event, known(began.scores)
    own, derivation = (entered.score.total, entered.derivation) if seen.has_numbers else (None, "")
    is_plain = not derivation or (began.stake == "called" and not entered.score.modifiers)
    rolled = scores[entered.side] if scores else None
    if rolled is not None and rolled != own:
        derivation = msg("contests.card.extreme", derivation=derivation, score=rolled)
        is_plain = False
    pulls = [
        Pull(each.roll.total if each.roll else None, has_succeeded(each.event.outcome))
        for each in contest.all(ContestRolled)
        if each.event.side == entered.side
    ]
    label = entered.label if entered.character else ""
    score = rolled if began.regular else own
    return ProgressSide(side_name(seen), label, score, derivation, pulls, is_plain)


def _lead(contest: Story) -> float:
    if decided := contest.last(ContestDecided):
        return 0 if decided.event.tied else 1 if decided.event.won else -1
    fought = contest.last(RoundFought)
    lead = fought.event.lead if fought and fought.has_numbers else 0
    return min(max(lead / _FULL_LEAD, -0.6), 0.6)
