"""Whether a character may take a maneuver now (B362-366)."""

from collections.abc import Iterator

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.grappling import holds, restraints
from combat.engine.features.injury import condition
from combat.engine.features.mounts import seats
from combat.engine.features.traits import asking
from rules.core.message import msg
from rules.core.scores import Posture
from rules.fighting.maneuvers import MANEUVERS, Maneuver

_UPRIGHT = ("standing", "crouching")
_FINESSE: dict[Maneuver, restraints.Finesse] = {
    "aim": "aim",
    "concentrate": "concentrate",
    "wait": "wait",
    "suppression_fire": "shoot",
}
_IN_FLIGHT: tuple[Maneuver, ...] = (
    "move", "sprint", "change_posture", "all_out_dodge", "do_nothing",
)  # fmt: skip
_CAREFUL: tuple[Maneuver, ...] = (
    "aim", "evaluate", "feint", "all_out_feint", "wait", "concentrate", "do_nothing",
    "all_out_dodge", "all_out_parry", "all_out_block", "double_defense",
)  # fmt: skip


def has_the_floor(scene: Scene, id: int) -> bool:
    """It is his turn, or he has kept something back from it."""
    turn = scene[id].turn
    if turn.maneuver is None:
        return _is_up(scene, id)
    return turn.has_attacks or turn.maneuver == "wait" or turn.suppression_shots > turn.hits


def _is_up(scene: Scene, id: int) -> bool:
    return scene.is_acting(id) or seats.has_riders_turn(scene, id)


def is_able(scene: Scene, id: int) -> bool:
    return not (scene[id].is_down or condition.hindrance(scene, id))


def opens_turn(scene: Scene, id: int) -> bool:
    """Whether what he does next is a new maneuver, and not more of one."""
    maneuver = scene[id].turn.maneuver
    return maneuver == "wait" or (maneuver is None and _is_up(scene, id))


def objections_to_acting(
    scene: Scene, id: int, maneuver: Maneuver, continuing: bool = False, struggling: bool = False
) -> Iterator[Refusal]:
    character = scene[id]
    name, taken = character.name, character.turn.maneuver
    if not (continuing or opens_turn(scene, id)):
        if scene.is_acting(id):
            yield Refusal("already_acted", msg("turn.already_acted", name=name))
        else:
            yield Refusal("not_your_turn", msg("turn.not_yours", name=name))
    elif scene.is_mid_exchange(id):
        yield Refusal("prompt_open", msg("turn.mid_exchange", name=name))
    elif taken == "wait" and not _may_interrupt(maneuver):
        message = msg("turn.cannot_interrupt")
        yield Refusal("cannot_interrupt", message, "maneuver")
    if character.is_down:
        yield Refusal("down", msg("turn.down", name=name))
    elif character.is_stunned:
        yield Refusal("stunned", msg("turn.stunned", name=name))
    elif hindrance := condition.hindrance(scene, id):
        yield Refusal("hindered", msg("turn.hindered", name=name, why=hindrance))
    elif not struggling and maneuver != "do_nothing" and is_pinned(scene, id):
        yield Refusal("pinned", msg("turn.pinned", name=name))
    elif not struggling and maneuver != "do_nothing" and seats.is_bucking(scene, id):
        yield Refusal("hindered", msg("mounts.bucking"))
    elif not continuing:
        yield from _objections_to_care(scene, id, maneuver)


def _objections_to_care(scene: Scene, id: int, maneuver: Maneuver) -> Iterator[Refusal]:
    if maneuver not in _IN_FLIGHT and (why := asking.cause_of(scene, id, "must_flee")):
        yield Refusal("must_flee", msg("turn.must_flee", name=scene[id].name, why=why))
    if maneuver in _FINESSE:
        yield from filter(None, [restraints.objection_to_finesse(scene, id, _FINESSE[maneuver])])
    if maneuver in _CAREFUL:
        yield from objections_of_a_berserker(scene, id)
    if maneuver == "concentrate" and (why := asking.cause_of(scene, id, "no_concentration")):
        yield Refusal("hindered", msg("turn.cannot_concentrate", name=scene[id].name, why=why))


def objections_of_a_berserker(scene: Scene, id: int) -> Iterator[Refusal]:
    """To anything but closing in, and then an All-Out Attack (B124)."""
    if why := asking.cause_of(scene, id, "must_attack"):
        yield Refusal("must_attack", msg("turn.must_attack", name=scene[id].name, why=why))


def is_pinned(scene: Scene, id: int) -> bool:
    return any(hold.pinned for hold in holds.holds_on(scene, id))


def _may_interrupt(maneuver: Maneuver) -> bool:
    attacks = MANEUVERS[maneuver].attacks and maneuver != "move_and_attack"
    return attacks or maneuver == "ready"


def objections_to_posture(
    scene: Scene, id: int, maneuver: Maneuver, posture: Posture | None
) -> Iterator[Refusal]:
    """Crouching is free, kneeling or rising from the knees is a step, and so is dropping flat."""
    now = scene[id].posture
    if posture is None or posture == now:
        return
    if seats.seat_of(scene, id):
        yield Refusal("bad_posture", msg("mounts.posture", name=scene[id].name), "posture")
    elif posture in _UPRIGHT and condition.is_lame(scene, id):
        yield Refusal("bad_posture", msg("turn.crippled_leg"), "posture")
    elif now == "lying" and posture in _UPRIGHT:
        message = msg("turn.rising_from_lying")
        yield Refusal("bad_posture", message, "posture")
    elif maneuver != "change_posture" and not {now, posture} <= set(_UPRIGHT):
        steps = MANEUVERS[maneuver].moves != "no"
        if not (steps and ({now, posture} <= {*_UPRIGHT, "kneeling"} or posture == "lying")):
            message = msg(
                "turn.takes_change_posture",
                old=msg(f"posture.{now}"),
                new=msg(f"posture.{posture}"),
            )
            yield Refusal("bad_posture", message, "posture")
