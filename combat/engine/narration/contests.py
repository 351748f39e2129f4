"""What a card says of a contest, a Power Parry or a volley."""

from typing import Any

from combat.engine.narration.headline import Tone, on_target
from combat.engine.narration.tug import latest_contest, side_name
from combat.engine.narration.words import harm, name, where
from combat.engine.secrecy.visibility import SeenEvent


def contest_headline(card: list[SeenEvent]) -> tuple[str, Tone | None] | None:
    card = on_target(card)
    if not (events := latest_contest(card)):
        return _stopped(card)
    first, second = (each for each in events if each.type == "contest_entered")
    latest = {each.type: each for each in events}
    if events[0].data["stake"] == "called":
        return _called(events[0].data, first, second, latest.get("contest_decided")), None
    beams = [f"{side_name(each)}'s {each.data['label']}" for each in (first, second)]
    if "contest_decided" not in latest:
        return f"{beams[0]} meets {beams[1]}.", "unfinished"
    decided = latest["contest_decided"].data
    if decided["tied"]:
        return f"{beams[0]} and {beams[1]} cancel out.", "defended"
    winner, loser = beams if decided["won"] else beams[::-1]
    wounds = [
        each.data for each in events if each.type == "wound_taken" and not each.data["secondary"]
    ]
    victim = side_name(second if decided["won"] else first)
    cost = f": {victim} takes {harm(wounds)}{where(wounds)}" if wounds else ""
    return f"{winner} overpowers {loser}{cost}.", "hit"


def _called(
    began: dict[str, Any], first: SeenEvent, second: SeenEvent, decided: SeenEvent | None
) -> str:
    title = began["title"] or f"A {'Regular' if began['regular'] else 'Quick'} Contest"
    names = side_name(first), side_name(second)
    if decided is None:
        return f"{title}: {names[0]} against {names[1]}."
    if decided.data["tied"]:
        return f"{title}: a tie."
    by = f" by {abs(decided.data['margin'])}" if "margin" in decided.data else ""
    return f"{title}: {names[not decided.data['won']]} wins{by}."


def _stopped(card: list[SeenEvent]) -> tuple[str, Tone] | None:
    """By a Power Parry that let nothing through."""
    latest = {each.type: each for each in card}
    weakened, declared = latest.get("beam_weakened"), latest.get("attack_declared")
    if not (weakened and declared) or weakened.data["through"] or "wound_taken" in latest:
        return None
    parry = next(each for each in card if each.type == "force_rolled")
    blow = f"{name(declared, 'attacker')}'s {declared.data['label']}"
    return f"{name(parry, 'character')}'s {parry.data['label']} stops {blow}.", "defended"


def sentence(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    data, who = event.data, name(event, "character")
    match event.type:
        case "defense_rolled" if data["defense"] in ("power_parry", "counterfire"):
            failed = data["outcome"].endswith("failure")
            return f"{name(event, 'target')} fails to meet the beam." if failed else None
        case "check_rolled" if data["check"] == "drawn_in":
            passed = data["outcome"].endswith("success")
            return f"{who} {'will not be' if passed else 'is'} drawn into a contest."
        case "contest_began" if data["turn_spent_by"]:
            return f"It takes {name(event, 'turn_spent_by')}'s next turn."
        case "contest_decided" if data["stake"] == "beams" and event not in on_target(card):
            result = "they cancel out" if data["tied"] else "loses" if data["won"] else "wins"
            return f"{name(event, 'target')} meets it in a contest, and {result}."
        case "contest_lapsed":
            return f"The contest ends as {who} collapses."
        case "beam_weakened":
            return _weakened(event, card)
        case "volley_kept":
            return f"{who} may return fire."
        case "volley_ended":
            return "The volley is over."
    return None


def _weakened(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    data = event.data
    if not data["parried"]:
        if "share" in data:
            return f"{data['share']:.0%} of it gets through."
        return "Only part of it gets through." if data["through"] else "None of it gets through."
    if not data["through"] and _stopped(on_target(card)):
        return None
    some = f"{data['stopped']} of {data['rolled']}" if "stopped" in data else "part of it"
    return f"{name(event, 'target')}'s Power Parry stops {some if data['through'] else 'a hit'}."
