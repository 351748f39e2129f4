"""Where several hits land at once, a card tells how they came out, and not each in its turn."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from msgspec.structs import replace

from combat.engine.narration.words import worst
from combat.engine.secrecy.visibility import SeenEvent
from combat.engine.values.fighting import STUNS

_OUT = {"unconscious", "mortally_wounded", "dead"}
# What makes it untrue to tell of a roll that succeeded.
_BELIED_BY = {"knockdown": {*STUNS, *_OUT}, "balance": {"lying"}, "holding": _OUT}


def summed_up(card: list[SeenEvent]) -> list[SeenEvent]:
    """The events to tell. A passage of time keeps its order, and an older card its words."""
    if not any(each.type == "afflicted" or _conditions(each) is not None for each in card):
        return card
    card = _without_the_belied(card)
    if any(each.type == "time_passed" for each in card):
        return card
    return _with_totals(_once(_without_the_overtaken(card)))


def _conditions(event: SeenEvent) -> list[str] | None:
    return event.data.get("conditions") if event.type == "wound_taken" else None


def _has_passed(event: SeenEvent) -> bool:
    return event.type == "check_rolled" and event.data["outcome"].endswith("success")


def _without_the_belied(card: list[SeenEvent]) -> list[SeenEvent]:
    plights = defaultdict[int, set[str]](set)
    for event in card:
        if event.type == "status_changed":
            plights[event.data["character"]] |= {*event.data["gained"], event.data["posture"]}
        elif event.type == "wound_taken":
            plights[event.data["target"]].update(_conditions(event) or ())

    def is_belied(event: SeenEvent) -> bool:
        plight = plights[event.data["character"]]
        return not plight.isdisjoint(_BELIED_BY.get(event.data["check"], ()))

    return [each for each in card if not (_has_passed(each) and is_belied(each))]


def _without_the_overtaken(card: list[SeenEvent]) -> list[SeenEvent]:
    """One who ends up dead is not also stunned, or unconscious."""
    ended: dict[int, set[str]] = {}
    kept = []
    for event in reversed(card):
        if event.type == "status_changed":
            id, gained = event.data["character"], set(event.data["gained"])
            is_overtaken = id in ended and gained <= ended[id]
            if gained & _OUT:
                ended.setdefault(id, set()).update(event.data["lost"])
            if is_overtaken:
                continue
        kept.append(event)
    return kept[::-1]


def _subject(event: SeenEvent) -> Hashable:
    """Events with one subject tell of the same thing."""
    data = event.data
    match event.type:
        case "check_rolled":
            return data["character"], data["check"], data["about"]
        case "effect_began" | "effect_ended":
            return data["character"], data["name"]
        case "foiled" if data["by"] == "armor":
            return data["target"], data.get("what")
    return event.seq


def _once(card: list[SeenEvent]) -> list[SeenEvent]:
    """The last word on each subject, except that a failed roll outweighs one that succeeded."""
    last = {_subject(each): each for each in sorted(card, key=lambda each: not _has_passed(each))}
    return [each for each in card if last[_subject(each)] is each]


def _with_totals(card: list[SeenEvent]) -> list[SeenEvent]:
    """Knockback adds up, and so do the doses of one poison. A limb is crippled once."""
    wounds = {each.seq: dict(each.data) for each in card if each.type == "wound_taken"}
    latest: dict[Hashable, dict[str, Any]] = {}

    def earlier(wound: dict[str, Any], *what: str) -> dict[str, Any] | None:
        key = (wound["target"], *what)
        found, latest[key] = latest.get(key), wound
        return found

    for wound in wounds.values():
        if wound["crippled"] and (before := earlier(wound, "crippled", wound["location_name"])):
            wound["dismembered"] |= before["dismembered"]
            before["crippled"] = False
        if _knockback(wound) and (before := earlier(wound, "knockback")):
            yards = _knockback(before) + _knockback(wound)
            wound["arithmetic"] = wound["arithmetic"] | {"knockback": yards}
            before["arithmetic"] = before["arithmetic"] | {"knockback": 0}
        is_a_dose = wound["secondary"] and wound["by"] == "blow"
        if is_a_dose and (before := earlier(wound, "dose", wound["cause"], wound["location_name"])):
            wound["severity"] = worst([before, wound])
            for cost in {"injury", "fatigue"} & wound.keys() & before.keys():
                wound[cost] += before[cost]
            before["by"] = "sum"  # which has no sentence of its own
    return [replace(each, data=wounds[each.seq]) if each.seq in wounds else each for each in card]


def _knockback(wound: dict[str, Any]) -> int:
    return int(wound["arithmetic"]["knockback"]) if "arithmetic" in wound else 0
