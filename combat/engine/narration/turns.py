"""What a card says of encounters, maneuvers, holds and weapons."""

from typing import Any

from combat.engine.narration import gear
from combat.engine.narration.words import count, name
from combat.engine.secrecy.visibility import SeenEvent
from rules.fighting.grappling import TO_ESCAPE
from rules.fighting.maneuvers import MANEUVERS

_MANEUVERS = {
    "do_nothing": "does nothing",
    "move": "moves",
    "sprint": "sprints",
    "ready": "takes a Ready",
    "concentrate": "concentrates",
    "change_posture": "changes posture",
    "aim": "aims",
    "evaluate": "evaluates",
    "wait": "waits",
    "suppression_fire": "lays down suppression fire",
}
_TOWARD = {"aim": " at ", "evaluate": " ", "wait": " for "}
_MOVES = {
    "takedown": "take {} down",
    "pin": "pin {}",
    "choke": "choke {}",
    "break_free": "break free",
}
_ORDER = {
    "left": "leaves the fight",
    "moved": "has a new place in the order",
    "skipped": "is skipped for now",
    "resumed": "takes turns again",
}
_WEAPONS = {
    "ready": "{who} has {weapon} ready.",
    "unready": "{who}'s {weapon} is unready.",
    "drawn": "{who} draws {weapon}.",
    "dropped": "{who} drops {weapon}.",
    "stuck": "{who}'s {weapon} is stuck in the wound.",
    "broken": "{who}'s {weapon} is broken.",
    "stowed": "{who} has {weapon} put away.",
}
_WEAKNESSES = {"one_hand": ", with one hand", "loose": ", loosely"}


def sentence(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    data, who = event.data, name(event, "character")
    match event.type:
        case "turn_started":
            return f"Round {data['round']}: {who}"
        case "turn_ended" if event is card[0]:
            return f"{who}'s turn ends."
        case _ if gear.is_told(event, card):
            return None
        case "maneuver_taken":
            return _maneuver(event, who, card)
        case "edge_changed" if data.get("edge", "unseen") is None:
            return f"{who} loses focus."
        case "contest_decided" if not data["won"] and data["stake"] in _MOVES:
            if data["stake"] == "break_free":
                return f"{who} is held fast."
            return f"{name(event, 'target')} holds out."
        case "hold_changed":
            return _hold(event)
        case "weapon_changed" if not _is_a_throw(event, card):
            return _WEAPONS[data["state"]].format(who=who, weapon=data["weapon"])
        case "weapon_jammed":
            return f"{who}'s {data['weapon']} is stuck until the fight ends."
        case "magazine_changed":
            return _magazine(data, who)
        case "encounter_started":
            return (
                f"{data['name']} begins{': ' * bool(event.names)}{', '.join(event.names.values())}."
            )
        case "order_changed" if data["change"] == "joined":
            return (
                f"{', '.join(event.names.values())} join{'s' * (len(event.names) == 1)} the fight."
            )
        case "order_changed":
            return f"{', '.join(event.names.values())} {_ORDER[data['change']]}."
        case "encounter_ended":
            return f"{data['name']} is over."
    return None


def _maneuver(event: SeenEvent, who: str, card: list[SeenEvent]) -> str | None:
    data, maneuver = event.data, event.data["maneuver"]
    other = [each for id, each in event.names.items() if id != data["character"]]
    said = [f"{who} interrupts."] if data["interrupts"] else []
    if data["forfeit"]:
        said.append(f"{who}'s turn has gone to the contest.")
    elif maneuver == "concentrate" and data["weapon"]:
        is_told = any(each.type in ("spell_begun", "spell_cast", "spell_enlarged") for each in card)
        said += [] if is_told else [f"{who} concentrates on {data['weapon']}."]
    elif data["move"]:
        said.append(f"{who} tries to {_MOVES[data['move']].format(*other)}.")
    elif maneuver == "move" and data.get("after_moving"):
        said.append(f"{who} ends the move.")
    elif maneuver in _MANEUVERS:
        toward = _TOWARD[maneuver] + other[0] if data.get("target") else ""
        trigger = f": {data['trigger']}" if data.get("trigger") else ""
        said.append(f"{who} {_MANEUVERS[maneuver]}{toward}{trigger}.")
    elif maneuver not in ("attack", "feint"):
        title = MANEUVERS[maneuver].title
        said.append(f"{title}." if MANEUVERS[maneuver].attacks else f"{who} takes {title}.")
    return " ".join(said) or None


def _hold(event: SeenEvent) -> str | None:
    hold = event.data["hold"]
    holder, victim, kind = event.names[hold["holder"]], event.names[hold["victim"]], hold["kind"]
    grip = f"{holder}'s grip" if kind == "grapple" else f"the {kind}"
    match event.data["change"]:
        case "taken":
            weakly = _WEAKNESSES.get(hold["weakness"], ", weakly") if "weakness" in hold else ""
            return f"{victim} is caught in {grip}{weakly}."
        case "firmed":
            return f"{holder}'s grip on {victim} is firm."
        case "pinned":
            return f"{victim} is pinned."
        case "struggled" if kind != "grapple" and not hold.get("failures"):
            return f"{victim} works {grip} looser: {hold['successes']} of {TO_ESCAPE}."
        case "struggled" if kind != "grapple":
            return f"{victim} is still tangled."
        case "ended":
            return f"{victim} is free of {grip}."
    return None


def _is_a_throw(event: SeenEvent, card: list[SeenEvent]) -> bool:
    """A weapon that leaves the hand in the attack itself needs no telling."""
    earlier = {each.type: each.data for each in card if each.seq < event.seq}
    thrown = earlier.get("attack_declared", {}).get("delivery") == "thrown"
    return thrown and "attack_rolled" not in earlier


def _magazine(data: dict[str, Any], who: str) -> str | None:
    weapon, magazine = data["weapon"], data.get("magazine", {})
    load = [count(magazine["shots"], "shot")] if magazine.get("shots") else []
    load += [f"{magazine['spare']} spare"] if "spare" in magazine else []
    load += [magazine["ammunition"].replace("_", "-")] if "ammunition" in magazine else []
    match data["change"]:
        case "given" if "shots" in magazine:
            return f"{who} now has {magazine['shots']} × {weapon}."
        case "loading":
            return f"{who} is reloading {weapon}."
        case "loaded" | "set":
            state = "empty" if magazine.get("shots") == 0 else "loaded"
            return f"{who}'s {weapon} is {state}{': ' * bool(load)}{', '.join(load)}."
    return None
