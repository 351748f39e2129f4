"""Which blows can graze under the campaign's rules, and how a graze eases what follows."""

from combat.engine.core.scene import Scene
from combat.engine.values.blows import Blow
from combat.engine.values.rolls import Score
from rules.character.sheet import GRABS
from rules.core.message import msg
from rules.damage.body import Location
from rules.damage.explosions import is_explosive
from rules.damage.grazes import Trigger, defense_bonuses, graze_levels
from rules.damage.notation import readable
from rules.fighting import exposure
from rules.house_rules.ruleset import easing, trigger


def trigger_for(scene: Scene, blow: Blow) -> Trigger | None:
    """None where a graze could change nothing, so that a roll has its ordinary meaning."""
    graze, damage = scene.rules.graze, readable(blow.damage)
    if "slam" in blow.tags:
        matters = graze.slams
    elif blow.damage:
        explodes = damage is not None and is_explosive(damage)
        matters = not explodes or ("flask" in blow.tags and graze.half_miss)
    elif blow.spell and blow.spell.use.resisted_by:
        matters = bool(blow.spell.use.damage or graze.resist_bonus)
    elif GRABS.isdisjoint(blow.tags):
        matters = any(
            graze.reduced_follow_up
            if rider.kind == "follow_up"
            else rider.damage or graze.resist_bonus
            for rider in blow.riders
        )
    else:
        matters = graze.hold != "off"
    return trigger(scene.rules) if matters else None


def levels(scene: Scene, blow: Blow) -> int:
    return blow.declared_grazes + graze_levels(blow.grazing_rolls, scene.rules.graze.stacking)


def struck(scene: Scene, blow: Blow) -> Location:
    """Where it is headed. Until that is rolled, the torso stands in."""
    body = scene.body(blow.target)
    return body.find(blow.location or "") or body.center


def width(scene: Scene, blow: Blow) -> int:
    return exposure.graze_width(scene.rules, struck(scene, blow))


def ease_defense(scene: Scene, blow: Blow, total: Score) -> Score:
    flat, pd, first, second = defense_bonuses(
        easing(scene.rules), struck(scene, blow).pd, blow.attack_grazed, blow.defense_grazed
    )
    total = total.plus(msg("modifier.no_flat_bonus"), flat).plus(msg("modifier.pd"), pd)
    return total.plus(msg("modifier.grazing_attack"), first).plus(
        msg("modifier.grazing_defense"), second
    )


def resist_bonus(scene: Scene, blow: Blow, follow_up: bool) -> int:
    """A blow that has grazed someone else counts as one level."""
    graze = scene.rules.graze
    each = max(graze.resist_bonus, 2) * graze.reduced_follow_up if follow_up else graze.resist_bonus
    return each * (levels(scene, blow) + blow.spent)


def bystanders(scene: Scene, blow: Blow) -> list[int]:
    """Whom the GM may put in the way of a blow that keeps going."""
    order = scene.game.encounter.order if scene.game.encounter else ()
    return [id for id in order if id not in (blow.attacker, blow.target)]
