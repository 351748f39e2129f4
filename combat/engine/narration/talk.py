"""What a card says of chat, free rolls, the roster, and the running of the table."""

from typing import Any

from combat.engine.narration.words import name
from combat.engine.secrecy.visibility import SeenEvent
from rules.house_rules.ruleset import Setting, settings


def sentence(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    data, who = event.data, name(event, "character")
    match event.type:
        case "said":
            return str(data["text"])
        case "prompt_closed" if data["cancelled"]:
            return f"The GM withdraws the prompt for {next(iter(event.names.values()))}."
        case "character_added":
            return _arrivals(event, card)
        case "character_removed":
            return f"{who} leaves the campaign."
        case "sheet_changed":
            how = "is read anew from a file" if data.get("arrived") else "is edited"
            return f"{who}'s sheet {how}{': ' + data['changes'] if 'changes' in data else ''}."
        case "beast_saved":
            return f"{data['name']} is kept in the bestiary."
        case "beast_dropped":
            return f"{data['name']} is dropped from the bestiary."
        case "encounter_prepared":
            return f"An encounter is prepared: {data['name']}."
        case "encounter_renamed":
            return f"A prepared encounter is renamed: {data['name']} becomes {data['to']}."
        case "encounter_dropped":
            return f"A prepared encounter is dropped: {data['name']}."
        case "control_changed":
            habits = ", answering automatically" if data.get("automatic") else ""
            habits += ", with real dice" if data.get("real_dice") else ""
            return f"{who} is played by {data['owner_name'] or 'the GM'}{habits}."
        case "rules_changed":
            return f"The rules are now {_rules(data['rules'])}."
        case "options_changed":
            dice = "may" if data["options"]["real_dice"] else "may not"
            numbers = "open" if data["options"]["open_numbers"] else "hidden"
            held = "wait for the GM" if data["options"]["hold_npcs"] else "show at once"
            npcs = f"NPCs' numbers are {numbers}, and their rolls {held}"
            return f"Players {dice} use real dice. {npcs}."
        case "override_asked":
            return f"{who} asks the GM to allow this: {data['what']}."
        case "override_answered" if event.author == card[0].author:
            return "The request is withdrawn."
        case "override_answered":
            return "The GM allows it." if data["granted"] else "The GM says no."
        case "roll_changed":
            return _roll_changed(event)
        case "session_opened":
            return f"The game session opens: {data['name']}."
        case "session_closed":
            return f"The game session closes: {data['name']}."
        case "session_revealed":
            return f"{data['name']} is {'revealed' if data['revealed'] else 'secret again'}."
        case "undone" | "redone" if not data.get("replayed"):
            return f"{event.author_name} used {'Undo' if event.type == 'undone' else 'Redo'}."
    return None


def _arrivals(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    """One sentence for all who share a sheet."""
    first, *more = (
        each
        for each in card
        if each.type == event.type and each.data.get("sheet") == event.data.get("sheet")
    )
    who = (
        f"{first.data['name']} to {more[-1].data['name']} join"
        if more
        else f"{first.data['name']} joins"
    )
    return f"{who} the campaign." if event is first else None


def is_a_refusal(event: SeenEvent, card: list[SeenEvent]) -> bool:
    is_answer = event.type == "override_answered" and event.author != card[0].author
    return is_answer and not event.data["granted"]


def _roll_changed(event: SeenEvent) -> str:
    data = event.data
    whose = f"{name(event, 'roller')}'s" if data["roller"] else "the"
    roll = f"{whose} {data['purpose'].replace('_', ' ')} roll"
    change = f": {data['was']} becomes {data['total']}" if "was" in data else ""
    if data["lucky"] is None:
        return f"{event.author_name} corrects {roll}{change}."
    if "was" in data:
        change += (
            f", with rerolls of {' and '.join(str(each['total']) for each in data['rerolls'])}"
        )
    return f"{name(event, 'lucky')} uses Luck on {roll}{change}."


def _rules(spec: dict[str, Any]) -> str:
    overrides = [
        f"{each.title} ({_setting(each, spec[each.group][each.key])})"
        for each in settings()
        if each.key in spec.get(each.group, {})
    ]
    return str(spec["preset"]) + (f", with {', '.join(overrides)}" if overrides else "")


def _setting(setting: Setting, value: object) -> object:
    if isinstance(value, str):
        return setting.labels.get(value, value)
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value))
    return ("off", "on")[value] if isinstance(value, bool) else value
