"""How much a spell covers, and how far off that is (B239)."""

from typing import NamedTuple

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.maps import positions
from combat.engine.features.spells.commands import MOST_RADIUS, Intent
from combat.engine.values.spells import Casting
from rules.casting import levels, played
from rules.character.sheet import Spell
from rules.core.message import msg
from rules.magic.extent import size_factor, yards_to_edge
from rules.magic.spells import SpellUse
from rules.space import hexes
from rules.space.hexes import Hex

_NOT_REGULAR = ("blocking", "info", "special", "enchant")


class Extent(NamedTuple):
    """The `factor` multiplies the cost and the upkeep. Only an area has a `radius`."""

    factor: int = 1
    radius: int = 0
    hex: Hex | None = None


def is_area(spell: Spell) -> bool:
    return "area" in spell.kind.lower()


def widened(intent: Intent, spell: Spell, use: SpellUse) -> Intent:
    """With no radius given, more than an Area spell's one price buys a wider area."""
    price = is_area(spell) and played.is_by_the_book(spell, use) and levels.one_price(spell, use)
    if not price or intent.radius or intent.length or intent.by_hand:
        return intent
    radius = min((intent.energy or 0) // price, MOST_RADIUS)
    return replace(intent, energy=price, radius=radius) if radius > 1 else intent


def extent_of(
    scene: Scene, intent: Intent, spell: Spell, use: SpellUse, subjects: tuple[int, ...]
) -> Extent:
    """`use` is what the spell is known to do."""
    if is_area(spell):
        radius = intent.radius or 1
        return Extent(radius, radius, _center(scene, intent, subjects))
    if intent.radius or intent.hex:
        message = msg("spell.not_an_area", spell=spell.name)
        raise Refusal("not_an_area", message, "radius" if intent.radius else "hex")
    kind = spell.kind.lower()
    if use.reach != "direct" or ("regular" not in kind and any(map(kind.count, _NOT_REGULAR))):
        return Extent()
    # A spell that does nothing to anyone has its caster as its subject only for want of another.
    sized = (id for id in subjects if id != intent.character or use != SpellUse())
    return Extent(max((size_factor(scene.sheet(id).sm) for id in sized), default=1))


def _center(scene: Scene, intent: Intent, subjects: tuple[int, ...]) -> Hex | None:
    if intent.hex:
        return positions.require_hex(scene, intent.hex, "hex")
    own, token = scene[intent.character].token, scene[subjects[0]].token
    if own and token:
        seen = positions.part_in_sight(scene, intent.character, own, token)
        return positions.nearest(own, seen)[1]
    return token.hex if token else None


def yards_on_map(scene: Scene, casting: Casting) -> int | None:
    """To the near edge of its area, or to the farthest of its subjects."""
    own = scene[casting.caster].token
    if own is None:
        return None
    if casting.hex:
        to_center = min(hexes.distance(each, casting.hex) for each in own.hexes)
        return yards_to_edge(to_center, casting.radius)
    tokens = (scene[id].token for id in casting.targets)
    mapped = [positions.yards_between(own, each) for each in tokens if each]
    return (min if casting.area else max)(mapped, default=None)


def yards_for(scene: Scene, intent: Intent, casting: Casting) -> int:
    """On a map, only the GM may give another figure."""
    if not casting.area and set(casting.targets) <= {casting.caster}:
        return 0
    mapped = yards_on_map(scene, casting)
    if mapped is not None and (intent.yards is None or not scene.viewer.is_gm):
        return mapped
    return intent.yards or 0
