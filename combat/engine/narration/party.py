"""What a card says of rolls outside combat, counters and rewards."""

from typing import Any

from msgspec import Struct

from combat.engine.features.checks.events import DISMISSED
from combat.engine.narration.words import count, listed, name, run_ending_at
from combat.engine.secrecy.visibility import SeenEvent
from combat.engine.values.rolls import OutcomeName


class CheckRow(Struct, frozen=True):
    """One character's part in a roll that the GM asked of many."""

    character: int
    name: str
    outcome: OutcomeName | None
    result: str
    detail: str


def sentence(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    data, who = event.data, name(event, "character")
    match event.type:
        case "checks_called":
            modifier = f" at {data['modifier']:+}" if data["modifier"] else ""
            reason = f": {data['reason'].rstrip('.')}" if data["reason"] else ""
            blind = ", rolled blind" * (data["secrecy"] == "blind")
            return f"The GM calls for {data['name']}{modifier}{blind}{reason}."
        case "check_made" if not _is_called(card):
            rolls = f"{who} rolls {data['name']}{' blind' * (data['secrecy'] == 'blind')}"
            rolls += f" ({data['reason']})" if data.get("reason") else ""
            return f"{rolls}: {_sums(data)}, a {_result(data)}." if "roll" in data else f"{rolls}."
        case "check_skipped" if data.get("why") == DISMISSED:
            return f"{who} does not roll after all."
        case "fright_rolled" if not _is_called(card):
            return f"{_fright(data)}."
        case "resource_changed":
            return _resource(event, card)
        case "awarded":
            return _awarded(event, card)
    return None


def _is_called(card: list[SeenEvent]) -> bool:
    return any(each.type == "checks_called" for each in card)


def _sums(data: dict[str, Any]) -> str:
    return f"{data['roll']['total']} against {data['score']['total']}"


def _result(data: dict[str, Any]) -> str:
    return f"{data['outcome'].replace('_', ' ')} by {abs(data['margin'])}"


def _fright(data: dict[str, Any]) -> str:
    return f"{data['total']} on the Fright Check Table (B360)"


def check_rows(card: list[SeenEvent], waiting: bool) -> list[CheckRow]:
    rows: dict[int, CheckRow] = {}
    frights = {each.data["character"]: each.data for each in card if each.type == "fright_rolled"}
    for event in card if _is_called(card) else ():
        data, id, who = event.data, event.data.get("character"), name(event, "character")
        if id is None:
            continue
        match event.type:
            case "prompt_opened":
                rows[id] = CheckRow(id, who, None, "to roll" if waiting else "no roll", "")
            case "check_skipped":
                rows[id] = CheckRow(id, who, None, "no roll", data.get("why", ""))
            case "check_made" if "roll" not in data:
                rows[id] = CheckRow(id, who, None, "rolled", "")
            case "check_made":
                details = [f"{data['name']}: {_sums(data)}"]
                details += [_fright(frights[id])] if id in frights else []
                rows[id] = CheckRow(id, who, data["outcome"], _result(data), " · ".join(details))
    return list(rows.values())


def _resource(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    """Many changes of one kind are told as one sum."""
    data, who = event.data, name(event, "character")
    key = ("character", "resource", "cause")
    alike = run_ending_at(event, card, lambda each: [each.get(at) for at in key])
    if not alike or "count" not in data:
        return None
    change = sum(each.data["change"] for each in alike)
    if change > 0:
        return f"{who}'s {data['resource']} gains {change}, and has {data['count']}."
    cause = f" on {data['cause']}" if data["cause"] else ""
    return f"{who} spends {-change} from {data['resource']}{cause}, and has {data['count']} left."


def _awarded(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    alike = [each for each in card if each.type == event.type and "points" in each.data]
    if not alike or event is not alike[0]:
        return None
    data, who = event.data, listed([name(each, "character") for each in alike])
    who, ending = (f"{who} each", "") if len(alike) > 1 else (who, "s")
    points = count(abs(data["points"]), "character point")
    prizes = [points] * (data["points"] > 0)
    prizes += [prize_text(each["name"], each["quantity"]) for each in data["loot"]]
    deeds = [f"spend{ending} {points}"] * (data["points"] < 0)
    deeds += [f"get{ending} {listed(prizes)}"] if prizes else []
    reason = f": {data['reason'].rstrip('.')}" if data["reason"] else ""
    return f"{who} {' and '.join(deeds)}{reason}."


def prize_text(name: str, quantity: int) -> str:
    return f"{quantity:,} × {name}" if quantity > 1 else name
