"""What a card says of the map, and of moves on it."""

from combat.engine.narration.words import count, listed, name
from combat.engine.secrecy.visibility import SeenEvent
from rules.space.hexes import DIRECTIONS

_PAINTED = {
    "wall": "Walls are drawn",
    "low_wall": "Low walls are drawn",
    "open": "Walls are taken away",
    "fog": "Fog is laid",
    "clear": "Fog is lifted",
}
_ENTRANCES = ("encounter_started", "order_changed")


def sentence(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    data, who = event.data, name(event, "character")
    match event.type:
        case "map_laid":
            return f"The map is {data['columns']} by {data['rows']} hexes."
        case "map_removed":
            return "The map is put away."
        case "map_painted":
            where = f"in {count(len(data['hexes']), 'place')}" if data["hexes"] else "everywhere"
            return f"{_PAINTED[data['brush']]} {where}."
        case "picture_changed":
            return f"The map's picture is {'set' if data['picture'] else 'removed'}."
        case "veil_changed" if not any(each.type in _ENTRANCES for each in card):
            names = list(event.names.values())
            state = "hidden from the players" if data["veil"] else "no longer hidden"
            return f"{listed(names)} {'are' if names[1:] else 'is'} {state}."
        case "token_placed" if event is card[0] and card[-1].type != "map_removed":
            if len(card) > 1:
                return f"{len(card)} tokens are set."
            if data["token"] is None:
                return f"{who} is taken off the map."
            return f"{who}'s token is set{', and is hidden' * data['token'].get('hidden', False)}."
        case "moved" if data["cause"] == "move" and data["yards"]:
            return f"{who} moves {count(data['yards'], 'yard')}."
        case "moved" if data["cause"] == "move":
            return f"{who} turns {DIRECTIONS[data['facing']]}."
        case "patch_crossed" if data["entered"]:
            return f"{who} goes into the {data['name']}."
        case "patch_crossed" if data["depth"]:
            return f"{who} is still {count(data['depth'], 'yard')} inside the {data['name']}."
        case "patch_crossed":
            return f"{who} gets out of the {data['name']}."
        case "lain_on":
            return f"{who} lies on the {data['name']}."
    return None
