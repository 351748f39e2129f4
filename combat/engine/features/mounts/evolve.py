"""Who rides what, and the place and the turn that the two share."""

from typing import Any

from msgspec.structs import replace

from combat.engine.core.changes import change, is_fighting
from combat.engine.core.entry import Entry
from combat.engine.core.state import Game, Turn
from combat.engine.features.mounts.events import Mounted, MountSpooked, RiderShaken, Unseated
from combat.engine.values.maps import Token
from combat.engine.values.riding import Seat


def mounted(game: Game, event: Mounted, entry: Entry) -> Game:
    seat = Seat(event.character, event.mount, event.tack, event.steers)
    game = change(replace(game, seats=(*game.seats, seat)), seat.rider, preparation=None)
    return brought_along(game, seat.mount if game.characters[seat.mount].token else seat.rider)


def unseated(game: Game, event: Unseated, entry: Entry) -> Game:
    id, token = event.character, game.characters[event.character].token
    game = replace(game, seats=tuple(each for each in game.seats if each.rider != id))
    if token is None or event.to is None:
        return game
    return change(game, id, token=replace(token, hex=event.to, elevation=event.elevation))


def rider_shaken(game: Game, event: RiderShaken, entry: Entry) -> Game:
    return _reseated(game, event.character, shaken=event.shaken)


def mount_spooked(game: Game, event: MountSpooked, entry: Entry) -> Game:
    return _reseated(game, event.character, spooked=event.run)


def _reseated(game: Game, rider: int, **changes: Any) -> Game:
    seats = (replace(each, **changes) if each.rider == rider else each for each in game.seats)
    return replace(game, seats=tuple(seats))


def brought_along(game: Game, id: int) -> Game:
    """His rider or his mount is wherever he is, and faces as he does."""
    if (seat := game.seat_with(id)) is None:
        return game
    lead, other = game.characters[id].token, game.characters[seat.other(id)]
    token = lead and replace(
        other.token or Token(lead.hex), hex=lead.hex, facing=lead.facing, elevation=lead.elevation
    )
    return change(game, other.id, token=token)


def is_steered(game: Game, id: int) -> bool:
    """So its turn is renewed with its rider's, and not at its own place in the order."""
    seat = game.seat_with(id)
    return seat is not None and seat.steers and seat.mount == id and is_fighting(game, seat.rider)


def with_a_fresh_mount(game: Game, rider: int) -> Game:
    """As his turn begins. One that ran in the last may sprint in this, whatever he did."""
    seat = game.seat_with(rider)
    if seat is None or not (seat.steers and seat.rider == rider):
        return game
    was, his = game.characters[seat.mount].turn, game.characters[rider].turn
    ran = was.yards > 1 or his.maneuver in ("move", "sprint")
    previous = was.maneuver or ("move" if ran else None)
    if previous == "move" and was.previous in ("move", "sprint"):
        previous = "sprint"
    kept = game.characters[seat.mount].preparation if was.has_prepared else None
    return change(game, seat.mount, turn=Turn(previous=previous), preparation=kept, owes_turn=False)
