"""A rider and his mount, as one viewer may see them."""

from msgspec import Struct

from combat.engine.core.scene import Scene
from combat.engine.secrecy.knowledge import knows_of


class SeatView(Struct, frozen=True):
    """The two share a hex. A rider who `steers` moves both, and the mount acts on his turn."""

    rider: int
    mount: int
    steers: bool
    spooked: bool


def seat_view(scene: Scene, id: int) -> SeatView | None:
    seat = scene.game.seat_with(id)
    if seat is None or not knows_of(scene, seat.other(id)):
        return None
    return SeatView(seat.rider, seat.mount, seat.steers, seat.spooked is not None)
