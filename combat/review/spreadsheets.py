"""Rolls and wounds as CSV. A cell is empty where the viewer may not see the number.

Programs read these files, so they are in English for every reader.
"""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from combat.engine.features.chat.events import DiceRolled
from combat.engine.features.contests.events import ContestRolled
from combat.engine.features.contests.progress import terms_of
from combat.engine.features.injury.events import WoundTaken
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import AnySeen, Seen, known
from combat.engine.values.rolls import Score
from combat.review.blows import traced_cause
from combat.review.history import VisibleHistory
from combat.review.rolls import Throws
from rules.core.message import Message
from wording.text import english

Row = Iterable[object]

_WHEN = ("seq", "card", "time_utc")
_ROLL = ("purpose", "dice", "faces", "total", "real_dice", "score", "outcome", "rolled_against")
_OUTLINE = ("by", "location", "severity", "grazes", "crippled")
_SUMS = ("rolled", "type", "basic", "dr", "penetrating", "absorbed")
_COSTS = ("injury", "fatigue", "hp")
_PREVENTERS = ("graze", "armor", "toughness")
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")  # noqa: RUF001


def rolls_csv(history: VisibleHistory) -> Iterator[bytes]:
    return _csv((*_WHEN, "player", "character", *_ROLL), _rolls(history))


def wounds_csv(history: VisibleHistory) -> Iterator[bytes]:
    prevented = (f"prevented_by_{each}" for each in _PREVENTERS)
    header = (*_WHEN, "attacker", "target", "cause", *_OUTLINE, *_SUMS, *_COSTS, *prevented)
    stories = (told.story for told in history.standing())
    return _csv(
        header, (_wound(seen, story) for story in stories for seen in story.all(WoundTaken))
    )


def _when(seen: AnySeen) -> Row:
    return seen.seq, seen.exchange, f"{seen.time:%Y-%m-%d %H:%M:%S}"


def _rolls(history: VisibleHistory) -> Iterator[Row]:
    throws = Throws(history)
    for told in history.standing():
        for seen, roll, player in throws.read(told):
            who = (player, seen.names.get(roll.roller or 0))
            faces = " ".join(map(str, roll.faces or ()))
            dice = (roll.purpose, roll.dice, faces, roll.total, roll.entered)
            score, outcome = _fields(seen.event, ("score", "outcome"))
            against = _against(seen, score, told.story)
            yield (*_when(seen), *who, *dice, against, outcome, score and score.label)


def _against(seen: AnySeen, score: Score | None, story: Story) -> int | None:
    """Under Extreme Scores it follows from both sides', and so takes the right to see both."""
    match event := seen.event:
        case ContestRolled() if (terms := terms_of(seen, story)) and terms.regular:
            return scores[event.side] if (scores := known(terms.scores)) else None
        case DiceRolled():
            return event.against
    return score.total if score else None


def _wound(seen: Seen[WoundTaken], story: Story) -> Row:
    wound = seen.event
    return (
        *_when(seen),
        wound.attacker and seen.name(wound.attacker),
        seen.name(wound.target),
        traced_cause(seen.seq, wound, story),
        *_fields(wound, _OUTLINE),
        *_fields(known(wound.arithmetic), _SUMS),
        *_fields(wound, _COSTS),
        *_fields(known(wound.prevented), _PREVENTERS),
    )


def _fields(source: object, columns: Iterable[str]) -> list[Any]:
    """Each is named for its column. None is one that is absent, or may not be seen."""
    return [known(getattr(source, column, None)) for column in columns]


def _csv(header: Row, rows: Iterator[Row]) -> Iterator[bytes]:
    """Excel takes a file for UTF-8 only if it has the mark. Where it splits cells at semicolons,
    the quotes keep a name with one in its cell.
    """
    yield "\ufeff".encode()
    rows = chain([header], rows)
    while batch := list(islice(rows, 1000)):
        buffer = io.StringIO()
        csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in batch)
        yield buffer.getvalue().encode()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Message):
        value = english(value)
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_SIGNS):
        return f"'{value}"
    return value
