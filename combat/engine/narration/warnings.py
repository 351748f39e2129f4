"""What a card tells the GM alone: the rules that he waived, and what there was no room for."""

from combat.engine.narration.words import name
from combat.engine.visibility import SeenEvent


def warnings_in(card: list[SeenEvent]) -> list[str]:
    waived = [event.data["message"] for event in card if event.type == "rule_waived"]
    return [*waived, *dict.fromkeys(filter(None, map(left_out, card)))]


def left_out(event: SeenEvent) -> str | None:
    data = event.data
    if event.type != "left_out" or "most" not in data:
        return None
    whose = f" for {name(event, 'character')}" if data["character"] else ""
    limit = f"a campaign holds {data['most']:,} {data['what']} at most"
    return f"There is no room to record {data['name']}{whose}: {limit}."
