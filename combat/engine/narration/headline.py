"""An attack, in one sentence."""

from itertools import takewhile
from typing import Literal

from combat.engine.narration.words import armed_with, capital, cause_of, harm, name, times, where
from combat.engine.secrecy.visibility import SeenEvent

Tone = Literal["unfinished", "miss", "defended", "graze", "hit", "live"]

DEFENSES = {"dodge": "dodges", "parry": "parries", "block": "blocks"}
_LANDED = ("damage_ruled", "hold_changed", "check_rolled", "effect_began", "left_out", "foiled")


def on_target(events: list[SeenEvent]) -> list[SeenEvent]:
    """The part of a card that its headline tells: all before the blow strays to someone else."""
    return list(takewhile(lambda event: event.type != "strayed", events))


def attack_headline(events: list[SeenEvent]) -> tuple[str, Tone] | None:
    events = on_target(events)
    latest = {event.type: event for event in events}
    struck = [each for each in events if each.type == "wound_taken" and not each.data["secondary"]]
    if declared := latest.get("attack_declared"):
        attacker, target, weapon = (
            name(declared, "attacker"),
            name(declared, "target"),
            declared.data["label"],
        )
        blow = f"{attacker}'s {weapon}"
        if declared.data["feint"]:
            return _feint(attacker, target, latest.get("contest_decided"))
        if stopped := _stopped(events, blow, target):
            return stopped
        if not struck and "foiled" in latest and latest["foiled"].data["by"] == "cover":
            return f"{blow} hits the cover in front of {target}.", "miss"
        if not struck and not _has_landed(events):
            return f"{attacker} attacks {target}{armed_with(weapon)}.", "unfinished"
    elif struck:
        target, blow = name(struck[0], "target"), capital(cause_of(struck[0]))
    else:
        return None

    wounds, rolled = [each.data for each in struck], latest.get("attack_rolled")
    grazes = [each["grazes"] for each in wounds]
    if not wounds and "grazed" in latest:
        grazes = [latest["grazed"].data["levels"]]
    grazing = bool(grazes) and all(grazes)
    critical = rolled is not None and rolled.data["outcome"] == "critical_success"
    verb = "grazes" if grazing else "critically hits" if critical else "hits"
    story = f"{blow} {verb} {target}"
    if len(wounds) > 1:
        marked = 0 if grazing else sum(map(bool, grazes))
        story += times(len(wounds)) + (f" ({marked} grazing)" if marked else "")
    elif grazing:
        story += times(grazes[0])
    story += f"{where(wounds)}: {harm(wounds)}" if wounds else ""
    return f"{story}.", "graze" if grazing else "hit"


def _feint(attacker: str, target: str, decided: SeenEvent | None) -> tuple[str, Tone]:
    if decided is None:
        return f"{attacker} feints at {target}.", "unfinished"
    if not decided.data["won"]:
        return f"{target} sees through {attacker}'s Feint.", "defended"
    penalty = f": -{decided.data['margin']} to defend" if "margin" in decided.data else ""
    return f"{attacker}'s Feint fools {target}{penalty}.", "hit"


def _stopped(events: list[SeenEvent], blow: str, target: str) -> tuple[str, Tone] | None:
    rolled = next((each.data for each in events if each.type == "attack_rolled"), None)
    if rolled is None:
        spoiled = any(each.type == "foiled" for each in events)
        return (f"{blow} never reaches {target}.", "miss") if spoiled else None
    slipped = any(each.data.get("result") == "a solid hit" for each in events)
    if not (rolled["hits"] or slipped):
        badly = ": a critical miss" if rolled["outcome"] == "critical_failure" else ""
        return f"{blow} misses {target}{badly}.", "miss"
    defenses = [each.data for each in events if each.type == "defense_rolled"]
    if sum(each["avoided"] for each in defenses) >= max(rolled["hits"], 1):
        return f"{target} {DEFENSES[defenses[-1]['defense']]} {blow}.", "defended"
    return None


def _has_landed(events: list[SeenEvent]) -> bool:
    """For a blow that leaves no wound: something came of it once the defenses were over."""
    last = max(
        (n for n, each in enumerate(events) if each.type in ("defense_rolled", "undefended")),
        default=len(events),
    )
    return any(each.type in _LANDED for each in events[last + 1 :])
