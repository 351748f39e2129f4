"""What areas, walls and dispelling add to the plan of a spell."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.areas import dispelling, ground
from combat.engine.features.spells import mana
from combat.engine.features.spells.commands import Intent
from combat.engine.features.traits import asking
from combat.engine.values.spells import Casting
from rules.core.message import Words, msg
from rules.fighting.sight import as_daylight
from rules.magic.areas import GESTURE_ALONE
from rules.magic.spells import SpellUse


def placed(scene: Scene, intent: Intent, casting: Casting, known: SpellUse) -> Casting:
    use = casting.use
    if use.effect and 0 < use.daylight_at <= casting.energy:
        casting = replace(casting, use=replace(use, effect=as_daylight(use.effect)))
    return dispelling.countering(scene, intent, ground.placed(scene, intent, casting, known))


def objections_to(scene: Scene, casting: Casting) -> Iterator[Refusal]:
    yield from ground.objections_to(scene, casting)
    if casting.use.dispels == "one" and not casting.counters:
        yield Refusal("nothing_to_counter", msg("areas.nothing_to_counter"), "counters")
    ritual = mana.ritual_skill(scene, casting.level, casting.divine)
    if ritual < GESTURE_ALONE and asking.has(scene, casting.caster, "silenced"):
        message = msg("areas.silenced", name=scene[casting.caster].name, least=GESTURE_ALONE)
        yield Refusal("silenced", message, "spell")


def notes_on(scene: Scene, casting: Casting) -> Iterator[Words]:
    if casting.use.area and casting.use.area.blocks and not casting.zone:
        yield msg("areas.note_no_map")
    if casting.counters and not dispelling.knows_the_price(scene, casting.counters):
        yield msg("areas.note_price")
