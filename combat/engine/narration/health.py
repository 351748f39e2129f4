"""What a card says of someone's condition, and of the time that mends it."""

from typing import Any

from combat.engine.features.prompts.questions import AIMS
from combat.engine.narration.words import duration, name, run_ending_at
from combat.engine.secrecy.visibility import SeenEvent

_CONDITIONS = {
    "recovering": "recovering from the stun",
    "mortally_wounded": "mortally wounded",
    "mentally_stunned": "mentally stunned",
}
_PASSED = {
    "knockdown": "is not stunned",
    "consciousness": "stays conscious",
    "death": "clings to life",
    "balance": "keeps their footing",
    "coma": "clings to life",
    "resist": "resists {about}",
    "exhaustion": "pushes on",
    "hearing": "hears it coming",
    "holding": "keeps hold of {about}",
    "roll_with_blow": "rolls with the blow",
    "fast_draw": "makes a Fast-Draw",
    "crippling": "will have the {about} back at full HP",
}
_FAILURES_TOLD = ("recovery", "pull", "hearing", "roll_with_blow")


def sentence(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    data, who = event.data, name(event, "character")
    match event.type:
        case "check_rolled" if data["check"] in ("death", "knockdown") and _in_vain(event, card):
            return None
        case "check_rolled":
            return _check(data, who)
        case "status_changed" if "dead" in data["gained"] and _follows_a_wound(event, card):
            return f"{who} is killed outright."
        case "status_changed":
            return _status(data, who)
        case "adjusted":
            return _adjusted(data, who)
        case "vitals_changed":
            return _vitals(event, card)
        case "effect_began" | "effect_ended" if _is_a_fuse(event, card):
            return None
        case "effect_began" if not data["name"].startswith("Lost "):
            lasts = data.get("effect", {}).get("seconds")
            bearer = who if data["character"] else "The scene"
            # The shortest last until a turn, which the name tells better than a number.
            return (
                f"{bearer}: {data['name']}{f', for {duration(lasts)}' if (lasts or 0) > 2 else ''}."
            )
        case "left_out" if "most" in data:
            whose = f" for {who}" if data["character"] else ""
            limit = f"a campaign holds {data['most']:,} {data['what']} at most"
            return f"There is no room to record {data['name']}{whose}: {limit}."
        case "effect_ended":
            return f"{data['name']} ends{f' for {who}' if data['character'] else ''}."
        case "bleeding_changed" if data["clotting"] is None:
            return f"{who} stops bleeding."
        case "treated" if data["minutes"]:
            return _treated(event, card)
        case "time_passed" if event is next(each for each in card if each.type == event.type):
            seconds = sum(each.data["seconds"] for each in card if each.type == event.type)
            return f"Time passes: {duration(seconds)}{' of rest' * data['resting']}."
    return None


def _in_vain(event: SeenEvent, card: list[SeenEvent]) -> bool:
    """A later hit of the same burst or blast has finished him."""
    return any(
        each.type == "status_changed"
        and each.seq > event.seq
        and each.data["character"] == event.data["character"]
        and not {"dead", "mortally_wounded"}.isdisjoint(each.data["gained"])
        for each in card
    )


def _is_a_fuse(event: SeenEvent, card: list[SeenEvent]) -> bool:
    return any(each.type == "landed" and each.data["cause"] == event.data["name"] for each in card)


def _check(data: dict[str, Any], who: str) -> str | None:
    check = data["check"]
    if data["outcome"].endswith("success"):
        return f"{who} {_PASSED[check].format(about=data['about'])}." if check in _PASSED else None
    if check in _FAILURES_TOLD:
        return f"{who} fails {AIMS[check]}."
    return f"{who} is too slow for a Fast-Draw." if check == "fast_draw" else None


def _treated(event: SeenEvent, card: list[SeenEvent]) -> str:
    data = event.data
    how = "bandages" if data["treatment"] == "bandage" else "gives First Aid to"
    patient = "themself" if data["healer"] == data["character"] else name(event, "character")
    failed = any(each.data.get("outcome") == "failure" for each in card)
    took = duration(60 * data["minutes"])
    told = f"{name(event, 'healer')} {how} {patient} for {took}"
    if data["treatment"] == "first_aid" and _heals_nothing(card):
        return f"{told}, which does no more than the bandage did."
    return f"{told}{', in vain' * failed}."


def _heals_nothing(card: list[SeenEvent]) -> bool:
    """The first point of First Aid is the bandage's (B424)."""
    return card[-1].type == "chance_rolled" and card[-1].data.get("result") == "1 HP"


def _follows_a_wound(event: SeenEvent, card: list[SeenEvent]) -> bool:
    return any(each.seq == event.seq - 1 and each.type == "wound_taken" for each in card)


def _status(data: dict[str, Any], who: str) -> str:
    now = [_CONDITIONS.get(each, each) for each in data["gained"]]
    is_out = not {"dead", "unconscious", "mortally_wounded"}.isdisjoint(data["gained"])
    if data["posture"] and not is_out:
        now.append("on the ground" if data["posture"] == "lying" else data["posture"])
    if not (is_out or "recovering" in data["gained"]):
        now += [f"no longer {_CONDITIONS.get(each, each)}" for each in data["lost"]]
    return f"{who} is {' and '.join(now)}."


def _adjusted(data: dict[str, Any], who: str) -> str:
    units = (("hp_change", "HP"), ("fp_change", "FP"), ("toughness_change", "Toughness"))
    changes = [f"{data[field]:+} {unit}" for field, unit in units if data.get(field)]
    reason = f" ({data['reason']})" if data.get("reason") else ""
    return f"The GM adjusts {who}{': ' * bool(changes)}{', '.join(changes)}{reason}."


def _vitals(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    """A week of rest is told as one sum, where it ends."""

    def kind(data: dict[str, Any]) -> object:
        gains = data.get("hp_change", 0) + data.get("fp_change", 0) > 0
        return data["character"], data["cause"], "hp" in data, gains

    if "hp" not in event.data or not (alike := run_ending_at(event, card, kind)):
        return None
    hp, fp = (sum(each.data[field] for each in alike) for field in ("hp_change", "fp_change"))
    amounts = " and ".join([f"{abs(hp)} HP"] * bool(hp) + [f"{abs(fp)} FP"] * bool(fp))
    verb, link = ("regains", "from") if hp + fp > 0 else ("loses", "to")
    return f"{name(event, 'character')} {verb} {amounts} {link} {event.data['cause']}."
