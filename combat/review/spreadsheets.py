"""Rolls and wounds as CSV. A cell is empty where the viewer may not see the number."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from combat.engine.narration.tug import terms_of
from combat.engine.narration.words import name
from combat.engine.secrecy.visibility import SeenEvent
from combat.review.blows import traced
from combat.review.history import Told, VisibleHistory
from combat.review.rolls import Throws

Row = Iterable[object]

_WHEN = ("seq", "card", "time_utc")
_ROLL = ("purpose", "dice", "faces", "total", "real_dice", "score", "outcome", "rolled_against")
_OUTLINE = ("cause", "by", "location", "severity", "grazes", "crippled")
_SUMS = ("rolled", "type", "basic", "dr", "penetrating", "absorbed")
_COSTS = ("injury", "fatigue", "hp")
_PREVENTERS = ("graze", "armor", "toughness")
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")  # noqa: RUF001


def rolls_csv(history: VisibleHistory) -> Iterator[bytes]:
    return _csv((*_WHEN, "player", "character", *_ROLL), _rolls(history))


def wounds_csv(history: VisibleHistory) -> Iterator[bytes]:
    prevented = (f"prevented_by_{each}" for each in _PREVENTERS)
    header = (*_WHEN, "attacker", "target", *_OUTLINE, *_SUMS, *_COSTS, *prevented)
    events = (event for told in history.standing() for event in traced(told.events))
    return _csv(header, (_wound(event) for event in events if event.type == "wound_taken"))


def _when(event: SeenEvent) -> Row:
    return event.seq, event.exchange, f"{event.time:%Y-%m-%d %H:%M:%S}"


def _rolls(history: VisibleHistory) -> Iterator[Row]:
    throws = Throws(history)
    for told in history.standing():
        for event, roll, player in throws.read(told):
            data, faces = event.data, " ".join(map(str, roll.faces or ()))
            who = (player, event.names.get(roll.roller or 0))
            dice = (roll.purpose, roll.dice, faces, roll.total, roll.entered)
            label = data["score"]["label"] if data.get("score") else None
            yield (*_when(event), *who, *dice, _score(event, told), data.get("outcome"), label)


def _score(event: SeenEvent, told: Told) -> object:
    """Under Extreme Scores it follows from both sides', and so takes the right to see both."""
    data = event.data
    if event.type == "contest_rolled" and (terms := terms_of(event, told.events)).get("regular"):
        return terms["scores"][data["side"]] if "scores" in terms else None
    return data["score"]["total"] if data.get("score") else data.get("against")


def _wound(event: SeenEvent) -> Row:
    data = event.data
    return (
        *_when(event),
        data["attacker"] and name(event, "attacker"),
        name(event, "target"),
        *map(data.get, _OUTLINE),
        *map(data.get("arithmetic", {}).get, _SUMS),
        *map(data.get, _COSTS),
        *map(data.get("prevented", {}).get, _PREVENTERS),
    )


def _csv(header: Row, rows: Iterator[Row]) -> Iterator[bytes]:
    """Excel takes a file for UTF-8 only if it has the mark. Where it splits cells at semicolons,
    the quotes keep a name with one in its cell.
    """
    yield "\ufeff".encode()
    rows = chain([header], rows)
    while batch := list(islice(rows, 1000)):
        text = io.StringIO()
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in batch)
        yield text.getvalue().encode()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_SIGNS):
        return f"'{value}"
    return value
