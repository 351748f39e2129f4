"""Mounting, dismounting and calming a mount."""

from combat.engine.core.audience import Audience
from combat.engine.core.refusal import Refusal, Stale
from combat.engine.core.steps import Steps
from combat.engine.features.campaign.events import ControlChanged
from combat.engine.features.checks import rolls
from combat.engine.features.encounters import decide as encounters
from combat.engine.features.encounters.commands import JoinEncounter
from combat.engine.features.injury import status
from combat.engine.features.maps import decide as maps
from combat.engine.features.mounts import plan, seats, upsets
from combat.engine.features.mounts.commands import CalmMount, Dismount, Mount, SpookMount
from combat.engine.features.mounts.events import Mounted, MountSpooked
from combat.engine.features.mounts.steps import LeapAstride, RollCalming
from combat.engine.features.turns import decide as turns
from combat.engine.features.turns.events import ManeuverTaken, PreparationChanged
from combat.engine.rolling import accept_dice
from combat.engine.table import Table
from combat.engine.values.fighting import Preparation
from combat.engine.values.riding import Seat
from rules.core.checks import Outcome
from rules.core.message import Message, msg
from rules.fighting.riding import IN_A_ROW


def mount(table: Table, command: Mount) -> Steps:
    turns.require_unspent(table, command.turn)
    planned, id = plan.plan_mounting(table, command), command.character
    table.enforce(id, planned.objections)
    accept_dice(table, command.dice, id)
    pair = (id, command.mount)
    absent = tuple(each for each in pair if not table.is_fighting(each))
    joining = encounters.join(table, JoinEncounter(absent)) if len(absent) == 1 else ()
    if planned.maneuver:
        table.emit(ManeuverTaken(id, planned.maneuver), id)
    if planned.score:
        return (*joining, LeapAstride(id, planned.seat, planned.score))
    if planned.is_half_way:
        table.emit(PreparationChanged(id, Preparation("mount", 1, command.mount)), *pair)
    else:
        _seat(table, planned.seat)
    return joining


def _new_owner(table: Table, seat: Seat) -> int | None:
    is_given = seat.steers and table.control(seat.mount).owner is None
    return table.control(seat.rider).owner if is_given else None


def _seat(table: Table, seat: Seat) -> None:
    """The GM's mount is given to the player who steers it. It still defends by itself."""
    id, mount = seat.rider, seat.mount
    unplaced = [each for each in (id, mount) if not table[each].token]
    table.emit(Mounted(id, mount, seat.tack, seat.steers), id, mount)
    maps.fill_out(table, unplaced)
    status.set_status(table, id, "standing")
    if owner := _new_owner(table, seat):
        its, name = table.control(mount), table.archive.members().get(owner)
        given = ControlChanged(mount, owner, name, its.automatic, its.real_dice)
        table.emit(given, mount, audience=Audience.only((owner,)))


def leap(table: Table, step: LeapAstride) -> Steps:
    if any(table.game.seat_with(each) or table[each].is_down for each in step.cast):
        return ()
    if rolls.roll(table, step.character, "riding", step.score, ask="for_real_dice").passed:
        _seat(table, step.seat)
    else:
        status.fall(table, step.character)
    return ()


def dismount(table: Table, command: Dismount) -> Steps:
    turns.require_unspent(table, command.turn)
    planned, id = plan.plan_dismounting(table, command), command.character
    table.enforce(id, planned.objections)
    if planned.maneuver:
        table.emit(ManeuverTaken(id, planned.maneuver), id)
    upsets.unseat(table, planned.seat, "dismounted")
    return ()


def calm(table: Table, command: CalmMount) -> Steps:
    turns.require_unspent(table, command.turn)
    id = command.character
    table.enforce(id, plan.plan_calming(table, command).objections)
    accept_dice(table, command.dice, id)
    table.emit(ManeuverTaken(id, "ready"), id)
    return (RollCalming(id),)


def roll_calming(table: Table, id: int) -> Steps:
    seat = seats.seat_of(table, id)
    if seat is None or seat.spooked is None:
        return ()
    verdict = rolls.roll(table, id, "riding", plan.calming_score(table, id), ask="for_real_dice")
    run = max(seat.spooked, 0) + 1 if verdict.passed else min(seat.spooked, 0) - 1
    if verdict.is_a_fumble or run <= -IN_A_ROW:
        return upsets.throw(table, seat)
    is_calm = verdict.outcome == Outcome.CRITICAL_SUCCESS or run >= IN_A_ROW
    table.emit(MountSpooked(id, seat.mount, None if is_calm else run), id, seat.mount)
    return ()


def spook(table: Table, command: SpookMount) -> Steps:
    id, seat = command.character, plan.require_seat(table, command.character)
    if not table.is_fighting(id):
        raise Stale("absent", msg("encounter.absent", name=table[id].name), "character")
    if command.spooked == (seat.spooked is not None):
        raise Refusal(
            "no_change",
            msg("mounts.is_spooked" if command.spooked else "mounts.is_calm"),
            "spooked",
        )
    table.emit(MountSpooked(id, seat.mount, 0 if command.spooked else None), id, seat.mount)
    return ()


def request(table: Table, command: Mount | Dismount | CalmMount) -> Message:
    if isinstance(command, Mount):
        seat = plan.plan_mounting(table, command).seat
        name = table[seat.mount].name
        what = msg("mounts.offer.leap" if command.leap else "mounts.offer.mount", name=name)
        return msg("mounts.request.given", what=what) if _new_owner(table, seat) else what
    return msg("mounts.offer.dismount" if isinstance(command, Dismount) else "mounts.offer.calm")
