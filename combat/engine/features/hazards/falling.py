"""Falls: from a height that the GM names, from the saddle, or out of the air (B430-431)."""

from typing import NamedTuple

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.grappling import holds
from combat.engine.features.hazards.events import NearedTheEdge, Plunged
from combat.engine.features.hazards.steps import HitGround
from combat.engine.features.injury import condition, status
from combat.engine.features.injury.events import StatusChanged
from combat.engine.features.injury.steps import RollDamage
from combat.engine.features.maps import movement
from combat.engine.features.traits import asking
from combat.engine.secrecy.audiences import discreetly
from combat.engine.table import Table
from combat.engine.values.blows import Blow
from combat.engine.values.rolls import Score, score
from rules.core.message import msg
from rules.damage.notation import read_damage
from rules.damage.types import damage_text
from rules.fighting.movement import falling_speed
from rules.health.falling import CONTROLLED, fall_damage


class Landing(NamedTuple):
    """A success on the `roll` takes more yards off, or else it `halves` the damage."""

    yards: int
    roll: Score | None = None
    halves: bool = False


def fall(table: Table, id: int, yards: int, hard: bool = True) -> Steps:
    """It leaves his token at the height that it has."""
    return (HitGround(id, yards, hard),)


def plan_landing(scene: Scene, step: HitGround) -> Landing:
    """Catfall counts as an Acrobatics roll that is already made (B41)."""
    id, sheet = step.character, scene.sheet(step.character)
    is_limp = scene[id].is_down or asking.has(scene, id, "no_action")
    if not step.controlled or is_limp or holds.is_held_bodily(scene, id):
        return Landing(step.yards)
    yards = max(asking.amount(scene, id, "fall", step.yards), 0)
    if scene[id].is_stunned or not yards:
        return Landing(yards)
    if asking.has(scene, id, "lands_lightly"):
        dx = condition.impaired(scene, id, "dx", score(msg("attribute.dx"), sheet.dx))
        return Landing(yards, dx, halves=True)
    if skill := sheet.best_skill("Acrobatics"):
        return Landing(yards, condition.skilled(scene, id, "dx", score(skill.name, skill.level)))
    return Landing(yards)


def plunge_of(scene: Scene, step: HitGround, counts: int) -> Plunged:
    hp, speed = scene.sheet(step.character).hp, falling_speed(counts, step.diving)
    damage = damage_text(fall_damage(hp, speed, step.hard)) if counts else ""
    return Plunged(step.character, step.yards, step.hard, counts, speed, hp, damage)


def vet_dice(table: Table, step: HitGround) -> None:
    """Where a roll may shorten the fall, nobody knows yet how many dice it does."""
    yards, roll, halves = plan_landing(table, step)
    if yards and (halves or not roll):
        table.dice.vet("damage", read_damage(plunge_of(table, step, yards).damage).dice.number)


def hit_ground(table: Table, step: HitGround) -> Steps:
    id, (yards, total, halves) = step.character, plan_landing(table, step)
    told = discreetly(table, id)
    lands_well = total is not None and (
        rolls.roll(table, id, "landing", total, ask="for_real_dice", audience=told).passed
    )
    if lands_well and not halves:
        yards = max(yards - CONTROLLED, 0)
    plunged = plunge_of(table, step, yards)
    table.emit(plunged, id)
    if not yards:
        return ()
    status.fall(table, id)
    blow = Blow(
        target=id,
        cause=msg("map.fall_impact"),
        damage=plunged.damage,
        location=table.sheet(id).body.center.id,
        secondary=True,
        halved=lands_well and halves,
        falling=True,
    )
    return (RollDamage(blow),)


def drop_fliers(table: Table) -> Steps:
    """Those whom this command has left helpless in the air. One who never lands floats on."""
    steps: Steps = ()
    for each in table.game.characters.values() if table.game.map else ():
        id, is_up = each.id, each.token is not None and each.token.elevation > 0
        if not (is_up and condition.is_aloft(table, id)) or table.makeup(id).has("aloft"):
            continue
        events = (entry.event for entry in table.entries)
        is_news = any(isinstance(it, StatusChanged) and it.character == id for it in events)
        if is_news and (each.is_down or condition.hindrance(table, id)):
            steps += movement.plummet(table, id)
    return steps


def mind_the_edge(table: Table, id: int, yards: int) -> None:
    """He may have gone over a drop of so many yards, which only the GM can know."""
    if yards > 0 and not condition.can_fly(table, id):
        table.emit(NearedTheEdge(id, yards), id, audience=GM_ONLY)
