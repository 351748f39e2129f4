"""How dark it is for someone, where he looks (B394)."""

from typing import NamedTuple

from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.features.effects import bearing
from combat.engine.features.maps import positions
from combat.engine.features.traits import asking
from combat.engine.secrecy.concealment import is_on_stage
from rules.core.message import Words, msg
from rules.elements.fold import fold
from rules.fighting.sight import TOTAL_DARKNESS, is_darkness
from rules.space import terrain
from rules.space.terrain import WALL

Terms = tuple[tuple[Words, int], ...]


class Darkness(NamedTuple):
    """`borne` is that of the effects that he is under. `besides` is what adds to it, or lights it.

    Neither a light nor Infravision helps in one that is `magical`.
    """

    borne: Terms = ()
    besides: Terms = ()
    magical: bool = False

    @property
    def total(self) -> int:
        return min(sum(value for _, value in (*self.borne, *self.besides)), 0)


_DAYLIGHT = Darkness()


def darkness_for(scene: Scene, id: int, other: int | None = None) -> Darkness:
    """Before his eyes are allowed for. He looks at the `other`, or else around him."""
    if not scene.game.effects:
        return _DAYLIGHT
    own = _shrouds(scene, id)
    around = _shrouds(scene, other) if other else []
    there = [each for each in around if (each.zone or each.patch) and each not in own]
    if not (own or there):
        return _DAYLIGHT
    magical = any(each.effect.touches("unlightable") for each in (*own, *there))
    dark = Darkness(_terms(own), _terms(there), magical)
    least = TOTAL_DARKNESS if magical else _at_worst(scene, id, other or id)
    if dark.total >= least:
        return dark
    why = msg("sight.at_worst") if least == TOTAL_DARKNESS else msg("sight.light")
    return dark._replace(besides=(*dark.besides, (why, least - dark.total)))


def _shrouds(scene: Scene, id: int) -> list[Lasting]:
    return [each for each in bearing.lastings_on(scene, id, "attack") if is_darkness(each.effect)]


def _terms(shrouds: list[Lasting]) -> Terms:
    return tuple((each.effect.name, each.effect.attack) for each in shrouds)


def _at_worst(scene: Scene, id: int, there: int) -> int:
    """By the best light that falls there. One that the hidden carry would give them away."""
    if "darkness" not in scene.effects.keys:
        return TOTAL_DARKNESS
    lights = (
        fold(rows, TOTAL_DARKNESS)
        for bearer in scene.game.characters
        if (rows := asking.rows_on(scene, bearer, "darkness"))
        and (bearer == id or is_on_stage(scene, bearer))
        and _shines_on(scene, bearer, there)
    )
    return max((TOTAL_DARKNESS, *lights))


def _shines_on(scene: Scene, bearer: int, id: int) -> bool:
    if asking.has(scene, bearer, "unlightable"):
        return False
    if scene[bearer].token and scene[id].token:
        return is_in_line_of_sight(scene, bearer, id)
    return bearer == id or scene.is_in_scene(bearer)


def is_in_line_of_sight(scene: Scene, id: int, other: int) -> bool:
    """Off the map, everyone is."""
    map, own, mark = scene.game.map, scene[id].token, scene[other].token
    if not (map and own and mark):
        return True
    return not terrain.is_blocked(map.walls, *positions.nearest(own, mark), WALL)
