"""Tells talk from a command, and finds the reader of each command."""

import re
from difflib import get_close_matches

import msgspec

from combat.engine.chat_commands import talk
from combat.engine.chat_commands.forms import FORMULAS, SLASHES, Meaning, Slash
from combat.engine.chat_commands.names import Speaker, bad_line, either
from combat.engine.chat_commands.roll_markup import Opened, opened, plain
from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.chat.commands import Line, Say
from rules.core.message import Message, msg

LONGEST = 300  # of a line that is no message

_OTHER_PREFIX = re.compile(r"[!\\.?](r|roll)\s*[0-9\[]", re.IGNORECASE)  # as dice bots have them
_BY_WORD = {word: slash for slash in SLASHES for word in slash.words}


def read_line(scene: Scene, line: Line) -> Meaning:
    speaker, text = Speaker(scene, line.character, line.target), line.text.strip()
    inner = opened(text) if text.startswith("[") else Opened(text)
    if inner.text.startswith("/") and not inner.blind:
        command = _slashed(speaker, inner.text[1:].lstrip())
    elif found := _OTHER_PREFIX.match(text):
        raise bad_line(msg("line.needs_a_slash", word=found[1]))
    elif talk.is_roll(speaker, plain(text[:LONGEST])):
        command = _slashed(speaker, f"r {text}")
    elif roll := talk.roll_within(speaker, plain(text)):
        raise bad_line(msg("line.roll_among_words", roll=roll))
    else:
        return Say(text)
    # What is typed has the limits of what is sent, and a replay reads it back under them.
    try:
        return msgspec.convert(command.as_json(), type(command))
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at ")
        field = re.findall("[a-z_]+", path)[-1]
        raise bad_line(msg("line.out_of_range", field=field, problem=problem)) from None


def _slashed(speaker: Speaker, text: str) -> Meaning:
    word = re.split(r"[^-a-zA-Z?]|-(?![a-zA-Z])", text, maxsplit=1)[0]
    slash, rest = _find(word.lower()), text[len(word) :].strip()
    if slash.read is None:
        raise Refusal("help", _help(), "text")
    if not slash.is_message:
        rest = plain(rest)
        if len(rest) > LONGEST:
            raise bad_line(msg("line.too_long", word=word, most=LONGEST))
    if command := slash.read(speaker, rest):
        return command
    raise bad_line(msg("line.unreadable", typed=text[:40], examples=either(slash.examples)))


def _find(word: str) -> Slash:
    if word in _BY_WORD:
        return _BY_WORD[word]
    begun = [each for each in _BY_WORD if word and each.startswith(word)]
    near = begun or get_close_matches(word[:40], list(_BY_WORD), 1, 0.5)
    if near:
        raise bad_line(msg("line.misspelt_command", word=word[:40], nearest=near[0]))
    raise bad_line(msg("line.unknown_command", word=word[:40]))


def _help() -> Message:
    forms = (*FORMULAS, *SLASHES)
    lines = (msg("help.line", examples=each.examples, purpose=each.purpose) for each in forms)
    return msg("help.lines", lines=tuple(lines))
