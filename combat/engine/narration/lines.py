"""A line for each event, even for those that a card passes over."""

from msgspec import Struct

from combat.engine.narration import sentence_of
from combat.engine.narration.words import armed_with, capital, cause_of, count, harm, name, where
from combat.engine.narration.workings import workings
from combat.engine.secrecy.visibility import SeenEvent


class EventLine(Struct, frozen=True):
    seq: int
    type: str
    text: str
    faces: tuple[int, ...]


def lines_of(card: list[SeenEvent]) -> list[EventLine]:
    seen = [event for event in card if event.type != "hidden"]
    return [line_of(event, seen) for event in seen]


def line_of(event: SeenEvent, card: list[SeenEvent]) -> EventLine:
    faces = (event.data.get("roll") or {}).get("faces") or ()
    text = _plainly(event) or _as_worked(event, card) or sentence_of(event, card) or _by_name(event)
    return EventLine(event.seq, event.type, text, tuple(faces))


def _plainly(event: SeenEvent) -> str | None:
    data, who, target = event.data, name(event, "character"), name(event, "target")
    match event.type:
        case "attack_declared":
            at = target if data["target"] else "a hex"
            return f"{name(event, 'attacker')} attacks {at}{armed_with(data['label'])}."
        case "wound_taken":
            return f"{target} takes {harm([data])}{where([data])} from {cause_of(event)}."
        case "maneuver_taken" if data["maneuver"] in ("attack", "feint"):
            return f"{who} takes the {data['maneuver'].capitalize()} maneuver."
        case "turn_ended":
            return f"{who}'s turn ends."
        case "prompt_opened":
            return f"The table waits for {who}: {data['kind']}."
        case "prompt_closed" if not data["cancelled"]:
            return f"{event.author_name} answers."
        case "caught":
            return f"{who} is {count(data['yards'], 'yard')} from the blast."
        case "said" | "rolled":
            to = f" to {data['to']}" if data["to"] else ""
            return f"{event.author_name}{to}: {sentence_of(event, [event])}"
        case "character_added":
            return f"{data['name']} joins the campaign."
        case "sheet_recorded" if "sheet" in data:
            return f"A sheet is recorded for {data['sheet']['name']}."
        case "session_renamed":
            return f"A game session is renamed {data['name']}."
        case "note_added":
            noted = f"notes: {data['text']}" if data["text"] else "sets a bookmark."
            return f"On event {data['about']}, {event.author_name} {noted}"
        case "rule_waived":
            return f"Overruled: {data['message']}"
    return None


def _as_worked(event: SeenEvent, card: list[SeenEvent]) -> str:
    return " ".join(
        f"{each.label}: {' → '.join(filter(None, (each.text.rstrip('.'), each.result)))}."
        for each in workings(event, card)
    )


def _by_name(event: SeenEvent) -> str:
    cast = ", ".join(event.names.values())
    return f"{capital(event.type.replace('_', ' '))}{': ' * bool(cast)}{cast}."
