"""Applies events. Nothing here rolls or judges, so no rule fix can alter a past fight."""

from collections.abc import Callable
from typing import Any, assert_never, get_args

from msgspec.structs import replace

from combat.engine.entry import Entry, starts_afresh
from combat.engine.events import Play, journal, talk
from combat.engine.events.base import GameEvent
from combat.engine.events.bestiary import (
    BeastDropped,
    BeastSaved,
    EncounterDropped,
    EncounterPrepared,
    EncounterRenamed,
)
from combat.engine.events.blasts import BlastEvent
from combat.engine.events.blows import BlowEvent
from combat.engine.events.campaign import CampaignEvent, CharacterAdded, CharacterRemoved
from combat.engine.events.condition import ConditionEvent
from combat.engine.events.contests import ContestEvent
from combat.engine.events.maps import MapEvent
from combat.engine.events.party import PartyEvent
from combat.engine.events.prompts import PromptClosed, PromptEvent, PromptOpened
from combat.engine.events.spells import SpellEvent
from combat.engine.events.time import TimeEvent
from combat.engine.events.turns import EncounterEnded, TurnEvent, TurnStarted
from combat.engine.evolve import (
    blasts,
    blows,
    campaign,
    clocks,
    condition,
    contests,
    maps,
    party,
    spells,
    turns,
)
from combat.engine.limits import MAX_CHARACTERS
from combat.engine.state import Control, Game, Ping, Prompt, Redoable, Request, Sitting, State
from combat.engine.values import Roll


def evolve(state: State, entry: Entry, game_at: Callable[[int], Game]) -> State:
    """`game_at` gives the game as it was at an earlier seq, for undo and redo."""
    event, seq = entry.event, entry.seq
    match event:
        case GameEvent():
            game = _APPLIERS[type(event)](_move_undo_point(state.game, entry), entry, event)
            if state.redo or state.requests or state.kept:
                requests, kept = _still_asked(state, event), _still_kept(state, entry)
                state = replace(state, redo=(), requests=requests, kept=kept)
            if state.luck_owed:  # spent within the replay, so that undoing it gives the Luck back
                game, state = replace(game, lucky_at=state.luck_owed), replace(state, luck_owed={})
            if type(event) is CharacterAdded and (event.kind == "pc" or event.owner):
                played = Control(event.owner, automatic=False)
                state = replace(state, control=_controlled(state, seq, played))
            return replace(state, seq=seq, game=game)
        case (
            talk.Said()
            | talk.Rolled()
            | talk.ExplosionRolled()
            | talk.BlastMeasured()
            | BeastSaved()
            | BeastDropped()
            | EncounterPrepared()
            | EncounterRenamed()
            | EncounterDropped()
            | journal.SessionRevealed()
            | journal.NoteAdded()
            | journal.NoteRemoved()
        ):
            return replace(state, seq=seq)
        case journal.SessionOpened(name):
            return replace(state, seq=seq, session=Sitting(seq, name))
        case journal.SessionClosed():
            return replace(state, seq=seq, session=None)
        case journal.SessionRenamed(id, name):
            is_open = state.session and state.session.id == id
            return replace(state, seq=seq, session=Sitting(id, name) if is_open else state.session)
        case talk.Pinged():
            return replace(state, seq=seq, ping=Ping(seq, event.hex, entry.author_name))
        case talk.ControlChanged():
            changed = Control(event.owner, event.automatic, event.real_dice)
            return replace(state, seq=seq, control=_controlled(state, event.character, changed))
        case talk.OptionsChanged():
            return replace(state, seq=seq, options=event.options)
        case talk.OverrideAsked():
            others = (each for each in state.requests if each.member != entry.author)
            return replace(state, seq=seq, requests=(*others, Request(seq, entry.author, event)))
        case talk.OverrideAnswered():
            others = (each for each in state.requests if each.id != event.request)
            return replace(state, seq=seq, requests=tuple(others))
        case talk.RollChanged():
            used = {event.lucky: entry.time} if event.lucky else {}
            return replace(state, seq=seq, luck_owed=used)
        case talk.Undone():
            game, redo = game_at(event.to), (*state.redo, Redoable(seq - 1, event.exchanges))
            owed = state.game.lucky_at | state.luck_owed if event.replayed else {}
            state = replace(state, kept=event.kept, luck_owed=owed)
            return replace(state, seq=seq, game=game, redo=redo, requests=())
        case talk.Redone():
            game, redo = game_at(event.to), state.redo[:-1]
            return replace(state, seq=seq, game=game, redo=redo, requests=())
        case _:
            assert_never(event)


def _controlled(state: State, id: int, control: Control) -> dict[int, Control]:
    """An undo may bring back one who has left, so only the longest gone are forgotten."""
    gone = [each for each in state.control if each not in state.game.characters]
    forgotten = set(gone[:-MAX_CHARACTERS])
    return {key: each for key, each in state.control.items() if key not in forgotten} | {
        id: control
    }


def _still_asked(state: State, event: Play) -> tuple[Request, ...]:
    """A request lapses with the turn, or with the prompt that it would have answered."""
    if isinstance(event, TurnStarted):  # an adjustment is no part of a turn
        return tuple(each for each in state.requests if each.asked.is_adjustment)
    if isinstance(event, EncounterEnded | CharacterRemoved):
        return ()
    closed = event.prompt if isinstance(event, PromptClosed) else 0
    return tuple(each for each in state.requests if each.asked.command.get("prompt") != closed)


def _still_kept(state: State, entry: Entry) -> tuple[Roll, ...]:
    if starts_afresh(entry.cause, entry.exchange, entry.seq):
        return ()
    roll = getattr(entry.event, "roll", None)
    if isinstance(entry.event, PromptClosed) and entry.event.cancelled:
        roll = state.game.prompts[entry.event.prompt].opened.held
    if roll is None or roll not in state.kept:
        return state.kept
    used = state.kept.index(roll)
    return state.kept[:used] + state.kept[used + 1 :]


def _move_undo_point(game: Game, entry: Entry) -> Game:
    """Keep the undo point just before the latest exchange, and outside every other one.

    A turn's start has a card of its own, but goes back with whatever ended the turn before.
    """
    if entry.exchange == entry.seq and type(entry.event) is not TurnStarted:
        return replace(game, undo_point=entry.seq - 1)
    if type(entry.event) is not PromptClosed or entry.event.cancelled:
        return game
    # An older exchange goes on, and so now straddles all that began while it waited.
    point = game.prompts[entry.event.prompt].undo_point
    prompts = {
        id: replace(prompt, undo_point=min(prompt.undo_point, point))
        for id, prompt in game.prompts.items()
    }
    return replace(game, prompts=prompts, undo_point=min(game.undo_point or 0, point))


def _prompt(game: Game, entry: Entry, event: PromptEvent) -> Game:
    if isinstance(event, PromptOpened):
        prompt = Prompt(entry.seq, entry.exchange, game.undo_point or 0, event)
        return replace(game, prompts=game.prompts | {prompt.id: prompt})
    prompts = {id: each for id, each in game.prompts.items() if id != event.prompt}
    return replace(game, prompts=prompts)


_Applier = Callable[[Game, Entry, Any], Game]
_FAMILIES: dict[object, _Applier] = {
    BlowEvent: blows.apply,
    TurnEvent: turns.apply,
    ConditionEvent: condition.apply,
    CampaignEvent: campaign.apply,
    MapEvent: lambda game, _, event: maps.apply(game, event),
    BlastEvent: blasts.apply,
    ContestEvent: lambda game, _, event: contests.apply(game, event),
    SpellEvent: lambda game, _, event: spells.apply(game, event),
    PartyEvent: lambda game, _, event: party.apply(game, event),
    TimeEvent: lambda game, _, event: clocks.apply(game, event),
    PromptEvent: _prompt,
}
# Looked up by class: `isinstance` is slow on Structs, and a rebuild asks a million times.
_APPLIERS = {kind: apply for family, apply in _FAMILIES.items() for kind in get_args(family)}
