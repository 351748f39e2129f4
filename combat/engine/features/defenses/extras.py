"""What may be added to an active defense: a Retreat, a tumble, extra effort (B357, B375-377)."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.defenses.plan import NIMBLE_SKILLS, Guard, retreat_bonus
from combat.engine.features.grappling import holds
from combat.engine.features.injury import condition
from combat.engine.features.maps import positions
from combat.engine.features.mounts import seats
from combat.engine.values.blows import Blow
from rules.character.sheet import Skill
from rules.core import scores
from rules.core.message import Message, msg
from rules.core.scores import PRONE
from rules.damage.notation import readable
from rules.damage.types import DamageType
from rules.fighting.grappling import GRAPPLING_SKILLS

ExtraName = Literal["retreat", "drop", "acrobatic", "feverish", "roll_with_blow"]
_Bars = Callable[[Scene, Blow, Guard], Iterator[Message]]  # the reasons why one is not allowed


class Extra(NamedTuple):
    label: Message
    bonus: int
    objection: Refusal | None


def tumbling_skill(scene: Scene, id: int) -> Skill | None:
    """For Roll with Blow, which defaults from any of these (MA87)."""
    return scene.sheet(id).best_skill("Acrobatics", "Brawling", *NIMBLE_SKILLS, *GRAPPLING_SKILLS)


def extras(scene: Scene, blow: Blow, guard: Guard) -> dict[ExtraName, Extra]:
    def extra(name: ExtraName, label: Message, bonus: int, bars: _Bars) -> tuple[ExtraName, Extra]:
        why_not = next(bars(scene, blow, guard), None)
        if guard.defense == "counterfire":
            why_not = msg("no_extra.counterfire", extra=label)
        code = "cannot_retreat" if name == "retreat" else "bad_option"
        return name, Extra(label, bonus, Refusal(code, why_not, name) if why_not else None)

    offered = (
        extra("retreat", msg("modifier.retreat"), retreat_bonus(guard), _no_retreat),
        extra("drop", msg("modifier.dodge_and_drop"), scores.DODGE_AND_DROP, _no_drop),
        extra("acrobatic", msg("modifier.acrobatic_dodge"), scores.ACROBATIC_DODGE, _no_tumble),
        extra("feverish", msg("modifier.feverish_defense"), scores.FEVERISH_DEFENSE, _no_effort),
        extra("roll_with_blow", msg("modifier.roll_with_blow"), 0, _no_rolling_with),
    )
    return dict(offered)


def _no_retreat(scene: Scene, blow: Blow, guard: Guard) -> Iterator[Message]:
    defender = scene[blow.target]
    if blow.delivery != "melee":
        yield msg("no_retreat.ranged")
    if defender.turn.retreated_from is not None:
        yield msg("no_retreat.repeated")
    if defender.is_stunned:
        yield msg("no_retreat.stunned")
    if defender.posture in ("kneeling", "sitting"):
        yield msg("no_retreat.posture", posture=msg(f"posture.{defender.posture}"))
    if defender.turn.maneuver in ("move_and_attack", "sprint"):
        yield msg("no_retreat.maneuver")
    seat = seats.seat_of(scene, defender.id)
    if seats.is_bucking(scene, defender.id) or (seat and not condition.move(scene, defender.id)):
        yield msg("mounts.no_retreat")
    if holds.holds_on(scene, defender.id):
        yield msg("no_retreat.held")
    if holds.is_grappling(scene, defender.id):
        yield msg("no_retreat.holding")
    if blow.line and defender.token and not positions.retreats(scene, defender.id, blow.line[0]):
        yield msg("no_retreat.no_room")


def _no_drop(scene: Scene, blow: Blow, guard: Guard) -> Iterator[Message]:
    if blow.delivery == "melee" or guard.defense != "dodge":
        yield msg("no_extra.drop_misused")
    if scene[blow.target].posture in PRONE:
        yield msg("no_extra.drop_when_prone")


def _no_tumble(scene: Scene, blow: Blow, guard: Guard) -> Iterator[Message]:
    if guard.defense != "dodge":
        yield msg("no_extra.acrobatic_misused")
    if not scene.sheet(blow.target).best_skill("Acrobatics"):
        yield msg("no_extra.acrobatic_untrained")
    if scene[blow.target].turn.tumbled:
        yield msg("no_extra.acrobatic_repeated")


def _no_effort(scene: Scene, blow: Blow, guard: Guard) -> Iterator[Message]:
    if condition.fp_to_spend(scene, blow.target) is None:
        yield msg("no_extra.feverish_without_fp")


def _no_rolling_with(scene: Scene, blow: Blow, guard: Guard) -> Iterator[Message]:
    damage = readable(blow.damage)
    if not damage or damage.type != DamageType.CRUSHING:
        yield msg("no_extra.roll_misused")
    if not tumbling_skill(scene, blow.target):
        yield msg("no_extra.roll_untrained")
