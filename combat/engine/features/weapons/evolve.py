"""The state of each weapon, and what is in its magazine."""

from combat.engine.core.changes import change, latest
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game
from combat.engine.features.weapons.events import (
    MagazineChanged,
    WeaponChanged,
    WeaponJammed,
    WeaponLodged,
)
from combat.engine.values.fighting import Lodging


def weapon_changed(game: Game, event: WeaponChanged, entry: Entry) -> Game:
    now, stays_in = game.characters[event.character], event.state in ("stuck", "dropped")
    lodged = {name: at for name, at in now.lodged.items() if stays_in or name != event.weapon}
    weapons = latest(now.weapons | {event.weapon: event.state})
    broke = now.broke
    if event.state == "broken" and game.encounter and event.weapon not in broke:
        broke += (event.weapon,)
    return change(game, now.id, weapons=weapons, lodged=lodged, broke=broke)


def magazine_changed(game: Game, event: MagazineChanged, entry: Entry) -> Game:
    magazines = latest(game.characters[event.character].magazines | {event.key: event.magazine})
    return change(game, event.character, magazines=magazines)


def weapon_lodged(game: Game, event: WeaponLodged, entry: Entry) -> Game:
    return _lodged(game, event.character, event.weapon, event.lodging)


def weapon_jammed(game: Game, event: WeaponJammed, entry: Entry) -> Game:
    return _lodged(game, event.character, event.weapon, Lodging(for_good=True))


def _lodged(game: Game, id: int, weapon: str, lodging: Lodging) -> Game:
    return change(game, id, lodged=game.characters[id].lodged | {weapon: lodging})
