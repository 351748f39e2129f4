"""A stretch of play in Markdown, for a wiki or a chat."""

import re
from collections.abc import Iterator
from itertools import islice

from campaigns.importers.text import one_line
from combat.engine.narration import Card
from combat.engine.narration.blows import REMINDER
from combat.engine.narration.words import count, unreversed
from combat.review.history import Told, VisibleHistory
from combat.review.marks import marks_of
from combat.review.notes import notes_in
from combat.review.statistics import Statistics, statistics_of
from combat.review.tallies import Harm, Rate

_FATES = {"dead": "died", "mortally_wounded": "was mortally wounded", "unconscious": "passed out"}
_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&$]|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def recap(history: VisibleHistory) -> Iterator[bytes]:
    """The title goes first by itself, so that the download begins before the log is read."""
    yield f"# {_plain(history.stretch.title)}\n".encode()
    lines = _lines(history)
    while batch := list(islice(lines, 500)):
        yield "".join(f"{line}\n" for line in batch).encode()


def _plain(text: str) -> str:
    """On one line, with no markup of its own, and no @ that would ping a chat's members."""
    line = _MARKUP.sub(r"\\\g<0>", one_line(unreversed(text)))
    return _LIST_NUMBER.sub(r"\1\\\2", line).replace("@", "@\u200b")


def _lines(history: VisibleHistory) -> Iterator[str]:
    figures = statistics_of(history)
    if history.lens.viewer.member:
        yield "\n*This copy has secrets in it. It is not for the whole table.*"
    yield from _section("Who did what", _table(figures))
    falls = [f"- {_plain(f'{f.name} {_FATES[f.fate]}. {f.reason}')}" for f in figures.falls]
    yield from _section("Who went down", falls)
    notes = [
        f"- **{_plain(each.note.author_name)}:** {_plain(each.note.text)}"
        + (f" *({_plain(each.title)})*" if each.title else "")
        for each in notes_in(history).results
        if each.note.text
    ]
    yield from _section("Notes", notes)
    yield from _story(history)


def _section(title: str, lines: list[str]) -> list[str]:
    return ["", f"## {title}", "", *lines] if lines else []


def _table(figures: Statistics) -> list[str]:
    rows = [
        f"| {_plain(each.name)} | {_rate(each.hits)} | {_rate(each.defenses)} "
        f"| {_harm(each.dealt)} | {_harm(each.taken)} |"
        for each in figures.characters
    ]
    head = ["| | Hit | Defended | Dealt | Took |", "|---|---|---|---|---|"]
    return head + rows if rows else []


def _rate(rate: Rate) -> str:
    return f"{rate.count} of {rate.of}" if rate.of else "–"


def _harm(harm: Harm) -> str:
    parts = [f"{harm.injury} injury"] * (harm.wounds > harm.untold)
    parts += [count(harm.untold, "wound")] * bool(harm.untold)
    return " and ".join(parts) or "–"


def _story(history: VisibleHistory) -> Iterator[str]:
    """The blows that told, and rewards. A heading waits until there is something under it."""
    headings, round = {2: "What happened"}, 0
    for told in history.standing():
        for event in told.events:
            if event.type == "encounter_started":
                headings, round = {2: event.data["name"]}, 0
            elif event.type == "encounter_ended":
                headings = {2: "Afterwards"}
            elif event.type == "turn_started" and event.data["round"] != round:
                round = event.data["round"]
                headings[3] = f"Round {round}"
        if card := _worth_telling(told):
            for depth, heading in headings.items():
                yield f"\n{'#' * depth} {_plain(heading)}" + "\n" * (depth == max(headings))
            headings = {}
            yield from _bullets(card)


def _worth_telling(told: Told) -> Card | None:
    rewarded = any(event.type == "awarded" for event in told.events)
    card = told.card if rewarded or marks_of(told.events) else None
    return None if card and card.kind == "turn" and not card.notes else card


def _bullets(card: Card) -> Iterator[str]:
    notes = [each for each in card.notes if not each.startswith(REMINDER)]
    said = notes if card.kind == "turn" else [card.title, *notes]
    yield f"- {_plain(' '.join(said))}"
    for check in card.checks:
        yield f"  - {_plain(f'{check.name}: {check.result}.')}"
    for row in card.victims:
        yield f"  - {_plain(' '.join([f'{row.name}: {row.harm or row.dive}.', *row.notes]))}"
