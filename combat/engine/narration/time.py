"""What a card says of the dangers of passing time, and of surprise."""

from collections.abc import Iterable

from combat.engine.features.clock.events import Risk
from combat.engine.narration.words import duration, listed, name
from combat.engine.secrecy.visibility import SeenEvent

_RISKS: dict[Risk, str] = {
    "bleeding": "bleeding",
    "mortal_wound": "a mortal wound",
    "coma": "a coma",
}


def danger_text(hp: int, risks: Iterable[Risk], harms: Iterable[str]) -> str:
    causes = [*(_RISKS[each] for each in risks), *(f"“{each}”" for each in harms)]
    return f"at {hp} HP, in danger from {listed(causes)}"


def sentence(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    data, who = event.data, name(event, "character")
    match event.type:
        case "forewarned":
            return f"{who} began {danger_text(data['hp'], data['risks'], data['harms'])}."
        case "time_stopped":
            return f"Time stops for {who}, who needs help, with {duration(data['seconds'])} to go."
        case "waking_missed":
            return f"{who} will not wake without treatment, and may die every 12 hours."
        case "surprised" if data.get("frozen"):
            return f"{who} is frozen in surprise for {duration(data['frozen'])}."
    return None
