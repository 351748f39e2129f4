"""The blow that a shield takes in its bearer's place (B484, optional)."""

from msgspec.structs import replace

from combat.engine.core.scene import Scene
from combat.engine.features.weapons import in_hands
from combat.engine.values.blows import Blow
from combat.engine.values.rolls import Score
from rules.core.message import msg
from rules.damage.explosions import is_explosive
from rules.damage.notation import readable
from rules.damage.penetration import share_of_hp, stopped_by
from rules.damage.types import DamageType, basic_damage
from rules.fighting import arms

DB = msg("modifier.shield")


def _db_in(scene: Scene, blow: Blow, defense: Score) -> int:
    """Only where the shield could be the worse for it."""
    damage = readable(blow.damage) if scene.rules.arms.shield_damage else None
    if damage is None or is_explosive(damage) or blow.blast or "slam" in blow.tags:
        return 0
    if damage.type in (DamageType.TOXIC, DamageType.FATIGUE) or blow.ignores_dr:
        return 0
    return sum(each.value for each in defense.modifiers if each.label == DB)


def taken(scene: Scene, blow: Blow, defense: Score, margin: int) -> Blow | None:
    """After a defense has worked, by this `margin`."""
    if not arms.strikes_the_shield(max(margin, 0), _db_in(scene, blow, defense)):
        return None
    shield = in_hands.shield_of(scene, blow.target)
    return replace(blow, at_item=shield.id, hits=1, bystanders=()) if shield else None


def cover_dr(build: arms.Build) -> int:
    return build.dr + share_of_hp(build.hp, build.tolerance)


def may_be_pierced(scene: Scene, blow: Blow, defense: Score) -> bool:
    """Whether a defense that works could still leave him wounded."""
    sheet, damage = scene.sheet(blow.target), readable(blow.damage)
    shield = in_hands.shield_of(scene, blow.target) if _db_in(scene, blow, defense) else None
    item = shield and arms.item_of(sheet, shield)
    if not (item and damage and damage.type is not None and (build := arms.build_of(sheet, item))):
        return False
    dice = damage.dice
    most = basic_damage(dice, 6 * dice.number, damage.type, blow.half_damage, 1)
    return most > stopped_by(cover_dr(build), damage.divisor)
