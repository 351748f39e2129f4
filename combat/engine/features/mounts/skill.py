"""A rider's Riding, and what it does to his defenses (B217, B397)."""

from combat.engine.core.scene import Scene
from combat.engine.features.mounts import seats
from combat.engine.values.rolls import Score, score
from rules.character.sheet import Sheet
from rules.core.message import msg
from rules.fighting import riding


def riding_of(sheet: Sheet) -> Score:
    """His best specialty, or the best default."""
    untrained = msg("modifier.untrained")
    found = [score(msg("attribute.dx"), sheet.dx).plus(untrained, riding.FROM_DX)]
    if handling := sheet.best_skill("Animal Handling"):
        base = score(handling.name, handling.level)
        found.append(base.plus(untrained, riding.FROM_ANIMAL_HANDLING))
    if skill := sheet.best_skill("Riding"):
        found.insert(0, score(skill.name, skill.level))
    return max(found, key=lambda each: each.total)


def in_defense(scene: Scene, id: int, total: Score) -> Score:
    if seats.seat_of(scene, id) is None:
        return total
    penalty = riding.defense_penalty(riding_of(scene.sheet(id)).total)
    return total.plus(msg("mounts.modifier.unsure_seat"), penalty)
