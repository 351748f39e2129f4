"""What a card says of gear."""

from combat.engine.narration.party import prize_text
from combat.engine.narration.words import name
from combat.engine.secrecy.visibility import SeenEvent

_CHANGES = {
    "equipped": "{who} equips {what}.",
    "unequipped": "{who} puts away {what}.",
    "dropped": "{who} drops {what}.",
    "picked_up": "{who} picks up {what}.",
    "handed": "{who} hands over {what}.",
    "received": "{who} is handed {what}.",
    "used": "{who} uses up {what}.",
    "added": "Added to {who}'s gear: {what}.",
    "edited": "Edited in {who}'s gear: {what}.",
    "removed": "Removed from {who}'s gear: {what}.",
}


def sentence(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    data, who = event.data, name(event, "character")
    if event.type == "outfitted" and data.get("changes"):
        return f"{who}: {data['changes']}."
    if event.type != "gear_changed":
        return None
    what = prize_text(data["item"], data["count"])
    if data["to"]:
        return f"{who} hands {what} to {name(event, 'to')}."
    return _CHANGES[data["change"]].format(who=who, what=what)


def is_told(event: SeenEvent, card: list[SeenEvent]) -> bool:
    """Whether a maneuver or a change of grip only repeats what the card says of an item."""
    return event.type in ("maneuver_taken", "weapon_changed") and any(
        each.type == "gear_changed"
        and each.data["character"] == event.data["character"]
        and event.data["weapon"] in (None, each.data["item"])
        and not event.data.get("interrupts")
        for each in card
    )
