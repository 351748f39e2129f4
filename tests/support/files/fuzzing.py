"""Makes hard inputs from good ones, and gives a reader so much time for each."""

import json
import os
import signal
from contextlib import contextmanager
from copy import deepcopy
from xml.etree import ElementTree

ROUNDS = int(os.environ.get("FLESHWOUND_TEST_FUZZ", "1"))
BUDGET_SECONDS = 3  # of CPU. The slowest input takes a fifth of that

_BITS = [
    *"[]()<>{}|/@#*!?:;+-=×x,.'\"&\\_ \t\n019dA•ß٣²İ\u202e\u00a0",
    *("\u0301\u0316", "&#769;&#790;", "&#1", "+1", "x9999999", "1d ", " or ", "@a@", "1e999999"),
]
# A pattern may take these for each other, where `int` or a dict does not.
_LOOKALIKES = ["i\u0131", "s\u017f", "k\u212a", "1\u0661", "2²", " \u00a0", " \x1f", " \n"]
_NUMBERS = [0, -1, 1e9, -1e9, 999_999_999, 1e-300, 1e300, "1e999999", "nan", "9" * 5000]


class TooSlow(AssertionError):
    pass


@contextmanager
def budget(given):
    """The timer counts this process's CPU time, so a busy machine does not run it down."""

    def stop(*_):
        raise TooSlow(f"Over {BUDGET_SECONDS} s for {given[:200]!r}...{given[-200:]!r}")

    before = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, BUDGET_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def _fragment(chance, text, at):
    start = chance.choice([at, chance.randint(0, len(text))])
    own = text[start : start + chance.choice([1, 2, 3, 5, 9, 20])]
    bit = chance.choice(_BITS)
    return chance.choice([own, own, bit, own + bit]) or bit


def mangled(chance, text):
    text = text.replace(*chance.choice(_LOOKALIKES), chance.choice([0, 0, 1, -1]))
    for _ in range(chance.randint(1, 4)):
        at = chance.randint(0, len(text))
        text = text[:at] + _fragment(chance, text, at) + text[at + chance.randint(0, 3) :]
    return text


def pumped(chance, text, length):
    """With a fragment repeated up to that length, which is what makes a pattern backtrack."""
    at = chance.randint(0, len(text))
    unit, ending = _fragment(chance, text, at), chance.choice([text[at:], text[at:], "!"])
    return text[:at] + unit * ((length - len(text) - 1) // len(unit)) + ending


def swollen(chance, file, times):
    """A JSON or XML file with a few rows repeated, texts pumped or numbers made huge."""
    if file.startswith("{"):
        document = json.loads(file)
        for node, key in chance.sample(list(places_in(document)), 6):
            node[key] = _swollen_value(chance, node[key], times)
        return json.dumps(document)
    root = ElementTree.fromstring(file)
    for parent, child in chance.sample([(each, x) for each in root.iter() for x in each], 6):
        if len(child):
            parent.extend([deepcopy(child)] * _copies(ElementTree.tostring(child), times))
        else:
            child.text = str(_swollen_value(chance, child.text or "", times))
    return ElementTree.tostring(root, "unicode")


def places_in(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places_in(node[key])


def _swollen_value(chance, value, times):
    if isinstance(value, list):
        return deepcopy(value) * _copies(json.dumps(value), times)
    if isinstance(value, dict | bool):
        return value
    if isinstance(value, str) and not value.isdigit():
        return pumped(chance, value, 100 * times)
    return chance.choice(_NUMBERS)


def _copies(text, times):
    return max(min(times, 500 * times // len(text)), 1)
