"""Finding a foe who cannot be seen, so as to attack him (B394)."""

from combat.engine.core.scene import Scene
from combat.engine.features.injury import condition
from combat.engine.features.sight import seeing
from combat.engine.features.traits import asking
from combat.engine.values.rolls import Score, score
from rules.character.ratings import find_rating
from rules.core.message import Words, msg
from rules.core.scores import TO_HEAR_THE_UNSEEN
from rules.elements.facts import facts

_AT_THE_UNSEEN = facts("attack:at_the_unseen")


def hearing(scene: Scene, id: int, other: int | None, why: Words) -> Score:
    """Hearing-2. Nothing is heard in a Silence, nor out of one."""
    ears = find_rating(scene.sheet(id), "Hearing", "Senses")
    assert ears
    total = condition.impaired(scene, id, "iq", score(ears.name, ears.level))
    total = asking.adjusted(scene, id, "check", total, ears.facts).plus(why, TO_HEAR_THE_UNSEEN)
    present = (each for each in (id, other) if each and each in scene.game.characters)
    if any(asking.has(scene, each, "silenced") for each in present):
        return total.plus(msg("sight.no_sound"), min(-total.total, 0))
    return total


def to_find(scene: Scene, id: int, foe: int) -> Score | None:
    """The roll that he must make first. With another sense for it, the GM is reminded instead."""
    if not seeing.is_unseen(scene, id, foe):
        return None
    if any(row.all & _AT_THE_UNSEEN for row in asking.every_row(scene, id, "attacking")):
        return None
    return hearing(scene, id, foe, msg("sight.unseen"))
