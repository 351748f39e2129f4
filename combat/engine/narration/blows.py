"""What a card says of an attack, beneath its headline."""

from typing import Any

from combat.engine.narration.headline import DEFENSES, on_target
from combat.engine.narration.words import capital, count, harm, name, where
from combat.engine.secrecy.visibility import SeenEvent
from combat.engine.values.fighting import title_of
from combat.engine.values.rolls import TYPED_MODIFIER

REMINDER = "Left to the GM: "
_FOILED = {
    "cover": "The cover stops a hit.",
    "interrupt": "The interruption spoils it.",
    "armor": "{what} does not get through the armor.",
    "graze": "{what} glances off.",
    "shield": "It bursts on the shield, and sets it alight. Its damage is left to the GM.",
}
_TOLD_ELSEWHERE = ("First Aid", "Which limb", "Torn muscle", "Duration")
_NTH = {1: "a graze", 2: "a second graze", 3: "a third graze"}


def sentence(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    data, who = event.data, name(event, "target")
    match event.type:
        case "attack_declared":
            return _declared(data)
        case "attack_rolled" if _has_strayed(event, card) and not data["hits"]:
            return f"It misses {who}."
        case "attack_rolled":
            return _own_modifier(data, "attack")
        case "defense_rolled":
            return _defense(event, card)
        case "undefended" if data["why"] and "out of the fight" not in data["why"]:
            return str(data["why"])
        case "grazed" if len(_grazes_with(event, card)) > 1:
            return _graze(event, card)
        case "strayed":
            far = (
                f" with {count(data['yards_left'], 'yard')} left" if data.get("yards_left") else ""
            )
            toward = f"toward {who}" if data["target"] else "past everyone"
            return f"It goes on{far * data['spent']}, {toward}."
        case "foiled" if data["by"] in _FOILED:
            return _FOILED[data["by"]].format(what=capital(data.get("what", "it")))
        case "critical_rolled" if data["table"].endswith("miss"):
            return f"{name(event, 'character')} fumbles: {data['result']}."
        case "critical_rolled":
            return (
                f"{'Head blow' if data['table'] == 'head_blow' else 'Critical'}: {data['result']}."
            )
        case "chance_rolled" if data["about"] not in _TOLD_ELSEWHERE:
            return f"{data['about']}: {data['result']}."
        case "slammed" if data["speed_kept"]:
            speed = count(data["speed_kept"], "yard")
            return f"{name(event, 'attacker')} careens on at {speed} a second."
        case "flesh_wound_bought":
            return f"{name(event, 'character')} pays a character point: it is only a flesh wound."
        case "wound_taken":
            return _wound(event, card)
    return None


def _has_strayed(event: SeenEvent, card: list[SeenEvent]) -> bool:
    return event.seq > max((each.seq for each in on_target(card)), default=0)


def _declared(data: dict[str, Any]) -> str | None:
    manner = [*data["manner"], *([count(data["shots"], "shot")] if data["shots"] > 1 else [])]
    return f"{capital(', '.join(manner))}." if manner else None


def reminders(card: list[SeenEvent]) -> list[str]:
    """What the attack does that is not automated."""
    notes = (each.data.get("notes") for each in card if each.type == "attack_declared")
    return [f"{REMINDER}{'; '.join(each).rstrip('.')}." for each in notes if each]


def _own_modifier(data: dict[str, Any], roll: str) -> str | None:
    """The server takes a typed modifier on trust, so it is not buried."""
    modifiers = data["score"]["modifiers"] if "score" in data else ()
    typed = next((each["value"] for each in modifiers if each["label"] == TYPED_MODIFIER), 0)
    return f"The {roll} has a modifier of {typed:+}." if typed else None


def _defense(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    data, who = event.data, name(event, "target")
    said = [_own_modifier(data, "defense")]
    burst = any(
        each.type == "attack_rolled" and each.data["hits"] > data["avoided"] for each in card
    )
    grazed = any(each.type == "grazed" and each.seq == event.seq + 1 for each in card)
    second = sum(each.type == "defense_rolled" and name(each, "target") == who for each in card) > 1
    scatters = any(each.type == "landed" and not each.data["struck"] for each in card)
    if data["avoided"] and (scatters or _has_strayed(event, card)):
        said.append(f"{who} {DEFENSES[data['defense']]} it.")
    elif data["avoided"] and burst:
        said.append(f"{who} {DEFENSES[data['defense']]} {count(data['avoided'], 'hit')}.")
    elif second and not (data["avoided"] or grazed):
        said.append(f"The {title_of(data['defense'])} fails.")
    return " ".join(filter(None, said)) or None


def _grazes_with(event: SeenEvent, card: list[SeenEvent]) -> list[SeenEvent]:
    target = event.data["target"]
    return [each for each in card if each.type == "grazed" and each.data["target"] == target]


def _graze(event: SeenEvent, card: list[SeenEvent]) -> str:
    """With more than one, each is told."""
    before = next((each for each in card if each.seq == event.seq - 1), event)
    defense = f"{name(event, 'target')}'s {before.data.get('defense', 'defense').capitalize()}"
    how = {
        "attack": "The attack barely connects",
        "defense": f"{defense} half works",
        "taken": f"{name(event, 'target')} takes it at an angle",
    }.get(event.data["cause"], "It is meant to glance")
    earlier = (each for each in _grazes_with(event, card) if each.seq < event.seq)
    adds = all(each.data["levels"] < event.data["levels"] for each in earlier)
    return f"{how}: {_NTH.get(event.data['levels'], 'another graze')}." if adds else f"{how}."


def _wound(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    data, who = event.data, name(event, "target")
    said = []
    if data["secondary"] and data["by"] == "blow":
        said.append(f"{capital(data['cause'])}: {who} takes {harm([data])}{where([data])}.")
    elif data["by"] == "blow" and _has_strayed(event, card):
        verb = "grazes" if data["grazes"] else "hits"
        said.append(f"It {verb} {who}{where([data])}: {harm([data])}.")
    if data["crippled"]:
        fate = "destroyed" if data["dismembered"] else "crippled"
        said.append(f"{who}'s {data['location_name'].lower()} is {fate}.")
    if "arithmetic" in data and (yards := data["arithmetic"]["knockback"]):
        said.append(f"{who} is knocked back {count(yards, 'yard')}.")
    return " ".join(said) or None
