"""What a caster is offered while a spell is under way."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.core.scene import Scene
from combat.engine.features.spells import caster
from combat.engine.features.spells.missiles import growing
from combat.engine.features.turns.commands import TakeManeuver
from combat.engine.features.turns.option import ManeuverOption, maneuver_option
from combat.engine.features.turns.plan import plan_maneuver
from rules.core.message import msg

_SMALLER_STEPS = 9  # by which a missile is offered to grow, besides the usual one


def concentration(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    casting, preparation = scene[id].casting, scene[id].preparation
    if scene[id].is_casting and casting and preparation:
        second, seconds = preparation.amount + 1, casting.seconds
        label = msg("spell.offer_go_on", spell=casting.spell, second=second, seconds=seconds)
        option = maneuver_option(scene, "Spells", TakeManeuver(id, "concentrate"), label, True)
        skill = caster.foreseen_skill(scene, casting) if second >= seconds else None
        yield replace(option, score=skill)


def enlargements(scene: Scene, id: int) -> Iterator[ManeuverOption]:
    held, command = growing(scene, id), TakeManeuver(id, "concentrate")
    if held and held.growth and (plan := plan_maneuver(scene, command).enlargement):
        usual, rate = plan.casting.energy - held.energy, held.growth.rate
        for energy in sorted({usual, rate, *range(1, rate)[:_SMALLER_STEPS]}):
            label = msg("spell.offer_enlarge", spell=held.spell, energy=held.energy + energy)
            enlarge = replace(command, energy=energy)
            yield maneuver_option(scene, "Spells", enlarge, label, energy == usual)
