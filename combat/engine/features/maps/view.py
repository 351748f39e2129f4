"""The map as one viewer may see it."""

from functools import lru_cache, partial
from hashlib import sha256
from typing import Literal

from msgspec import Struct

from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting, Ping
from combat.engine.features.gear import ground
from combat.engine.secrecy.concealment import is_foggy, open_part
from combat.engine.secrecy.fog import nearest_to
from combat.engine.secrecy.knowledge import sees, shows
from combat.engine.values.maps import Backdrop, Marks
from rules.core.message import Words
from rules.fighting.sight import is_darkness
from rules.space import terrain
from rules.space.areas import Zone
from rules.space.hexes import Hex
from rules.space.terrain import Terrain

Looks = Literal["hazy", "dark", "solid"]


class PictureView(Struct, frozen=True):
    """`GET /map/picture` has it. `version` changes when what you may see of it does."""

    version: str
    left: float
    top: float
    width: float
    height: float


class ZoneView(Struct, frozen=True):
    """Where a scene's `effect` lies: smoke, a fire or a live `charge`.

    If it is a wall, or the fog hides its center, it fills these `hexes`, and `zone` is one of them.
    """

    effect: int
    name: Words
    zone: Zone
    charge: bool
    harmful: bool
    hexes: tuple[Hex, ...] | None = None
    looks: Looks = "hazy"


class LyingView(Struct, frozen=True):
    """Something that was dropped. `pick_up_item` takes its `id` as `lying`."""

    id: int
    item: str
    hex: Hex


class MapView(Struct, frozen=True):
    """`terrain` has a string for each row: "." is open, "=" a low wall, "#" a wall and "?" fog.

    The GM sees under the fog, and has it in `fog`. `marks` are where the latest blast fell.
    """

    terrain: Terrain
    fog: Terrain | None
    picture: PictureView | None
    zones: list[ZoneView]
    marks: Marks | None
    ping: Ping | None
    lying: list[LyingView]


def map_view(scene: Scene) -> MapView | None:
    map = scene.game.map
    if map is None:
        return None
    zones = [
        _zone(scene, each, each.zone)
        for each in scene.game.effects.values()
        if each.zone and shows(scene, each)
    ]
    return MapView(
        terrain=map.walls if scene.sees_all else terrain.veiled(map.walls, map.fog),
        fog=map.fog if scene.sees_all else None,
        picture=_picture(map.picture, fog_for(scene)) if map.picture else None,
        zones=zones,
        marks=map.marks and _marks(scene, map.marks),
        ping=scene.state.ping,
        lying=[LyingView(each.id, each.item, each.hex) for each in ground.in_sight(scene)],
    )


def _zone(scene: Scene, lasting: Lasting, zone: Zone) -> ZoneView:
    effect, seen = lasting.effect, None
    if zone.hexes:
        seen = tuple(filter(partial(sees, scene), zone.hexes))
    elif not sees(scene, zone.center):
        seen = open_part(scene, zone)
    if seen is not None:
        zone = Zone(nearest_to(zone.center, seen or (zone.center,)), 0, elevation=zone.elevation)
    looks: Looks = "solid" if lasting.blocks else "dark" if is_darkness(effect) else "hazy"
    harmful = bool(effect.harm)
    return ZoneView(lasting.id, effect.name, zone, bool(lasting.charge), harmful, seen, looks)


def _marks(scene: Scene, marks: Marks) -> Marks | None:
    places = (marks.aim, marks.center, *(ring.zone.center for ring in marks.rings))
    is_shown = scene.sees_all or (not marks.secret and all(map(partial(sees, scene), places)))
    return marks if is_shown else None


def fog_for(scene: Scene) -> Terrain | None:
    """What must be cut out of the picture for this viewer."""
    map = scene.game.map
    return map.fog if map and is_foggy(scene) and not scene.sees_all else None


@lru_cache(maxsize=64)
def _picture(picture: Backdrop, fog: Terrain | None) -> PictureView:
    version = sha256(repr((fog and (picture, fog), picture.digest)).encode()).hexdigest()[:16]
    return PictureView(version, picture.left, picture.top, picture.width, picture.height)
