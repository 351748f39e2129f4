"""A line for each event, even for those that a card passes over."""

from collections.abc import Sequence

from msgspec import Struct

from combat.engine.core import dispatch
from combat.engine.narration.phrases import stopped
from combat.engine.narration.story import Story
from combat.engine.narration.workings import Working
from combat.engine.secrecy.visibility import AnySeen
from rules.core.message import Words, commas, msg, sentences


class EventLine(Struct, frozen=True):
    seq: int
    type: str
    text: Words
    faces: tuple[int, ...]


def lines_of(events: Sequence[AnySeen]) -> list[EventLine]:
    story = Story(events)
    return [line_of(seen, story) for seen in events]


def line_of(seen: AnySeen, story: Story) -> EventLine:
    text = (
        _its_own(seen, story) or _as_worked(seen, story) or story.sentence(seen) or _by_name(seen)
    )
    return EventLine(seen.seq, seen.event.type, text, (seen.roll and seen.roll.faces) or ())


def _its_own(seen: AnySeen, story: Story) -> Words | None:
    line = dispatch.EVENTS[type(seen.event)].line
    return line(seen, story) if line else None


def _as_worked(seen: AnySeen, story: Story) -> Words | None:
    workings = story.workings(seen)
    return sentences(map(_in_a_line, workings)) if workings else None


def _in_a_line(working: Working) -> Words:
    label, text, result = working.label, working.text, working.result
    if text and result:
        return msg("line.worked", label=label, text=text, result=result)
    return msg("line.stated", label=label, text=text or result)


def _by_name(seen: AnySeen) -> Words:
    cast = commas(seen.names.values()) if seen.names else None
    return stopped(msg(f"event.{seen.event.type}"), cast)
