"""Applies events. Nothing here rolls or judges, so no rule fix can alter a past fight."""

from collections.abc import Callable
from typing import assert_never

from msgspec.structs import replace

from combat.engine.entry import Entry, starts_afresh
from combat.engine.events import Play, talk
from combat.engine.events.base import GameEvent
from combat.engine.events.bestiary import (
    BeastDropped,
    BeastSaved,
    EncounterDropped,
    EncounterPrepared,
)
from combat.engine.events.blasts import BlastEvent
from combat.engine.events.blows import BlowEvent
from combat.engine.events.campaign import CampaignEvent, CharacterAdded, CharacterRemoved
from combat.engine.events.condition import ConditionEvent
from combat.engine.events.contests import ContestEvent
from combat.engine.events.maps import MapEvent
from combat.engine.events.prompts import PromptClosed, PromptEvent, PromptOpened
from combat.engine.events.turns import EncounterEnded, TurnEvent, TurnStarted
from combat.engine.evolve import blasts, blows, campaign, condition, contests, maps, turns
from combat.engine.state import Control, Game, Ping, Prompt, Redoable, Request, State
from combat.engine.values import Roll


def evolve(state: State, entry: Entry, game_at: Callable[[int], Game]) -> State:
    """`game_at` gives the game as it was at an earlier seq, for undo and redo."""
    event, seq = entry.event, entry.seq
    match event:
        case GameEvent():
            game = _play(_move_undo_point(state.game, entry), entry, event)
            control, requests = _first_control(state, entry), _still_asked(state, event)
            kept, options, lucky_at = _still_kept(state, entry), state.options, state.lucky_at
            return State(seq, game, control, options, (), requests, lucky_at, kept, state.ping)
        case (
            talk.Said()
            | talk.Rolled()
            | BeastSaved()
            | BeastDropped()
            | EncounterPrepared()
            | EncounterDropped()
        ):
            return replace(state, seq=seq)
        case talk.Pinged():
            return replace(state, seq=seq, ping=Ping(seq, event.hex, entry.author_name))
        case talk.ControlChanged():
            changed = Control(event.owner, event.automatic, event.real_dice)
            return replace(state, seq=seq, control=state.control | {event.character: changed})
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
            return replace(state, seq=seq, lucky_at=state.lucky_at | used)
        case talk.Undone():
            game, redo = game_at(event.to), (*state.redo, Redoable(seq - 1, event.exchanges))
            return replace(state, seq=seq, game=game, redo=redo, requests=(), kept=event.kept)
        case talk.Redone():
            game, redo = game_at(event.to), state.redo[:-1]
            return replace(state, seq=seq, game=game, redo=redo, requests=())
        case _:
            assert_never(event)


def _first_control(state: State, entry: Entry) -> dict[int, Control]:
    event = entry.event
    if isinstance(event, CharacterAdded) and (event.kind == "pc" or event.owner):
        return state.control | {entry.seq: Control(event.owner, automatic=False)}
    return state.control


def _still_asked(state: State, event: Play) -> tuple[Request, ...]:
    """A request lapses with the turn, or with the prompt that it would have answered."""
    if not state.requests or isinstance(event, TurnStarted | EncounterEnded | CharacterRemoved):
        return ()
    closed = event.prompt if isinstance(event, PromptClosed) else 0
    return tuple(each for each in state.requests if each.asked.command.get("prompt") != closed)


def _still_kept(state: State, entry: Entry) -> tuple[Roll, ...]:
    if not state.kept or starts_afresh(entry.cause, entry.exchange, entry.seq):
        return ()
    kept = list(state.kept)
    if (roll := getattr(entry.event, "roll", None)) in kept:
        kept.remove(roll)
    return tuple(kept)


def _move_undo_point(game: Game, entry: Entry) -> Game:
    """Keep the undo point just before the latest exchange, and outside every other one.

    A turn's start has a card of its own, but goes back with whatever ended the turn before.
    """
    if entry.exchange == entry.seq and not isinstance(entry.event, TurnStarted):
        return replace(game, undo_point=entry.seq - 1)
    if not isinstance(entry.event, PromptClosed) or entry.event.cancelled:
        return game
    # An older exchange goes on, and so now straddles all that began while it waited.
    point = game.prompts[entry.event.prompt].undo_point
    prompts = {
        id: replace(prompt, undo_point=min(prompt.undo_point, point))
        for id, prompt in game.prompts.items()
    }
    return replace(game, prompts=prompts, undo_point=min(game.undo_point or 0, point))


def _play(game: Game, entry: Entry, event: Play) -> Game:
    if isinstance(event, BlowEvent):
        return blows.apply(game, entry, event)
    if isinstance(event, TurnEvent):
        return turns.apply(game, entry, event)
    if isinstance(event, ConditionEvent):
        return condition.apply(game, entry, event)
    if isinstance(event, CampaignEvent):
        return campaign.apply(game, entry, event)
    if isinstance(event, MapEvent):
        return maps.apply(game, event)
    if isinstance(event, BlastEvent):
        return blasts.apply(game, entry, event)
    if isinstance(event, ContestEvent):
        return contests.apply(game, event)
    return _prompt(game, entry, event)


def _prompt(game: Game, entry: Entry, event: PromptEvent) -> Game:
    if isinstance(event, PromptOpened):
        prompt = Prompt(entry.seq, entry.exchange, game.undo_point or 0, event)
        return replace(game, prompts=game.prompts | {prompt.id: prompt})
    prompts = {id: each for id, each in game.prompts.items() if id != event.prompt}
    return replace(game, prompts=prompts)
