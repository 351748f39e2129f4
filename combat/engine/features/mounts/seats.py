"""What the rest of the engine asks about a rider and his mount."""

from collections.abc import Iterable

from combat.engine.core.scene import Scene
from combat.engine.values.riding import Seat
from rules.fighting.riding import HEIGHT


def seat_of(scene: Scene, rider: int) -> Seat | None:
    seat = scene.game.seat_with(rider)
    return seat if seat and seat.rider == rider else None


def seat_on(scene: Scene, mount: int) -> Seat | None:
    seat = scene.game.seat_with(mount)
    return seat if seat and seat.mount == mount else None


def steers(scene: Scene, seat: Seat) -> bool:
    """Only while one person plays both: the mount's Move and ST are that person's to know."""
    return seat.steers and scene.control(seat.rider).owner == scene.control(seat.mount).owner


def steerer_of(scene: Scene, mount: int) -> int | None:
    seat = seat_on(scene, mount)
    return seat.rider if seat and steers(scene, seat) else None


def steered_by(scene: Scene, rider: int) -> int | None:
    seat = seat_of(scene, rider)
    return seat.mount if seat and steers(scene, seat) else None


def legs_of(scene: Scene, id: int) -> int:
    """Whose Move and body he goes by."""
    return steered_by(scene, id) or id


def has_riders_turn(scene: Scene, mount: int) -> bool:
    rider = steerer_of(scene, mount)
    return rider is not None and scene.is_acting(rider) and not is_bucking(scene, mount)


def is_bucking(scene: Scene, id: int) -> bool:
    """He is a spooked mount, or on one."""
    seat = scene.game.seat_with(id)
    return seat is not None and seat.spooked is not None


def with_partners(scene: Scene, ids: Iterable[int]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(each for id in ids for each in scene.game.pair(id)))


def height_over(scene: Scene, id: int, foe: int) -> int:
    """The yards that their saddles put between them."""
    return HEIGHT * (bool(seat_of(scene, id)) - bool(seat_of(scene, foe)))
