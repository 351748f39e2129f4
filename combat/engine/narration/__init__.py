"""Tells an exchange as a card. It reads only what the viewer has been allowed to see."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.narration import (
    blows,
    contests,
    free_rolls,
    gear,
    health,
    maps,
    party,
    spells,
    talk,
    time,
    turns,
)
from combat.engine.narration.blasts import VictimRow, blast_headline, by_victim, row_of
from combat.engine.narration.headline import Tone, attack_headline
from combat.engine.narration.outcomes import summed_up
from combat.engine.narration.party import CheckRow, check_rows
from combat.engine.narration.tug import ContestProgress, progress_of
from combat.engine.narration.words import unreversed
from combat.engine.narration.workings import Working, workings
from combat.engine.secrecy.visibility import SeenEvent

CardKind = Literal["attack", "contest", "spell", "check", "chat", "roll", "turn", "note"]
_KINDS: dict[str, CardKind] = {
    "said": "chat",
    "rolled": "roll",
    "explosion_rolled": "roll",
    "turn_started": "turn",
    "contest_began": "contest",
    "spell_begun": "spell",
    "spell_cast": "spell",
    "spell_enlarged": "spell",
    "checks_called": "check",
    "check_made": "check",
}
# These say what a card is, though a maneuver or a prompt comes before them.
_LEADING = [type for type, kind in _KINDS.items() if kind in ("spell", "check")]
_FIRST = {"time_passed": -3, "time_stopped": -2, "forewarned": -1}  # in the telling of a rest
_FAREWELLS = ("encounter_ended", "character_removed", "order_changed")


class Card(Struct, frozen=True):
    id: int
    kind: CardKind
    time: datetime | None
    author: str | None
    to: str | None  # for a whisper or a secret roll
    title: str
    tone: Tone | None
    notes: list[str]
    warnings: list[str]
    workings: list[Working]
    waiting: bool
    undone: bool
    victims: list[VictimRow]  # of a blast
    tug: ContestProgress | None
    checks: list[CheckRow]  # that the GM called for
    damage: str | None  # that was rolled in the chat, as `/damage` takes it
    refused: bool  # a request that the GM turned down
    abridged: bool = False  # to fit on a page. Its close-up has all of it


def narrate(
    events: list[SeenEvent],
    undone: bool,
    waiting: bool,
    each_of: Callable[[list[SeenEvent]], Iterable[SeenEvent]] = iter,
) -> Card | None:
    """None if the viewer has nothing to be told. `each_of` may pause in a very long exchange."""
    seen = free_rolls.roll_first([event for event in events if event.type != "hidden"])
    own, fates = by_victim(seen)
    rows = [row_of(id, each, _fate(each)) for id, each in fates.items()]
    attack = blast_headline(own, rows) or contests.contest_headline(own) or attack_headline(own)
    told = [each for each in summed_up(own) if not (attack and each.type == "turn_started")]
    notes = [said for event in each_of(_worth_telling(told)) if (said := sentence_of(event, own))]
    notes += blows.reminders(own)
    if not (attack or notes):
        return None
    first = seen[0]
    title, tone = attack or (notes.pop(0), None)
    opening = next((each for each in seen if each.type in _LEADING), first)
    kind = "attack" if tone else _KINDS.get(opening.type, "note")
    if kind == "note" and any(each.type == "landed" for each in own):
        kind = "attack"  # smoke hurts nobody, and is news all the same
    secret = kind == "check" and opening.data["secrecy"] != "open"
    lines = (line for event in each_of(own) for line in workings(event, seen))
    return Card(
        id=first.exchange or first.seq,
        kind=kind,
        time=first.time,
        author=first.author_name,
        to=first.data.get("to") if kind in ("chat", "roll") else "gm" if secret else None,
        title=unreversed(title),
        tone=tone,
        notes=list(map(unreversed, notes)),
        warnings=[event.data["message"] for event in seen if event.type == "rule_waived"],
        workings=[replace(line, text=unreversed(line.text)) for line in lines],
        waiting=waiting,
        undone=undone,
        victims=rows,
        tug=progress_of(seen),
        checks=check_rows(seen, waiting),
        refused=any(talk.is_a_refusal(event, seen) for event in seen),
        damage=free_rolls.rolled_damage(first),
    )


def _fate(events: list[SeenEvent]) -> list[str]:
    """What a victim's row does not show by itself."""
    dives = {each.seq for each in events if each.type == "dived"}
    told = (
        each
        for each in summed_up(events)
        if dives.isdisjoint((each.seq - 1, each.seq - 2)) or each.type != "status_changed"
    )
    return list(dict.fromkeys(said for event in told if (said := sentence_of(event, events))))


def _worth_telling(card: list[SeenEvent]) -> list[SeenEvent]:
    """Not the tidying up before a farewell. A rest is told one character at a time."""
    farewells = (n for n, event in enumerate(card) if event.type in _FAREWELLS)
    if any(event.type == "time_passed" for event in card):
        return sorted(
            card, key=lambda event: _FIRST.get(event.type) or event.data.get("character") or 0
        )
    return card[next(farewells, 0) :]


def sentence_of(event: SeenEvent, card: list[SeenEvent]) -> str | None:
    tellers = (
        contests.sentence,
        spells.sentence,
        party.sentence,
        blows.sentence,
        turns.sentence,
        health.sentence,
        time.sentence,
        maps.sentence,
        gear.sentence,
        free_rolls.sentence,
        talk.sentence,
    )
    return next(filter(None, (teller(event, card) for teller in tellers)), None)
