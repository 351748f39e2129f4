from typing import assert_never

from msgspec.structs import replace

from combat.engine.events import maps as ev
from combat.engine.evolve.changes import change, spend
from combat.engine.map_values import Brush, Marks
from combat.engine.state import Game, Map
from rules.space import terrain
from rules.space.terrain import FOG, LOW_WALL, OPEN, WALL

_WALLS: dict[Brush, str] = {"wall": WALL, "low_wall": LOW_WALL, "open": OPEN}


def apply(game: Game, event: ev.MapEvent) -> Game:
    match event:
        case ev.MapLaid(columns, rows, fog):
            old = game.map or Map((), ())
            walls = terrain.resized(old.walls, columns, rows, OPEN)
            mist = terrain.resized(old.fog, columns, rows, FOG if fog else OPEN)
            return replace(game, map=replace(old, walls=walls, fog=mist, by_hex=event.by_hex))
        case ev.MapRemoved():
            placed = (each for each in game.characters.values() if each.token)
            bare = {each.id: replace(each, token=None, veil=None) for each in placed}
            return replace(game, map=None, characters=game.characters | bare)
        case ev.MapPainted():
            assert game.map
            return replace(game, map=replace(_painted(game.map, event), by_hex=event.by_hex))
        case ev.PictureChanged():
            assert game.map
            return replace(game, map=replace(game.map, picture=event.picture))
        case ev.TokenPlaced(id, token):
            veil = "hidden" if token and token.hidden else event.veil
            game = change(game, id, token=token and replace(token, hidden=False), veil=veil)
            return spend(game, id, heading=None)
        case ev.Moved():
            return _moved(game, event)
        case ev.ItemLaid(id, item, fallen):
            assert game.map
            others = (each for each in game.map.fallen if (each.owner, each.item) != (id, item))
            kept = (each for each in (*others, fallen) if each and each.owner in game.characters)
            return replace(game, map=replace(game.map, fallen=tuple(kept)))
        case _:
            assert_never(event)


def marked(game: Game, marks: Marks | None) -> Game:
    if game.map is None or game.map.marks == marks:
        return game
    return replace(game, map=replace(game.map, marks=marks))


def _painted(map: Map, event: ev.MapPainted) -> Map:
    layer = "walls" if event.brush in _WALLS else "fog"
    mark = _WALLS.get(event.brush, FOG if event.brush == "fog" else OPEN)
    if event.hexes is None:
        return replace(map, **{layer: terrain.resized((), map.columns, map.rows, mark)})
    return replace(map, **{layer: terrain.painted(getattr(map, layer), event.hexes, mark)})


def _moved(game: Game, event: ev.Moved) -> Game:
    mover = game.characters[event.character]
    assert mover.token
    token = replace(mover.token, hex=event.to, facing=event.facing, elevation=event.elevation)
    game = change(game, mover.id, token=token)
    if event.cause != "move":
        return game
    return spend(
        game,
        mover.id,
        start=mover.turn.start or event.path[0],
        yards=mover.turn.yards + event.yards,
        cost=mover.turn.cost + event.cost,
        heading=event.heading,
    )
