"""Whether a character may take a maneuver now (B362-366)."""

from collections.abc import Iterator

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.grappling import restraints
from combat.engine.features.injury import condition
from rules.core.scores import Posture
from rules.fighting.maneuvers import MANEUVERS, Maneuver

_UPRIGHT = ("standing", "crouching")
_FINESSE: dict[Maneuver, str] = {
    "aim": "Aim",
    "concentrate": "Concentrate or cast",
    "wait": "Wait",
    "suppression_fire": "shoot",
}


def has_the_floor(scene: Scene, id: int) -> bool:
    """It is his turn, or he has kept something back from it."""
    turn = scene[id].turn
    if turn.maneuver is None:
        return scene.is_acting(id)
    return turn.has_attacks or turn.maneuver == "wait" or turn.suppression_shots > turn.hits


def is_able(scene: Scene, id: int) -> bool:
    return not (scene[id].is_down or condition.hindrance(scene, id))


def opens_turn(scene: Scene, id: int) -> bool:
    """Whether what he does next is a new maneuver, and not more of one."""
    maneuver = scene[id].turn.maneuver
    return maneuver == "wait" or (maneuver is None and scene.is_acting(id))


def objections_to_acting(
    scene: Scene, id: int, maneuver: Maneuver, continuing: bool = False, struggling: bool = False
) -> Iterator[Refusal]:
    character = scene[id]
    name, taken = character.name, character.turn.maneuver
    if not (continuing or opens_turn(scene, id)):
        if scene.is_acting(id):
            yield Refusal("already_acted", f"{name} has acted this turn.")
        else:
            yield Refusal("not_your_turn", f"It is not {name}'s turn.")
    elif scene.is_mid_exchange(id):
        yield Refusal("prompt_open", f"{name} is in an unfinished exchange.")
    elif taken == "wait" and not _may_interrupt(maneuver):
        message = "A Wait ends in an Attack, a Feint, an All-Out Attack or a Ready (B366)."
        yield Refusal("cannot_interrupt", message, "maneuver")
    if character.is_down:
        yield Refusal("down", f"{name} is out of the fight.")
    elif character.is_stunned:
        yield Refusal("stunned", f"{name} is stunned.")
    elif hindrance := condition.hindrance(scene, id):
        yield Refusal("hindered", f"{name} cannot act: {hindrance}.")
    elif not struggling and maneuver != "do_nothing" and is_pinned(scene, id):
        yield Refusal("pinned", f"{name} is pinned, and can only try to break free (B370).")
    elif maneuver in _FINESSE and not continuing:
        yield from filter(None, [restraints.objection_to_finesse(scene, id, _FINESSE[maneuver])])


def is_pinned(scene: Scene, id: int) -> bool:
    return any(hold.pinned for hold in condition.holds_on(scene, id))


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
    if posture in _UPRIGHT and condition.is_lame(scene, id):
        yield Refusal("bad_posture", "Nobody can stand on a crippled leg (B421).", "posture")
    elif now == "lying" and posture in _UPRIGHT:
        message = "From lying, it takes a turn to kneel and another to stand (B364)."
        yield Refusal("bad_posture", message, "posture")
    elif maneuver != "change_posture" and not {now, posture} <= set(_UPRIGHT):
        steps = MANEUVERS[maneuver].moves != "no"
        if not (steps and ({now, posture} <= {*_UPRIGHT, "kneeling"} or posture == "lying")):
            message = f"From {now} to {posture} takes a Change Posture (B364)."
            yield Refusal("bad_posture", message, "posture")
