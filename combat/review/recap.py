"""A stretch of play in Markdown, for a wiki or a chat."""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from campaigns.importers.text import one_line
from combat.engine.features.attacks.narrate import reminders
from combat.engine.features.encounters.events import EncounterEnded, EncounterStarted
from combat.engine.features.injury.phrases import injury_of
from combat.engine.features.party.events import Awarded
from combat.engine.features.turns.events import TurnStarted
from combat.engine.narration.phrases import as_written, stopped
from combat.engine.viewing.cards import Card
from combat.review.history import Told, VisibleHistory
from combat.review.marks import marks_of
from combat.review.notes import notes_in
from combat.review.statistics import Statistics, statistics_of
from combat.review.tallies import Harm, Rate
from rules.core.message import Words, listed, msg, sentences
from wording.text import text

_COLUMNS = (msg("recap.hit"), msg("recap.defended"), msg("recap.dealt"), msg("recap.took"))
_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&$]|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def recap(history: VisibleHistory) -> Iterator[bytes]:
    """The title goes first by itself, so that the download begins before the log is read."""
    yield f"# {_plain(history.stretch.title)}\n".encode()
    lines = _lines(history)
    while batch := list(islice(lines, 500)):
        yield "".join(f"{line}\n" for line in batch).encode()


def _plain(words: Words) -> str:
    """On one line, with no markup of its own, and no @ that would ping a chat's members."""
    line = _MARKUP.sub(r"\\\g<0>", one_line(text(as_written(words))))
    return _LIST_NUMBER.sub(r"\1\\\2", line).replace("@", "@\u200b")


def _lines(history: VisibleHistory) -> Iterator[str]:
    figures = statistics_of(history)
    if history.lens.viewer.member:
        warning = msg("recap.has_secrets")
        yield f"\n*{_plain(warning)}*"
    yield from _section(msg("recap.who_did_what"), _table(figures))
    falls = (
        msg(f"recap.fate.{each.fate}", who=each.name, reason=each.reason) for each in figures.falls
    )
    yield from _section(msg("recap.who_went_down"), [f"- {_plain(each)}" for each in falls])
    notes = [
        f"- **{_plain(each.note.author_name)}:** {_plain(each.note.text)}"
        + (f" *({_plain(each.title)})*" if each.title else "")
        for each in notes_in(history).results
        if each.note.text
    ]
    yield from _section(msg("recap.notes"), notes)
    yield from _story(history)


def _section(title: Words, lines: list[str]) -> list[str]:
    return ["", f"## {_plain(title)}", "", *lines] if lines else []


def _table(figures: Statistics) -> list[str]:
    rows = [
        f"| {_plain(each.name)} | {_rate(each.hits)} | {_rate(each.defenses)} "
        f"| {_harm(each.dealt)} | {_harm(each.taken)} |"
        for each in figures.characters
    ]
    head = [f"| | {' | '.join(map(_plain, _COLUMNS))} |", "|---|---|---|---|---|"]
    return head + rows if rows else []


def _rate(rate: Rate) -> str:
    return text(msg("recap.rate", count=rate.count, tries=rate.of)) if rate.of else "–"


def _harm(harm: Harm) -> str:
    parts = [injury_of(harm.injury)] * (harm.wounds > harm.untold)
    parts += [msg("recap.wounds", count=harm.untold)] * bool(harm.untold)
    return text(listed(parts)) or "–"


def _story(history: VisibleHistory) -> Iterator[str]:
    """The blows that told, and rewards. A heading waits until there is something under it."""
    headings: dict[int, Words] = {2: msg("recap.what_happened")}
    round = 0
    for told in history.standing():
        for seen in told.story.events:
            match event := seen.event:
                case EncounterStarted():
                    headings, round = {2: event.name}, 0
                case EncounterEnded():
                    headings = {2: msg("recap.afterwards")}
                case TurnStarted() if event.round != round:
                    round = event.round
                    headings[3] = msg("recap.round", round=round)
        if card := _worth_telling(told):
            for depth, heading in headings.items():
                yield f"\n{'#' * depth} {_plain(heading)}" + "\n" * (depth == max(headings))
            headings = {}
            yield from _bullets(card, omitted=reminders(told.story))


def _worth_telling(told: Told) -> Card | None:
    card = told.card if told.story.has(Awarded) or marks_of(told.story) else None
    if card and card.reminders:
        card = replace(card, notes=card.notes[: card.reminders[0].note])
    return None if card and card.kind == "turn" and not card.notes else card


def _bullets(card: Card, omitted: list[Words]) -> Iterator[str]:
    notes = [each for each in card.notes if each not in omitted]
    yield f"- {_plain(sentences(notes if card.kind == 'turn' else [card.title, *notes]))}"
    for check in card.checks:
        yield f"  - {_plain(stopped(check.name, check.result))}"
    for row in card.victims:
        yield f"  - {_plain(sentences([stopped(row.name, row.harm or row.dive), *row.notes]))}"
