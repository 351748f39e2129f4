"""What a card says of dice that were rolled in the chat."""

from typing import Any

from combat.engine.narration.words import count, listed
from combat.engine.secrecy.visibility import SeenEvent
from rules.core.dice import Dice
from rules.damage.notation import readable
from rules.damage.types import ABBREVIATIONS, DamageType, damage_text


def sentence(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    match event.type:
        case "rolled" if card[0].type != "explosion_rolled":
            return _rolled(event.data)
        case "explosion_rolled":
            return f"An explosion of {event.data['damage']}"
        case "blast_measured":
            return _measured(event.data, card[0].data.get("damage", ""))
    return None


def roll_first(card: list[SeenEvent]) -> list[SeenEvent]:
    """A roll's cost is logged before it, and told after it."""
    if any(each.type == "explosion_rolled" for each in card):
        return card
    return sorted(card, key=lambda each: each.type != "rolled")


def _rolled(data: dict[str, Any]) -> str:
    if data["against"] is None:
        what = f"{data['label']}, {data['text']}" if data["label"] else data["text"]
    else:
        what = f"{data['label'] or data['text']} against {data['against']}"
    what += _at(data)
    if "result" not in data:
        return f"{what}, rolled blind"
    verdict = f", a {data['outcome'].replace('_', ' ')}" if data["outcome"] else ""
    return f"{what}: {data['result']}{verdict}"


def _at(data: dict[str, Any]) -> str:
    return f" @{data['location']}" if data["location"] else ""


def _measured(data: dict[str, Any], text: str) -> str:
    damage, blast, hits = readable(text), data["blast"], data["fragments"]
    parts = [] if blast is None else [f"blast {blast}{_kind(damage and damage.type)}"]
    if hits:
        kind = _kind(damage.fragments.type if damage and damage.fragments else None)
        parts.append(f"{count(len(hits), 'fragment')} for {listed(list(map(str, hits)))}{kind}")
    elif hits is not None:
        parts.append("no fragment hits")
    return f"At {data['yards']} yd: {'; '.join(parts) or 'out of reach'}."


def _kind(kind: DamageType | None) -> str:
    return "" if kind is None else f" {ABBREVIATIONS[kind]}"


def rolled_damage(event: SeenEvent) -> str | None:
    """What a roll of damage came to, as `/damage` takes it."""
    data = event.data
    damage = readable(data["text"]) if event.type == "rolled" and "result" in data else None
    return (
        damage_text(damage._replace(dice=Dice(0, data["result"]))) + _at(data) if damage else None
    )
