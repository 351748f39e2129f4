"""What makes an exchange stand out."""

from collections.abc import Iterator
from typing import Literal, get_args

from combat.engine.secrecy.visibility import SeenEvent

# The gravest first.
Mark = Literal["death", "knockout", "critical", "blast", "contest", "graze", "wound"]


def marks_of(events: list[SeenEvent]) -> list[Mark]:
    found = {mark for event in events for mark in _marks(event)}
    return [mark for mark in get_args(Mark) if mark in found]


def _marks(event: SeenEvent) -> Iterator[Mark]:
    data = event.data
    match event.type:
        case "attack_rolled" | "defense_rolled" | "spell_cast" | "check_made":
            if (data.get("outcome") or "").startswith("critical"):
                yield "critical"
        case "status_changed" if "dead" in data["gained"]:
            yield "death"
        case "status_changed" if {"unconscious", "mortally_wounded"} & set(data["gained"]):
            yield "knockout"
        case "detonated":
            yield "blast"
        case "contest_began":
            yield "contest"
        case "foiled" if data["by"] == "graze":
            yield "graze"
        case "wound_taken":
            if data["grazes"]:
                yield "graze"
            if data["severity"] != "none":
                yield "wound"
