"""The few ways in which events alter a game."""

from collections.abc import Collection
from typing import Any, TypeVar

from msgspec.structs import replace

from combat.engine.state import Character, Game, Prompt, Turn
from combat.engine.underway import without_attackers

T = TypeVar("T")

_MOST_NAMES = 1000  # far more than one sheet has weapons or counters


def latest(by_name: dict[str, T]) -> dict[str, T]:
    """What is known of a weapon or a counter outlasts its row on the sheet, but not for ever."""
    return dict([*by_name.items()][-_MOST_NAMES:])


def change(game: Game, id: int, **changes: Any) -> Game:
    return _put(game, replace(game.characters[id], **changes))


def _put(game: Game, character: Character) -> Game:
    characters = game.characters.copy()
    characters[character.id] = character
    return replace(game, characters=characters)


def is_fighting(game: Game, id: int) -> bool:
    return game.encounter is not None and id in game.encounter.order


def spend(game: Game, id: int, **changes: Any) -> Game:
    """Outside an encounter no turn would ever give back what was spent."""
    if not is_fighting(game, id):
        return game
    character = game.characters[id]
    return _put(game, replace(character, turn=replace(character.turn, **changes)))


def set_apart(game: Game, id: int, foe: int, yards: int) -> Game:
    for one, other in ((id, foe), (foe, id)):
        if is_fighting(game, other):
            game = change(game, one, distances=game.characters[one].distances | {other: yards})
    return game


def at_ease(character: Character) -> Character:
    """As he is once out of a fight. He picks up his weapons, but a broken one stays broken."""
    broken = {name: state for name, state in character.weapons.items() if state == "broken"}
    return replace(
        character,
        turn=Turn(),
        shock=0,
        last_attack=None,
        distances={},
        edge=None,
        casting=None,
        conjured=None,
        dive=None,
        owes_turn=False,
        unswayed=(),
        weapons=broken,
        lodged={},
        veil=None if character.veil == "unplaced" else character.veil,
    )


def without(game: Game, gone: Collection[int]) -> Game:
    return replace(
        game,
        characters={id: each for id, each in game.characters.items() if id not in gone},
        effects={id: each for id, each in game.effects.items() if each.character not in gone},
        holds=tuple(hold for hold in game.holds if {hold.holder, hold.victim}.isdisjoint(gone)),
        lucky_at={id: time for id, time in game.lucky_at.items() if id not in gone},
        prompts={id: _going_on(each, gone) for id, each in game.prompts.items()},
    )


def _going_on(prompt: Prompt, gone: Collection[int]) -> Prompt:
    steps = tuple(without_attackers(each, gone) for each in prompt.opened.steps)
    return replace(prompt, opened=replace(prompt.opened, steps=steps))


def reordered(game: Game, order: tuple[int, ...]) -> Game:
    if game.encounter is None:
        return game
    acting = game.encounter.acting if game.encounter.acting in order else None
    skipped = tuple(id for id in game.encounter.skipped if id in order)
    encounter = replace(game.encounter, order=order, acting=acting, skipped=skipped)
    return replace(game, encounter=encounter)
