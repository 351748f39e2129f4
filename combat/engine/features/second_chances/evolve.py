"""Undo and redo, the dice kept for a replay, and the requests that wait."""

from collections.abc import Callable

from msgspec.structs import replace

from combat.engine.core.changes import change
from combat.engine.core.entry import Entry
from combat.engine.core.prompts import PromptClosed
from combat.engine.core.state import Game, Redoable, Request, Spared, State
from combat.engine.features.campaign.events import CharacterRemoved
from combat.engine.features.encounters.events import EncounterEnded
from combat.engine.features.second_chances.events import (
    FleshWoundBought,
    OverrideAnswered,
    OverrideAsked,
    Redone,
    RollChanged,
    Undone,
)
from combat.engine.features.turns.events import TurnStarted


def undone(state: State, event: Undone, entry: Entry) -> State:
    redo = (*state.redo, Redoable(entry.seq - 1, event.exchanges))
    owed = state.game.lucky_at | state.luck_owed if event.replayed else {}
    return replace(state, redo=redo, kept=event.kept, luck_owed=owed, requests=())


def redone(state: State, event: Redone, entry: Entry) -> State:
    return replace(state, redo=state.redo[:-1], requests=())


def roll_changed(state: State, event: RollChanged, entry: Entry) -> State:
    return replace(state, luck_owed={event.lucky: entry.time} if event.lucky else {})


def flesh_wound_bought(game: Game, event: FleshWoundBought, entry: Entry) -> Game:
    spent = game.characters[event.character].points_spent + 1
    return change(game, event.character, spared=Spared(entry.exchange, 1), points_spent=spent)


def override_asked(state: State, event: OverrideAsked, entry: Entry) -> State:
    others = (each for each in state.requests if each.member != entry.author)
    asked = Request(
        entry.seq, entry.author, event.character, event.what, event.objections, event.command
    )
    return replace(state, requests=(*others, asked))


def override_answered(state: State, event: OverrideAnswered, entry: Entry) -> State:
    return _keeping(state, lambda request: request.id != event.request)


def lapse_with_the_turn(state: State, event: TurnStarted, entry: Entry) -> State:
    """An adjustment is no part of a turn."""
    return _keeping(state, lambda request: request.is_adjustment)


def lapse_with_the_prompt(state: State, event: PromptClosed, entry: Entry) -> State:
    return _keeping(state, lambda request: request.command.get("prompt") != event.prompt)


def lapse_altogether(state: State, event: EncounterEnded | CharacterRemoved, entry: Entry) -> State:
    return replace(state, requests=())


def _keeping(state: State, stands: Callable[[Request], bool]) -> State:
    return (
        replace(state, requests=tuple(filter(stands, state.requests))) if state.requests else state
    )
