"""Changes to posture, condition, HP and FP. Each logs only what is news."""

from combat.engine.features.beams.volleys import end_volleys
from combat.engine.features.grappling.events import HoldChanged
from combat.engine.features.injury.events import StatusChanged, VitalsChanged
from combat.engine.features.mounts import seats
from combat.engine.features.spells.release import let_go
from combat.engine.features.traits import asking, moments
from combat.engine.features.weapons.grips import disarm
from combat.engine.secrecy.audiences import discreetly
from combat.engine.table import Table
from combat.engine.values.fighting import STUNS, Condition
from rules.core.message import Words
from rules.core.scores import Posture
from rules.elements.hooks import Flag
from rules.health.injury import Fate

DAZES: tuple[Condition, ...] = (*STUNS, "recovering")

# Each fate's condition, and the lesser ones that it replaces.
_CONDITIONS: dict[Fate, tuple[Condition, tuple[Condition, ...]]] = {
    Fate.STUNNED: ("stunned", ("recovering",)),
    Fate.UNCONSCIOUS: ("unconscious", DAZES),
    Fate.MORTALLY_WOUNDED: ("mortally_wounded", DAZES),
    Fate.DEAD: ("dead", (*DAZES, "unconscious", "mortally_wounded")),
}
_SPARED_BY: dict[Fate, Flag] = {Fate.STUNNED: "no_stun", Fate.UNCONSCIOUS: "no_fainting"}


def set_status(
    table: Table,
    id: int,
    posture: Posture | None = None,
    gain: tuple[Condition, ...] = (),
    lose: tuple[Condition, ...] = (),
) -> None:
    now = table[id]
    if now.inanimate:
        posture, gain = None, tuple(each for each in gain if each not in DAZES)
    changed = StatusChanged(
        character=id,
        posture=posture if posture != now.posture else None,
        gained=tuple(each for each in dict.fromkeys(gain) if each not in now.conditions),
        lost=tuple(each for each in now.conditions if each in lose),
    )
    if changed != StatusChanged(id):
        table.emit(changed, id)
    if changed.gained and table[id].is_down:
        for hold in table.game.holds:
            if hold.holder == id and hold.is_held:
                table.emit(HoldChanged("ended", hold), hold.holder, hold.victim)
        end_volleys(table, id)
        let_go(table, id, "dismissed")
    if "dead" in changed.gained:
        moments.occur(table, id, "dying")


def fall(table: Table, id: int) -> None:
    set_status(table, id, "lying")


def suffer(table: Table, id: int, fate: Fate) -> None:
    if fate in _SPARED_BY and asking.has(table, id, _SPARED_BY[fate]):
        return
    if fate != Fate.FINE:
        gained, replaced = _CONDITIONS[fate]
        may_stay_up = fate == Fate.STUNNED and seats.seat_of(table, id)  # by a Riding roll
        set_status(table, id, None if may_stay_up else "lying", gain=(gained,), lose=replaced)
    if fate in (Fate.STUNNED, Fate.UNCONSCIOUS):
        disarm(table, id)


def change_vitals(
    table: Table,
    id: int,
    cause: Words,
    hp: int = 0,
    fp: int = 0,
    discreet: bool = False,
    regenerated: bool = False,
) -> None:
    """It is `discreet` if its cause is a trait, which those without his numbers must not learn."""
    now = table[id]
    if hp or fp:
        healed = hp > 0 and now.hp + hp >= table.sheet(id).hp
        left = None if now.fp is None else now.fp + fp
        changed = VitalsChanged(id, cause, hp, fp, now.hp + hp, left, healed, regenerated)
        table.emit(changed, id, audience=discreetly(table, id) if discreet else None)
