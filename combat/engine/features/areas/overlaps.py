"""Whom a spell on the ground harms. Of overlapping castings, only the strongest counts (B238)."""

from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.features.effects import bearing
from combat.engine.features.traits import immunity
from rules.magic.grimoire import is_the_same


def rank(lasting: Lasting) -> tuple[int, int]:
    """The strongest first, and then the oldest."""
    return -(lasting.spell.energy if lasting.spell else 0), lasting.id


def others_like(scene: Scene, lasting: Lasting) -> list[Lasting]:
    """The same spell, lying somewhere else or in the same place."""
    own = lasting.spell
    return [
        each
        for each in (scene.effects.placed_on[None] if own and not lasting.character else ())
        if own and each.spell and each.id != lasting.id and is_the_same(each.spell.spell, own.spell)
    ]


def passes_over(scene: Scene, id: int, lasting: Lasting) -> bool:
    """Then nothing is rolled or logged for him, however long he stays."""
    if lasting.spell is None:
        return False
    stronger = (each for each in others_like(scene, lasting) if rank(each) < rank(lasting))
    return immunity.is_proof_against(scene, id, lasting.effect.harm, lasting.effect.sources) or any(
        each.effect.harm and bearing.bears(scene, id, each) for each in stronger
    )
