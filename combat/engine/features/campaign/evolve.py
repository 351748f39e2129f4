"""Who is in the campaign, who plays each, and its rules and options."""

from msgspec.structs import replace

from combat.engine.core.changes import change
from combat.engine.core.entry import Entry
from combat.engine.core.limits import MAX_CHARACTERS
from combat.engine.core.state import Character, Control, Game, State
from combat.engine.features.campaign.events import (
    Adjusted,
    CharacterAdded,
    CharacterRemoved,
    ControlChanged,
    OptionsChanged,
    RulesChanged,
)
from combat.engine.features.encounters.evolve import reordered, without
from combat.engine.features.injury.evolve import with_vitals
from rules.house_rules.ruleset import read_ruleset


def rules_changed(game: Game, event: RulesChanged, entry: Entry) -> Game:
    return replace(game, rules=read_ruleset(event.rules))


def options_changed(state: State, event: OptionsChanged, entry: Entry) -> State:
    return replace(state, options=event.options)


def character_added(game: Game, event: CharacterAdded, entry: Entry) -> Game:
    added = Character(
        entry.seq,
        event.name,
        event.kind,
        event.sheet,
        event.hp,
        event.fp,
        event.toughness,
        arrived=event.sheet,
        prepared=event.prepared,
        inanimate=event.inanimate,
    )
    return replace(game, characters=game.characters | {added.id: added})


def character_removed(game: Game, event: CharacterRemoved, entry: Entry) -> Game:
    order = game.encounter.order if game.encounter else ()
    game = reordered(game, tuple(each for each in order if each != event.character))
    return without(game, (event.character,))


def adjusted(game: Game, event: Adjusted, entry: Entry) -> Game:
    return with_vitals(change(game, event.character, toughness=event.toughness), event)


def control_given(state: State, event: CharacterAdded, entry: Entry) -> State:
    is_played = event.kind == "pc" or event.owner
    return (
        _controlled(state, entry.seq, Control(event.owner, automatic=False)) if is_played else state
    )


def control_changed(state: State, event: ControlChanged, entry: Entry) -> State:
    return _controlled(
        state, event.character, Control(event.owner, event.automatic, event.real_dice)
    )


def _controlled(state: State, id: int, control: Control) -> State:
    """An undo may bring back one who has left, so only the longest gone are forgotten."""
    gone = [each for each in state.control if each not in state.game.characters]
    forgotten = set(gone[:-MAX_CHARACTERS])
    kept = {key: each for key, each in state.control.items() if key not in forgotten}
    return replace(state, control=kept | {id: control})
