"""What a card says of a spell."""

from combat.engine.narration.words import duration, listed, name, run_ending_at
from combat.engine.secrecy.visibility import SeenEvent

_RELEASES = {"dismissed": "{who} lets {spell} go.", "dropped": "{who} loses hold of {spell}."}


def sentence(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    data, who = event.data, name(event, "character")
    match event.type:
        case "spell_begun":
            takes = f": it takes {duration(data['seconds'])}" if "seconds" in data else ""
            return f"{who} begins {data['spell']}{takes}."
        case "spell_cast":
            return _cast(event)
        case "spell_held":
            return f"{who} holds {data['spell']}, ready to attack with it."
        case "spell_enlarged":
            size = f" to {data['energy']} energy" if "energy" in data else ""
            return f"{who} enlarges {data['spell']}{size}."
        case "spell_released" if data["how"] in _RELEASES:
            return _RELEASES[data["how"]].format(who=who, spell=data["spell"])
        case "contest_decided" if data["stake"] == "spell":
            return f"{name(event, 'target')} {'fails to resist' if data['won'] else 'resists'}."
        case "spell_kept":
            return f"{who} will {'keep' if data['kept'] else 'not keep'} {data['spell']} on."
        case "spell_maintained" if run_ending_at(event, card, lambda each: each):
            return f"{who} keeps {data['spell']} on."
    return None


def _cast(event: SeenEvent) -> str:
    data, who = event.data, name(event, "character")
    others = [event.names[id] for id in data["targets"] if id != data["character"]]
    both = ["themself"] * bool(others and data["character"] in data["targets"])
    spell = data["spell"] + (f" ({data['energy']} energy)" if data.get("energy") else "")
    spell += f" on {listed([*others, *both])}" if others else ""
    match data["outcome"]:
        case "critical_success":
            return f"{who} casts {spell}: a critical success, which costs nothing."
        case "success":
            return f"{who} casts {spell}."
        case "failure":
            return f"{who} fails to cast {spell}."
    return f"{who} fails to cast {spell}: it backfires, as the GM says (B236)."
