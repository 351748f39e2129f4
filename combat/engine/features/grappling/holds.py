"""Who holds whom, and by what part."""

from combat.engine.core.scene import Scene
from rules.damage.body import Location, Part
from rules.fighting.grappling import Hold


def holds_on(scene: Scene, id: int) -> list[Hold]:
    return list(scene.holds.on[id])


def held_parts(scene: Scene, id: int) -> list[Location]:
    """A net or a Binding holds all of him, and no one part."""
    names = (hold.location for hold in holds_on(scene, id) if not hold.is_all_over)
    return [place for name in names if (place := scene.body(id).find(name))]


def is_held_bodily(scene: Scene, id: int) -> bool:
    """A hold on any other part hampers that part alone (B370)."""
    holds = holds_on(scene, id)
    return any(hold.is_all_over or is_on_the_torso(scene, hold) for hold in holds)


def is_on_the_torso(scene: Scene, hold: Hold) -> bool:
    body = scene.body(hold.victim)
    place = body.find(hold.location) or body.center
    return place == body.center or place.part in (Part.TORSO, Part.VITALS, Part.GROIN)


def hold_of(scene: Scene, holder: int, victim: int) -> Hold | None:
    """Of several, the one to be dealt with first: his hands before his net."""
    holds = (hold for hold in holds_on(scene, victim) if hold.holder == holder)
    return min(holds, key=lambda hold: (hold.kind != "grapple", not hold.is_held), default=None)


def are_grappling(scene: Scene, one: int, other: int) -> bool:
    holds = (hold_of(scene, one, other), hold_of(scene, other, one))
    return any(hold and hold.kind == "grapple" for hold in holds)


def is_grappling(scene: Scene, id: int) -> bool:
    return any(hold.kind == "grapple" for hold in scene.holds.by[id])
