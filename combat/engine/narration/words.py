"""Turns of phrase that the narration shares."""

from bisect import bisect_right
from collections.abc import Callable
from operator import attrgetter
from typing import Any

from combat.engine.secrecy.visibility import SeenEvent
from combat.engine.values.fighting import A_COLLISION, AN_ATTACK, SOMEONE
from rules.damage.effects import DAY, HOUR, MINUTE

_SEVERITIES = {"none": "no injury", "minor": "a minor wound", "major": "a major wound"}


def run_ending_at(
    event: SeenEvent, card: list[SeenEvent], key: Callable[[dict[str, Any]], object]
) -> list[SeenEvent]:
    """The events like this one, if it is the last of them. A week of rest has thousands."""

    def is_alike(other: SeenEvent) -> bool:
        return other.type == event.type and key(other.data) == key(event.data)

    later = range(bisect_right(card, event.seq, key=attrgetter("seq")), len(card))
    return [] if any(is_alike(card[at]) for at in later) else list(filter(is_alike, card))


def name(event: SeenEvent, role: str) -> str:
    return event.names.get(event.data.get(role) or 0, SOMEONE)


def cause_of(wound: SeenEvent) -> str:
    """One who is run into is named as the viewer knows him."""
    if wound.data["cause"] == A_COLLISION and wound.data["attacker"]:
        return name(wound, "attacker")
    return str(wound.data["cause"] or "something")


def armed_with(label: str) -> str:
    return "" if label == AN_ATTACK else f" with {label}"


def unreversed(text: str) -> str:
    """A right-to-left override in a name would turn a later 12 into 21."""
    return text.replace("\u202e", "")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def times(number: int) -> str:
    return {1: "", 2: " twice", 3: " three times"}.get(number, f" {number} times")


def listed(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def duration(seconds: int) -> str:
    parts = []
    for unit, noun in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (1, "second")):
        whole, seconds = divmod(seconds, unit)
        parts += [count(whole, noun)] if whole else []
    return listed(parts)


def worst(wounds: list[dict[str, Any]]) -> str:
    return str(max((each["severity"] for each in wounds), key=list(_SEVERITIES).index))


def are_numbered(wounds: list[dict[str, Any]]) -> bool:
    """Even his own wound has no numbers, if it came through an NPC's body."""
    return all("injury" in each for each in wounds)


def harm(wounds: list[dict[str, Any]]) -> str:
    """In numbers for a viewer who has them, and otherwise in a word."""
    severity = worst(wounds)
    if not are_numbered(wounds) or severity == "none":
        return _SEVERITIES[severity]
    injury, fatigue = (sum(each[field] for each in wounds) for field in ("injury", "fatigue"))
    costs = [f"{injury} injury"] * bool(injury) + [f"{fatigue} FP"] * bool(fatigue)
    return " and ".join(costs) + (", a major wound" if severity == "major" else "")


def where(wounds: list[dict[str, Any]]) -> str:
    places = list(dict.fromkeys(each["location_name"].lower() for each in wounds))
    return "" if places in ([], ["torso"]) else f" in the {', '.join(places)}"
