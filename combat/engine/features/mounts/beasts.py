"""Who looks like a mount, and which mounts the party keeps."""

from combat.engine.core.scene import Scene
from combat.engine.features.mounts import seats
from combat.engine.features.traits import asking


def is_a_beast(scene: Scene, id: int) -> bool:
    return asking.amount(scene, id, "legs", 2) > 2


def is_the_partys_mount(scene: Scene, id: int) -> bool:
    """It carries a PC, or is a player's beast whose rider has got off."""
    seat = seats.seat_on(scene, id)
    if seat and scene[seat.rider].kind == "pc":
        return True
    return scene.is_players(id) and is_a_beast(scene, id)
