"""A blast's card: one sentence for the throw, and a row for each victim."""

from typing import Any

from msgspec import Struct

from combat.engine.narration.headline import Tone
from combat.engine.narration.words import are_numbered, capital, count, harm, name, where, worst
from combat.engine.narration.workings import Working, workings
from combat.engine.secrecy.visibility import SeenEvent
from combat.engine.values.fighting import AN_ATTACK, SOMEONE

_DIVES = {
    "made": "dives",
    "failed": "too slow",
    "declined": "stays put",
    "unable": "cannot dive",
    "unaware": "unaware",
}
_COVERS = {"none": "", "low": "low wall", "full": "wall"}


class VictimRow(Struct, frozen=True):
    """Each text is empty where nothing of that kind happened. `yards` is null until it goes off."""

    character: int
    name: str
    yards: int | None
    dive: str
    cover: str
    blast: str
    fragment_roll: str
    fragments: list[str]
    harm: str
    hurt: bool
    notes: list[str]
    workings: list[Working]


def by_victim(card: list[SeenEvent]) -> tuple[list[SeenEvent], dict[int, list[SeenEvent]]]:
    """The events of the throw itself, and those that belong in each victim's row."""
    landed = next((each.seq for each in card if each.type == "landed"), None)
    if landed is None:
        return card, {}
    victims = [each.data["character"] for each in card if each.type == "caught"]
    victims += [each.data["character"] for each in card if each.type == "dived"]
    own, rows = [], {id: list[SeenEvent]() for id in victims}
    for event in card:
        data = event.data
        subject = data.get("target") or data.get("character") or data.get("roll", {}).get("against")
        if event.seq > landed and subject in rows:
            rows[subject].append(event)
        else:
            own.append(event)
    return own, rows


def row_of(id: int, events: list[SeenEvent], notes: list[str]) -> VictimRow:
    first = {each.type: each.data for each in reversed(events)}
    caught, dived = first.get("caught"), first.get("dived")
    wounds = [each.data for each in events if each.type == "wound_taken"]
    blasts = [each for each in wounds if each["by"] == "blast"]
    rolls = [each.data for each in events if each.type == "fragments_rolled"]
    return VictimRow(
        character=id,
        name=events[0].names.get(id, SOMEONE),
        yards=caught["yards"] if caught else None,
        dive=_DIVES[dived["result"]] if dived else "",
        cover=_COVERS[caught["cover"]] if caught else "",
        blast=_briefly(blasts) if blasts else "",
        fragment_roll=", ".join(map(_fragment_roll, rolls)),
        fragments=[_briefly([each]) + where([each]) for each in wounds if each["by"] == "fragment"],
        harm=harm(wounds) if wounds else _unhurt(caught) if caught else "",
        hurt=any(each["severity"] != "none" for each in wounds),
        notes=notes,
        workings=[line for event in events for line in workings(event)],
    )


def _unhurt(caught: dict[str, Any]) -> str:
    return "sheltered" if caught["sheltered"] else "clear" if caught["escaped"] else "inside"


def _briefly(wounds: list[dict[str, Any]]) -> str:
    if are_numbered(wounds):
        return str(sum(each["injury"] + each["fatigue"] for each in wounds))
    return worst(wounds)


def _fragment_roll(data: dict[str, Any]) -> str:
    hits = count(data["hits"], "hit") if data["hits"] else "miss"
    return f"{data['roll']['total']} against {data['score']['total']}: {hits}"


def blast_headline(card: list[SeenEvent], rows: list[VictimRow]) -> tuple[str, Tone | None] | None:
    first = {each.type: each for each in reversed(card)}
    declared, landed = first.get("attack_declared"), first.get("landed")
    if landed is None:
        return _before_landing(declared, first.get("foiled")) if declared else None
    data, hurt = landed.data, sum(row.hurt for row in rows)
    what = f"{name(landed, 'attacker')}'s {data['cause']}" if data["attacker"] else data["cause"]
    story = f"{capital(what)} {_flight(landed, declared)}"
    others = [each.data["cause"] for each in card if each.type == "landed"][1:]
    if others and not declared:
        story += f", and so {'do' if others[1:] else 'does'} {', '.join(others)}"
    if data["fuse"]:
        return f"{story}, with {count(data['fuse'], 'second')} on its fuse.", "live"
    if "detonated" not in first:
        return f"{story}.", "unfinished"
    if hurt:
        return f"{story}: {hurt} of {len(rows)} hurt.", "hit"
    does_more = "effect_began" in first or any(row.notes for row in rows) or declared is None
    return f"{story}.", None if does_more else "miss"


def _flight(landed: SeenEvent, declared: SeenEvent | None) -> str:
    data = landed.data
    if data["struck"]:
        return f"hits {name(landed, 'struck')}"
    if declared is None:
        return "is set" if data["fuse"] else "goes off"
    if data["cone"]:
        return "goes wide" if data["off"] else "sweeps its mark"
    return f"lands {count(data['off'], 'yard')} off" if data["off"] else "lands on its mark"


def _before_landing(declared: SeenEvent, foiled: SeenEvent | None) -> tuple[str, Tone] | None:
    who, label = name(declared, "attacker"), declared.data["label"]
    if foiled and foiled.data["by"] == "malfunction":
        return f"{who}'s {label} fails to ignite.", "miss"
    if not declared.data["ground"]:
        return None
    if foiled:
        return f"{who}'s {label} is spoiled.", "miss"
    at = f"{name(declared, 'target')}'s feet" if declared.data["target"] else "the ground"
    return f"{who} aims{f' {label}' * (label != AN_ATTACK)} at {at}.", "unfinished"
