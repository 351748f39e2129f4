"""What the figures make of an exchange's blows."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.secrecy.visibility import SeenEvent
from combat.review.history import Told


def is_withdrawn(told: Told) -> bool:
    """An attack that rolled a hit, and was cut short before anything came of it."""
    hit = any(each.type == "attack_rolled" and each.data["hits"] for each in told.events)
    ended = any(each.type == "wound_taken" or each.data.get("avoided") for each in told.events)
    card = told.card if hit and not (ended or told.waiting) else None
    return card is not None and card.tone == "unfinished"


def traced(events: list[SeenEvent]) -> Iterator[SeenEvent]:
    """With each fragment's wound put down to the explosive that threw it."""
    explosives: dict[int | None, str] = {}
    for event in events:
        data = event.data
        if event.type == "landed":
            explosives[data["attack"]] = data["cause"]
        if event.type == "wound_taken" and data["by"] == "fragment":
            yield replace(
                event, data=data | {"cause": explosives.get(data["attack"], data["cause"])}
            )
        else:
            yield event
