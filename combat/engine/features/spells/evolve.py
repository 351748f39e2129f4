"""The spells that a caster is casting, holding or keeping on."""

from msgspec.structs import replace

from combat.engine.core.changes import change, spend
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.spells.events import (
    EnergyOwed,
    ManaSet,
    SpellBegun,
    SpellCast,
    SpellEnlarged,
    SpellHeld,
    SpellKept,
    SpellMaintained,
    SpellRecited,
    SpellReleased,
    SpellTried,
)


def spell_begun(game: Game, event: SpellBegun, entry: Entry) -> Game:
    return change(game, event.character, casting=event.casting)


def spell_cast(game: Game, event: SpellCast, entry: Entry) -> Game:
    id = event.character
    return _done_casting(spend(game, id, warded=True) if event.blocking else game, id)


def spell_recited(game: Game, event: SpellRecited, entry: Entry) -> Game:
    return _done_casting(game, event.character)


def spell_tried(game: Game, event: SpellTried, entry: Entry) -> Game:
    return change(game, event.character, spells_tried=event.tries)


def mana_set(game: Game, event: ManaSet, entry: Entry) -> Game:
    return replace(game, mana=event.mana or game.mana, sanctity=event.sanctity or game.sanctity)


def energy_owed(game: Game, event: EnergyOwed, entry: Entry) -> Game:
    return change(game, event.character, energy_owed=event.fp)


def spell_held(game: Game, event: SpellHeld | SpellEnlarged, entry: Entry) -> Game:
    return change(
        game, event.character, conjured=event.casting, let_go=False, conjured_at=game.clock
    )


def spell_released(game: Game, event: SpellReleased, entry: Entry) -> Game:
    id = event.character
    return change(game, id, let_go=True) if game.characters[id].held else _done_casting(game, id)


def _done_casting(game: Game, id: int) -> Game:
    caster = game.characters[id]
    return change(
        game, id, casting=None, preparation=None if caster.is_casting else caster.preparation
    )


def spell_kept(game: Game, event: SpellKept | SpellMaintained, entry: Entry) -> Game:
    changed = {
        each.id: replace(each, spell=replace(each.spell, kept=event.kept))
        if isinstance(event, SpellKept)
        else replace(each, age=0)
        for each in game.effects.values()
        if each.spell and each.spell.cast == event.cast
    }
    if (jet := game.characters[event.character].held) and jet.cast == event.cast:
        game = change(game, event.character, conjured=replace(jet, paid_until=game.clock))
    return replace(game, effects=game.effects | changed)
