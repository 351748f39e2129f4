from typing import assert_never

from msgspec.structs import replace

from combat.engine.events import spells as ev
from combat.engine.evolve.changes import change, spend
from combat.engine.state import Game


def apply(game: Game, event: ev.SpellEvent) -> Game:
    match event:
        case ev.SpellBegun(id):
            return change(game, id, casting=event.casting)
        case ev.SpellCast(id):
            return _done_casting(spend(game, id, warded=True) if event.blocking else game, id)
        case ev.SpellHeld(id) | ev.SpellEnlarged(id):
            return change(game, id, conjured=event.casting, let_go=False)
        case ev.SpellReleased(id) if game.characters[id].held:
            return change(game, id, let_go=True)
        case ev.SpellReleased(id):
            return _done_casting(game, id)
        case ev.SpellKept() | ev.SpellMaintained():
            changed = {
                each.id: replace(each, spell=replace(each.spell, kept=event.kept))
                if isinstance(event, ev.SpellKept)
                else replace(each, age=0)
                for each in game.effects.values()
                if each.spell and each.spell.cast == event.cast
            }
            return replace(game, effects=game.effects | changed)
        case ev.SkillCapped():
            return game
        case _:
            assert_never(event)


def _done_casting(game: Game, id: int) -> Game:
    caster = game.characters[id]
    return change(game, id, casting=None, edge=None if caster.is_casting else caster.edge)
