"""A contest as a tug of war."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from combat.engine.narration.words import name
from combat.engine.secrecy.visibility import SeenEvent
from rules.core.odds import ContestOdds, contest_odds

_FULL_LEAD = 16  # an undecided round moves the rope a little, for each point of margin


class Pull(Struct, frozen=True):
    """One side's roll in one round."""

    total: int | None
    success: bool


class ProgressSide(Struct, frozen=True):
    """`score` is what he rolls against."""

    name: str
    label: str
    score: int | None
    derivation: str
    pulls: list[Pull]


class ContestProgress(Struct, frozen=True):
    """`lead` runs from 1, where the first side has won, to -1.

    The `odds` are those at the start. They are for a viewer who may know both scores.
    """

    regular: bool
    first: ProgressSide
    second: ProgressSide
    odds: ContestOdds | None
    lead: float


def latest_contest(card: list[SeenEvent]) -> list[SeenEvent]:
    """From its beginning to the end of the card. Empty if there is none."""
    starts = [n for n, each in enumerate(card) if each.type == "contest_began"]
    return card[starts[-1] :] if starts else []


def terms_of(rolled: SeenEvent, card: Sequence[SeenEvent]) -> dict[str, Any]:
    """Of the contest that this roll is in."""
    starts = [each for each in card if each.type == "contest_began" and each.seq < rolled.seq]
    return starts[-1].data if starts else {}


def progress_of(card: list[SeenEvent]) -> ContestProgress | None:
    if not (events := latest_contest(card)):
        return None
    began = events[0].data
    first, second = (_side(events, each) for each in events if each.type == "contest_entered")
    odds = contest_odds(tuple(began["scores"]), began["regular"]) if "scores" in began else None
    return ContestProgress(began["regular"], first, second, odds, _lead(events))


def _side(events: list[SeenEvent], entered: SeenEvent) -> ProgressSide:
    began, data = events[0].data, entered.data
    own, derivation = data.get("score", {}).get("total"), data.get("derivation", "")
    rolled = began["scores"][data["side"]] if "scores" in began else None
    if rolled not in (None, own):
        derivation += f"; {rolled} by Extreme Scores"
    pulls = [
        Pull(each.data.get("roll", {}).get("total"), each.data["outcome"].endswith("success"))
        for each in events
        if each.type == "contest_rolled" and each.data["side"] == data["side"]
    ]
    label = data["label"] if data["character"] else ""
    return ProgressSide(
        side_name(entered), label, rolled if began["regular"] else own, derivation, pulls
    )


def side_name(event: SeenEvent) -> str:
    """Of one that has entered, or rolled."""
    data = event.data
    if data["character"]:
        return name(event, "character")
    return str(data["score"]["label"] or f"The {('first', 'second')[data['side']]} side")


def _lead(events: list[SeenEvent]) -> float:
    latest = {each.type: each.data for each in events}
    if decided := latest.get("contest_decided"):
        return 0 if decided["tied"] else 1 if decided["won"] else -1
    return float(min(max(latest.get("round_fought", {}).get("lead", 0) / _FULL_LEAD, -0.6), 0.6))
