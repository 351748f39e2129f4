"""Refuses a viewer what is not his to do, or to know of."""

from collections.abc import Iterable

from combat.engine.core.refusal import Forbidden, Refusal
from combat.engine.core.scene import Scene
from combat.engine.core.state import Character
from combat.engine.secrecy.knowledge import knows_of, plays


def require_gm(scene: Scene, field: str | None = None) -> None:
    if not scene.viewer.is_gm:
        raise Forbidden("gm_only", "Only the GM can do that.", field)


def require_known(scene: Scene, id: int, field: str) -> Character:
    """One who is hidden is refused in the same words as one who does not exist."""
    if not knows_of(scene, id):
        raise Refusal("unknown_character", f"There is no character {id}.", field)
    return scene[id]


def require_all_known(scene: Scene, ids: Iterable[int], field: str) -> list[int]:
    """Each of them once, in the order given."""
    return [require_known(scene, id, field).id for id in dict.fromkeys(ids)]


def require_own(scene: Scene, id: int, field: str) -> Character:
    character = require_known(scene, id, field)
    if not plays(scene, id):
        raise Forbidden("not_your_character", f"{character.name} is not yours to play.", field)
    return character


def require_other(scene: Scene, id: int, other: int, field: str) -> Character:
    character = require_known(scene, other, field)
    if other == id:
        raise Refusal("own_target", f"{character.name} cannot be their own target.", field)
    return character
